package faction

import (
	"arrakis/dune/battle"
	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/event"
	"arrakis/dune/phase"
	"arrakis/dune/rule"
	"arrakis/dune/state"
	"arrakis/dune/truth"
	"arrakis/dune/verb"
)

// The Bene Gesserit abilities that a Karama can cancel, except those for advisors.
var (
	VoiceAbility = &engine.Ability{
		Owner: catalog.BeneGesserit, Name: "voice", Rule: rule.BG5, PromptTemplate: "{by} use the Voice on {target}: {quote} {word}",
	}
	beneGesseritCharityAbility = &engine.Ability{
		Owner: catalog.BeneGesserit, Name: "charity", Rule: rule.BG8, PromptTemplate: "{by} take charity whatever they hold",
	}
	WorthlessKaramaAbility = &engine.Ability{
		Owner: catalog.BeneGesserit, Name: "worthless-karama", Rule: rule.KARAMA15, PromptTemplate: "{by} play {card} as a Karama",
	}
)

// RegisterBeneGesserit registers the prediction, the Voice, advisors, charity and Worthless cards as Karama.
func RegisterBeneGesserit(r engine.Registrar) {
	// Registered for every game, because a Nexus card also grants the Voice.
	r.WithStepPhase(catalog.Battle).RegisterSteps(engine.StepsByName{"voice": UseVoice{}, "command": applyVoiceCommand{}})
	r.RegisterAction[UseVoice](newVoiceAction("must", "Voice: play…", engine.ArgMust), newVoiceAction("must-not", "Voice: do not play…", engine.ArgMustNot))

	r = r.IfFactionSeated(catalog.BeneGesserit)
	r.RegisterAbilities(VoiceAbility)
	r.WithStepPhase(catalog.Setup).RegisterSteps(engine.StepsByName{"predict": predictWinner{}})
	r.BeforeStep("prediction", func(g *engine.Game, _ phase.Setup) { g.QueueSteps(predictWinner{}) })
	r.RegisterAction[predictWinner](predictAction)
	r.ModifyQuery("prediction-wins", applyPredictionVictory)
	r.BeforeStep("voice", func(g *engine.Game, _ battle.Prepare) {
		if g.AlliedCombatant(catalog.BeneGesserit) != 0 && g.IsAbilityUsable(VoiceAbility) {
			g.QueueSteps(UseVoice{By: catalog.BeneGesserit, IsFactionAbility: true})
		}
	})
	registerSpiritualAdvisors(r)

	registerAdvisors(r.WithAdvancedPart(catalog.AdvisorsPart))
	r.WithAdvancedPart(catalog.CharityPart).RegisterAbilities(beneGesseritCharityAbility)
	r.WithAdvancedPart(catalog.CharityPart).BeforeStep("sister-charity", func(g *engine.Game, _ phase.Charity) {
		g.QueueSteps(beneGesseritCharityAbility.NewUse(phase.PayCharity{To: catalog.BeneGesserit, Amount: 2}, engine.EventParams{}))
	})

	r = r.WithAdvancedPart(catalog.WorthlessKaramaPart)
	r.RegisterAbilities(WorthlessKaramaAbility)
	r.ForQuerySubject(catalog.BeneGesserit).ModifyQuery("worthless-karama", func(_ *engine.Game, q engine.KaramaCardsQuery) engine.KaramaCardsQuery {
		q.Cards = q.Cards.Or(catalog.Worthless.Cards())
		return q
	})
	r.BeforeStep("worthless-karama", func(g *engine.Game, s truth.AskQuestion) {
		if s.Card.Class() == catalog.Worthless {
			g.QueueSteps(WorthlessKaramaAbility.NewUse(nil, engine.EventParams{Card: s.Card}).WithCancelStep(truth.DiscardCurrentCard{}))
		}
	})
	r.BeforeStep("worthless-karama", func(g *engine.Game, s engine.ResolveKarama) {
		if s.Card.Class() == catalog.Worthless {
			g.AmendStep(func(pending *engine.ResolveKarama) {
				pending.Effect = WorthlessKaramaAbility.NewUse(s.Effect, engine.EventParams{Card: s.Card})
			})
		}
	})
}

// predictWinner is the setup decision that names the winning faction and turn (BG-1).
type predictWinner struct{ engine.NoOpStep }

func (predictWinner) InputRequest(*engine.Game) engine.InputRequest {
	return engine.InputRequest{Kind: engine.Required, Seats: catalog.BeneGesserit.Set()}
}

