package bot_test

import (
	"strings"
	"testing"

	"arrakis/bot"
	"arrakis/dune/dunetest"
)

func TestCHOAMAndRicheseMoves(t *testing.T) {
	const (
		advanced       = `rules=[advanced] `
		idleAtreides   = ` atreides={forces={tanks=20}} `
		battlePosition = `phase=battle emperor.forces={carthag:11=4} `
	)
	for _, testCase := range []struct{ name, position, expected string }{
		{"sells a duplicate", `phase=collection choam={spice=9 hand=[shield shield]}` + idleAtreides, `card:shield,do:sell-card`},
		{"trades a spare weapon", `phase=bidding choam={ally=guild hand=[stunner slip-tip]} guild.hand=[kulon]`, `do:confirm-trade`},
		{"doubles the last charity", `turn=9 phase=mentat-pause choam={}` + idleAtreides, `do:inflation,option:double`},
		{"stops a win by a Trip", `phase=mentat-pause choam={spice=9 hand=[trip-to-gamont]} guild.forces={carthag:11=1 arrakeen:10=4 tueks-sietch:5=4}`, `card:trip-to-gamont,do:play`},
		{"shelters from the storm", `phase=storm storm_card=1 choam={hand=[jubba-cloak] forces={meridian:2=5}}` + idleAtreides, `card:jubba-cloak,do:play`},
		{"denies free revivals", `phase=revival choam.hand=[la-la-la]` + idleAtreides, `card:la-la-la,do:play`},
		{"cashes in poor cards", advanced + `phase=movement choam.hand=[karama kulon hajr baliset]` + idleAtreides, `do:karama,use:special`},
		{"audits", advanced + `phase=battle choam={forces={carthag:11=1} dead_leaders=[duke-verdun frankos-aru lady-jalma rajiv-londine viscount-tull]}
			guild={hand=[hajr] forces={carthag:11=1}}`, `do:audit`},
		{"sells junk face down", advanced + `phase=bidding richese.hand=[kulon]` + idleAtreides, `card:kulon,do:black-market`},
		{"buys from the cache", advanced + `phase=bidding richese={spice=9 hand=[karama] cache=[stone-burner distrans]}` + idleAtreides, `take:stone-burner`},
		{"ships the 5", `phase=movement richese.spice=1` + idleAtreides, `do:ship,no_field:no-field-5`},
		{"ships with an ally's No-Field", idleAtreides + `phase=movement emperor={spice=1 ally=richese} richese={}`, `by:emperor,do:ship,forces:3,no_field:no-field-3`},
		{"claims a weapon", battlePosition + `emperor={spice=9 hand=[chaumas] forces={carthag:11=9}} guild={forces={carthag:11=9} traitors=[hasimir-fenring captain-aramsham caid burseg bashar]}
			richese.hand=[semuta-drug]`, `take:chaumas`},
		{"fetches a weapon", `phase=movement treachery_discard=[kulon lasgun] richese={spice=9 hand=[nullentropy-box] forces={tanks=20}}` + idleAtreides, `card:lasgun,do:take-card`},
		{"gives junk away", `phase=bidding guild.hand=[distrans kulon] richese={}`, `card:distrans,do:play,give:kulon`},
		{"flies to a stronghold", `phase=movement guild={hand=[ornithopter] forces={polar-sink=8 tanks=12}} richese.forces={tanks=20}`, `card:ornithopter,do:play`},
		{"moves last", `turn=5 phase=movement guild.hand=[juice-of-sapho] richese={}`, `option:last`},
		{"poisons a last leader", battlePosition + `emperor.dead_leaders=[caid burseg bashar] richese={hand=[residual-poison] forces={carthag:11=4}}`, `card:residual-poison`},
		{"burns with more forces", battlePosition + `richese={hand=[stone-burner] forces={carthag:11=5}}`, `weapon:stone-burner`},
	} {
		t.Run(testCase.name, func(t *testing.T) {
			if moves := playPhase(t, dunetest.NewGame(t, testCase.position), bot.Medium); !strings.Contains(moves, testCase.expected) {
				t.Errorf("no move has %s:\n%s", testCase.expected, moves)
			}
		})
	}
}
