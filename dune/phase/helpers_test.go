package phase_test

import "arrakis/dune/dunetest"

type testGame = dunetest.Game

var runRuleTest = dunetest.RunRuleTest