func (predictWinner) PromptText(*engine.Game) engine.PromptText {
	return engine.PromptText{Rule: rule.BG1, Text: "Predict who will win, and on which turn"}
}

var predictAction = engine.Action{
	Verb: verb.Predict, Label: "Predict", Rule: rule.BG1,
	Params: []engine.Param{
		engine.OneOfParam(engine.ArgTarget, engine.OtherFactions).
			WithLabel("Winner").WithRefusal(rule.BG1, "Name another faction in this game."),
		engine.NumberParam(engine.ArgTurn, func(g *engine.Game, _ *engine.Move) (int, int) { return 1, g.FinalTurn() }).
			WithLabel("Turn").WithSuggestion(engine.SuggestNothing).WithRefusal(rule.BG1, "Name a turn from the first to the last of this game."),
	},
	Execute: func(g *engine.Game, m *engine.Move) {
		g.Player(m.By).Prediction = state.Prediction{Faction: m.Target, Turn: m.Turn}
		g.EmitPrivateEvent(m.By.Set(), event.Predicted, rule.BG1, "You predict that {target} win on turn {amount}",
			engine.EventParams{By: m.By, Target: m.Target, Amount: m.Turn})
	},
}

// applyPredictionVictory replaces the winners with the Bene Gesserit if their prediction is correct (WIN-4).
func applyPredictionVictory(g *engine.Game, q phase.WinnersQuery) phase.WinnersQuery {
	if prediction := g.Player(catalog.BeneGesserit).Prediction; !q.IsSpecialVictory && prediction.Turn == g.Turn && q.Winners.Has(prediction.Faction) {
		return phase.WinnersQuery{Winners: catalog.BeneGesserit.Set(), Rule: rule.WIN4, Reason: catalog.PredictionWin, IsSpecialVictory: true}
	}
	return q
}

// UseVoice lets By give one Voice command to the opposing combatant (BG-5, BG-7).
type UseVoice struct {
	battle.InBattle
	By               catalog.Faction `json:"by" game:"required"`
	IsFactionAbility bool            `json:"power"` // true for the faction ability, which a Karama can cancel; false for a Nexus card
}

func (s UseVoice) InputRequest(*engine.Game) engine.InputRequest {
	return engine.InputRequest{Kind: engine.Optional, Seats: s.By.Set()}
}

func (s UseVoice) PromptText(g *engine.Game) engine.PromptText {
	return engine.PromptText{Rule: rule.BG5, Text: "Use the Voice on {target}?", Target: findOpponent(g, s.By)}
}

func newVoiceAction(variant, label string, arg engine.Arg) engine.Action {
	return engine.Action{
		Verb: verb.Voice, Selector: engine.ActionSelector{Variant: variant}, Label: label, Rule: rule.BG4,
		Params: []engine.Param{
			engine.OneOfParam(arg, func(g *engine.Game, _ *engine.Move) engine.Choices[string] { return battle.VoiceOptions(g) }).
				WithWords(append(battle.VoiceCardKinds(), battle.SpecialWeapon, battle.SpecialDefense)...).WithLabel("Kind of card").WithRefusal(rule.BG4, "The Voice names a kind of card, or a special weapon or defense."),
		},
		Execute: func(g *engine.Game, m *engine.Move) {
			command := applyVoiceCommand{Target: findOpponent(g, m.By), Command: state.VoiceCommand{MustPlay: m.Must != "", Kind: m.Must + m.MustNot}}
			params := engine.EventParams{By: m.By, Target: command.Target, Word: command.Command.Kind, Quote: "Do not play"}
			text := "{by} command {target}: do not play {word}"
			if command.Command.MustPlay {
				params.Quote = "Play"
				text = "{by} command {target}: play {word}"
			}
			g.EmitEvent(event.Voice, rule.BG5, text, params)
			if g.MustPending[UseVoice]().IsFactionAbility {
				g.QueueSteps(VoiceAbility.NewUse(command, params))
			} else {
				g.QueueSteps(command)
			}
		},
	}
}

// applyVoiceCommand records the Voice command that the plan of Target must obey.
type applyVoiceCommand struct {
	battle.InBattle
	Target  catalog.Faction    `json:"target"`
	Command state.VoiceCommand `json:"command"`
}

func (s applyVoiceCommand) Run(g *engine.Game) { g.Battle.Side(s.Target).ReceivedVoice = s.Command }
