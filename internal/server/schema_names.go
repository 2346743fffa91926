package server

import (
	"reflect"

	"github.com/danielgtaylor/huma/v2"

	"arrakis/dune/autoplay"
	"arrakis/dune/engine"
	"arrakis/dune/phase"
	"arrakis/dune/state"
	"arrakis/dune/truth"
	"arrakis/dune/view"
	"arrakis/internal/availability"
	"arrakis/internal/contact"
	"arrakis/internal/profile"
	"arrakis/internal/record"
	"arrakis/internal/table"
	"arrakis/internal/tableview"
)

// schemaNames pins the OpenAPI schema name of each struct type. Generated clients depend on these names,
// so they do not follow the Go names.
var schemaNames = map[reflect.Type]string{
	reflect.TypeFor[engine.Argument]():            "Argument",
	reflect.TypeFor[engine.Choice]():              "Choice",
	reflect.TypeFor[engine.Claim]():               "Claim",
	reflect.TypeFor[engine.Event]():               "Event",
	reflect.TypeFor[engine.EventParams]():         "Facts",
	reflect.TypeFor[engine.Offer]():               "Offered",
	reflect.TypeFor[engine.Options]():             "Options",
	reflect.TypeFor[engine.Preview]():             "Preview",
	reflect.TypeFor[engine.Question]():            "Question",
	reflect.TypeFor[engine.Reaction]():            "Reaction",
	reflect.TypeFor[engine.Refusal]():             "Refusal",
	reflect.TypeFor[phase.Standing]():             "Standing",
	reflect.TypeFor[Info]():                       "About",
	reflect.TypeFor[MoveBody]():                   "Attempt",
	reflect.TypeFor[LessonStep]():                 "LessonStep",
	reflect.TypeFor[LessonSummary]():              "LessonTitle",
	reflect.TypeFor[MoveSchema]():                 "Move",
	reflect.TypeFor[Problem]():                    "Problem",
	reflect.TypeFor[SecretResponse]():             "Secret",
	reflect.TypeFor[TableIDResponse]():            "TableID",
	reflect.TypeFor[OwnProfileResponse]():         "OwnProfile",
	reflect.TypeFor[ProfileNameRequest]():         "ProfileName",
	reflect.TypeFor[AccessResponse]():             "ProfileAccess",
	reflect.TypeFor[PasskeyIDRequest]():           "PasskeyID",
	reflect.TypeFor[SignOutRequest]():             "SignOut",
	reflect.TypeFor[WebAuthnMessage]():            "WebAuthnMessage",
	reflect.TypeFor[profile.DeviceLink]():         "DeviceLink",
	reflect.TypeFor[profile.DeviceSummary]():      "Device",
	reflect.TypeFor[profile.GameLink]():           "GameLink",
	reflect.TypeFor[profile.PasskeySummary]():     "Passkey",
	reflect.TypeFor[profile.Proof]():              "SignInProof",
	reflect.TypeFor[profile.SignInPreview]():      "SignInPreview",
	reflect.TypeFor[profile.SignInRequest]():      "SignIn",
	reflect.TypeFor[profile.Created]():            "CreatedProfile",
	reflect.TypeFor[profile.Preferences]():        "Preferences",
	reflect.TypeFor[profile.Profile]():            "Profile",
	reflect.TypeFor[record.Game]():                "RecordGame",
	reflect.TypeFor[record.GameSeat]():            "RecordGameSeat",
	reflect.TypeFor[record.Rating]():              "Rating",
	reflect.TypeFor[record.Record]():              "PlayerRecord",
	reflect.TypeFor[record.RuleSetCount]():        "RuleSetCount",
	reflect.TypeFor[record.SeatRating]():          "SeatRating",
	reflect.TypeFor[record.Statistics]():          "Statistics",
	reflect.TypeFor[record.TableRatings]():        "TableRatings",
	reflect.TypeFor[record.Tally]():               "Tally",
	reflect.TypeFor[state.Plan]():                 "Plan",
	reflect.TypeFor[state.PlanElements]():         "Elements",
	reflect.TypeFor[state.Prediction]():           "Prediction",
	reflect.TypeFor[state.StartingPieces]():       "StartingPieces",
	reflect.TypeFor[state.StrongholdCounts]():     "StrongholdCounts",
	reflect.TypeFor[table.RuleSet]():              "RuleSet",
	reflect.TypeFor[RuleSetQuery]():               "RuleSetQuery",
	reflect.TypeFor[tableview.BlockedRules]():     "BlockedRules",
	reflect.TypeFor[table.TradeFaction]():         "TradeFaction",
	reflect.TypeFor[state.Troops]():               "Troops",
	reflect.TypeFor[state.VoiceCommand]():         "Command",
	reflect.TypeFor[table.ArrangeSeats]():         "ArrangeSeats",
	reflect.TypeFor[table.AssignPlayer]():         "AssignPlayer",
	reflect.TypeFor[table.SetStartTime]():         "SetStartTime",
	reflect.TypeFor[table.SendSignUp]():           "SendSignUp",
	reflect.TypeFor[table.RemoveSignUp]():         "RemoveSignUp",
	reflect.TypeFor[tableview.PublicSignUp]():     "PublicSignUp",
	reflect.TypeFor[table.AddBot]():               "AddBot",
	reflect.TypeFor[table.SetAlwaysAsk]():         "AlwaysAsk",
	reflect.TypeFor[table.SetAutopilot]():         "Autopilot",
	reflect.TypeFor[table.CastBallot]():           "Ballot",
	reflect.TypeFor[tableview.BlockedChoices]():   "Barred",
	reflect.TypeFor[table.CancelOrder]():          "CancelOrder",
	reflect.TypeFor[table.ClaimSeat]():            "TableClaim",
	reflect.TypeFor[table.Clock]():                "Clock",
	reflect.TypeFor[table.ChangeSettings]():       "Configure",
	reflect.TypeFor[table.CreateTable]():          "Create",
	reflect.TypeFor[table.OfferDeal]():            "Deal",
	reflect.TypeFor[autoplay.IssuedOrder]():       "GivenOrder",
	reflect.TypeFor[table.SetHold]():              "Hold",
	reflect.TypeFor[table.JoinTable]():            "Join",
	reflect.TypeFor[table.LeaveTable]():           "Leave",
	reflect.TypeFor[tableview.LogLine]():          "Line",
	reflect.TypeFor[table.SecretRequest]():        "Link",
	reflect.TypeFor[tableview.Listing]():          "Listing",
	reflect.TypeFor[tableview.TableLists]():       "Lists",
	reflect.TypeFor[table.ChatMessage]():          "Message",
	reflect.TypeFor[availability.Settings]():      "AvailabilitySettings",
	reflect.TypeFor[availability.Summary]():       "Availability",
	reflect.TypeFor[availability.Period]():        "Period",
	reflect.TypeFor[availability.SleepingHours](): "SleepingHours",
	reflect.TypeFor[contact.Settings]():           "ContactSettings",
	reflect.TypeFor[MailAddressRequest]():         "MailAddress",
	reflect.TypeFor[table.AwayPeriod]():           "AwayPeriod",
	reflect.TypeFor[table.SetAvailability]():      "SetAvailability",
	reflect.TypeFor[table.Notepad]():              "Notepad",
	reflect.TypeFor[table.WriteNotepad]():         "WriteNotepad",
	reflect.TypeFor[table.Nudge]():                "Nudge",
	reflect.TypeFor[table.DiscordUser]():          "DiscordUser",
	reflect.TypeFor[table.SetDiscordUser]():       "SetDiscordUser",
	reflect.TypeFor[table.SetWebhook]():           "SetWebhook",
	reflect.TypeFor[table.MapMark]():              "MapMark",
	reflect.TypeFor[table.Motion]():               "Motion",
	reflect.TypeFor[table.Offer]():                "Offer",
	reflect.TypeFor[table.GiveOrder]():            "Order",
	reflect.TypeFor[table.SetPaused]():            "Pause",
	reflect.TypeFor[table.PickFaction]():          "Pick",
	reflect.TypeFor[tableview.PublicSeat]():       "Place",
	reflect.TypeFor[table.PlayMove]():             "Play",
	reflect.TypeFor[table.Power]():                "Power",
	reflect.TypeFor[table.ProposeMotion]():        "Propose",
	reflect.TypeFor[table.OptionsQuery]():         "Query",
	reflect.TypeFor[table.SetReady]():             "Ready",
	reflect.TypeFor[table.ReplaceHost]():          "ReplaceHost",
	reflect.TypeFor[table.AnswerOffer]():          "Reply",
	reflect.TypeFor[table.ReportProblem]():        "Report",
	reflect.TypeFor[table.SendMessage]():          "Say",
	reflect.TypeFor[table.Settings]():             "Settings",
	reflect.TypeFor[tableview.OpenWindow]():       "Stop",
	reflect.TypeFor[table.SetPushSubscription]():  "Subscribe",
	reflect.TypeFor[table.PushSubscription]():     "Subscription",
	reflect.TypeFor[tableview.Table]():            "Table",
	reflect.TypeFor[tableview.UndoOption]():       "Undo",
	reflect.TypeFor[tableview.Update]():           "Update",
	reflect.TypeFor[table.Vote]():                 "Vote",
	reflect.TypeFor[tableview.OwnSeat]():          "You",
	reflect.TypeFor[truth.Declared]():             "Declared",
	reflect.TypeFor[view.AnsweredQuestion]():      "Answered",
	reflect.TypeFor[view.Auction]():               "Auction",
	reflect.TypeFor[view.Battle]():                "Battle",
	reflect.TypeFor[view.Combatant]():             "Combatant",
	reflect.TypeFor[view.Decks]():                 "Decks",
	reflect.TypeFor[view.DiscoveryToken]():        "DiscoveryToken",
	reflect.TypeFor[view.LeaderDisc]():            "LeaderDisc",
	reflect.TypeFor[view.Notes]():                 "Notes",
	reflect.TypeFor[view.PermittedAnswer]():       "Permitted",
	reflect.TypeFor[view.Player]():                "Player",
	reflect.TypeFor[view.Prompt]():                "Prompt",
	reflect.TypeFor[view.Shield]():                "Shield",
	reflect.TypeFor[view.TerrorToken]():           "TerrorToken",
	reflect.TypeFor[view.Truthtrance]():           "Trance",
	reflect.TypeFor[view.View]():                  "View",
}

// getSchemaName returns the pinned name of t, or huma's default for a type that has none.
func getSchemaName(t reflect.Type, hint string) string {
	for t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	if name, ok := schemaNames[t]; ok {
		return name
	}
	return huma.DefaultSchemaNamer(t, hint)
}
