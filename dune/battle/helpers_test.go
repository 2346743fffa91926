package battle_test

import (
	"arrakis/dune/board"
	"arrakis/dune/dunetest"
)

type testGame = dunetest.Game

var runRuleTest = dunetest.RunRuleTest

type territory = board.Territory
