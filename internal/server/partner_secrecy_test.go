package server_test

import (
	"strings"
	"testing"

	"arrakis/dune/catalog"
	"arrakis/internal/table"
)

// partnerTwins are twin games in which a bot talks to the Harkonnen.
type partnerTwins struct {
	twinGames
	// expectedText must be in a message that the Harkonnen receive, or in their log, in variant 0.
	expectedText  string
	dependsOnPace bool
}

const (
	alliedHarkonnen = "harkonnen={spice=2 ally=bene-gesserit forces={carthag:11=6}} "
	guildInTueks    = "guild={spice=0 hand=[kulon] forces={tueks-sietch:5=3}} "
	alliedShipment  = "phase=movement " + alliedHarkonnen + guildInTueks + "bene-gesserit={spice=14 forces={arrakeen:10=6}}"
	askAlly         = "harkonnen POST ally-requests "
	nexusWithBots   = "phase=spice-blow spice_deck=[shai-hulud old-gap] harkonnen={forces={tanks=20}} fremen={forces={tanks=20}} " +
		"guild={spice=10 forces={tueks-sietch:5=5}} "
)

var (
	botBeneGesserit = []catalog.Faction{catalog.BeneGesserit}
	botAtreides     = []catalog.Faction{catalog.Atreides}
	everyRequest    = []string{
		askAlly + `{"kind":"attack","territory":"tueks-sietch"}`, askAlly + `{"kind":"leave","territory":"arrakeen"}`,
		askAlly + `{"kind":"hold","territory":"arrakeen"}`, askAlly + `{"kind":"fund-shipment","amount":12}`, askAlly + `{"kind":"report"}`,
	}
)

var partnerTwinsBySecret = map[string]partnerTwins{
	// The ally is an outsider in these.
	"a bot's traitor and prediction, from its ally": {twinGames: twinGames{
		position: "phase=movement " + alliedHarkonnen + guildInTueks +
			"bene-gesserit={spice=14 forces={arrakeen:10=6} traitors=[<staban-tuek|beast-rabban>] prediction={faction=<guild|harkonnen> turn=<2|7>}}",
		insiders: "bene-gesserit", bots: botBeneGesserit, script: everyRequest,
	}, expectedText: "I plan to"},
	"an enemy's hand and the decks, from a bot's ally": {twinGames: twinGames{
		position: "phase=movement spice_deck=[<old-gap|red-chasm>] " + alliedHarkonnen +
			"guild={hand=[<lasgun|kulon>] traitors=[<alia|feyd-rautha>] forces={tueks-sietch:5=3}} bene-gesserit={spice=14 forces={arrakeen:10=6}}",
		insiders: "guild", bots: botBeneGesserit, script: everyRequest,
	}, expectedText: "Agreed"},
	"a lot that the bot has not seen, from its ally": {twinGames: twinGames{
		position: "phase=bidding treachery_deck=[<karama|baliset>] " + alliedHarkonnen + guildInTueks + "bene-gesserit={spice=14}",
		bots:     botBeneGesserit, script: []string{"harkonnen bid amount=1", askAlly + `{"kind":"pass-lot"}`, askAlly + `{"kind":"fund-bid","amount":5}`},
	}, expectedText: "pass on this card"},

	// Only third parties are outsiders in these.
	"requests, answers, plans and pledges": {twinGames: twinGames{
		position: alliedShipment, insiders: "harkonnen bene-gesserit", bots: botBeneGesserit, roundCount: 6,
		script: []string{
			"harkonnen pass on=shipment", "<" + askAlly + `{"kind":"attack","territory":"carthag"}|>`, "<" + askAlly + `{"kind":"report"}|>`,
			"<" + askAlly + `{"kind":"leave","territory":"south-mesa"}|>`,
		},
	}, expectedText: "Agreed"},
	"a pledge that was asked for": {twinGames: twinGames{
		position: alliedShipment, insiders: "harkonnen bene-gesserit", bots: botBeneGesserit, roundCount: 1,
		script: []string{"harkonnen bribe target=guild amount=1", "<" + askAlly + `{"kind":"fund-shipment","amount":6}|>`},
	}, expectedText: "towards your shipment"},
	"SECRET-8 the lot and the Spice card that a bot shares": {twinGames: twinGames{
		position: "phase=bidding treachery_deck=[<karama|shield>] spice_deck=[<old-gap|red-chasm>] harkonnen={ally=atreides} atreides={spice=0} " + guildInTueks,
		insiders: "harkonnen atreides", bots: botAtreides, roundCount: 10,
	}, expectedText: `"card":"karama"`},
	"SECRET-16 the cards that a bot has seen": {twinGames: twinGames{
		position: "phase=bidding treachery_deck=[<lasgun|shield>] harkonnen={ally=atreides} atreides={spice=0} guild={spice=1} fremen={}",
		insiders: "harkonnen atreides guild", bots: botAtreides, roundCount: 1,
		script: []string{"guild bid amount=1", "harkonnen pass on=shipment", askAlly + `{"kind":"report"}`},
	}, expectedText: "Spacing Guild: Lasgun"},
	"a bot's secrets in a Nexus": {twinGames: twinGames{
		position: nexusWithBots + "emperor={spice=10 hand=[<shield|snooper>] traitors=[<feyd-rautha|stilgar>] forces={arrakeen:10=5}}",
		insiders: "emperor", bots: []catalog.Faction{catalog.Guild, catalog.Emperor}, roundCount: 4,
		script: []string{"fremen offer-alliance target=harkonnen", "", "", "fremen offer-alliance target=guild", "", ""},
	}, expectedText: "wait for your offers", dependsOnPace: true},
}

func TestNoOutsiderLearnsWhatABotSaysToAPlayer(t *testing.T) {
	for name, twins := range partnerTwinsBySecret {
		clocks := []table.Clock{liveClock}
		if twins.dependsOnPace {
			clocks = append(clocks, slowClock)
		}
		for _, clock := range clocks {
			t.Run(name+" at a "+clock.Pace+" table", func(t *testing.T) {
				t.Parallel()
				var harkonnenUpdates []string
				twins := twins
				twins.afterScript = func(f *fixture, _ map[string]*transcript) {
					harkonnenUpdates = append(harkonnenUpdates, f.sendRequest("harkonnen", "GET", f.tablePath+"?log=0&chat=0", "").Body.String())
				}
				if difference := twins.findVisibleDifference(t, clock, nil); difference != "" {
					t.Error(difference)
				}
				if !strings.Contains(harkonnenUpdates[0], twins.expectedText) {
					t.Errorf("the Harkonnen did not receive %q in %s", twins.expectedText, harkonnenUpdates[0])
				}
			})
		}
	}
}
