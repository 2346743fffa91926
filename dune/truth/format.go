package truth

import (
	"cmp"
	"fmt"
	"strings"

	"arrakis/dune/catalog"
	"arrakis/dune/engine"
)

// FormatClaim returns c as text addressed to its target: "you hold a poison weapon or you have at most 5 spice".
func FormatClaim(edition *catalog.Edition, c *engine.Claim) string {
	group := subclaimsOf(c)
	if len(group) == 0 {
		return formatClause(edition, c)
	}
	parts := make([]string, len(group))
	for i := range group {
		parts[i] = FormatClaim(edition, &group[i])
		if len(subclaimsOf(&group[i])) > 0 {
			parts[i] = "(" + parts[i] + ")"
		}
	}
	if len(c.All) > 0 {
		return strings.Join(parts, " and ")
	}
	return strings.Join(parts, " or ")
}

func formatClause(edition *catalog.Edition, c *engine.Claim) string {
	compare := strings.ReplaceAll(c.Comparison, "-", " ")
	switch c.About {
	case AboutHand:
		if c.Comparison == "" {
			return "you hold " + cmp.Or(formatCardOrClass(c), "a card")
		}
		kind := strings.TrimSuffix(strings.TrimPrefix(formatCardOrClass(c), "a "), " card")
		return fmt.Sprintf("your number of %s is %s %d", strings.TrimSpace(kind+" cards"), compare, c.Amount)
	case AboutSpice:
		return fmt.Sprintf("you have %s %d spice", compare, c.Amount)
	case AboutTraitor:
		return edition.LeaderName(c.Leader) + " is your traitor"
	case AboutFaceDancer:
		return edition.LeaderName(c.Leader) + " is your Face Dancer"
	case AboutPrediction:
		words := "you predicted a win"
		if c.Faction != 0 {
			words += " for " + c.Faction.Sheet().Name
		}
		if c.Turn != 0 {
			words += fmt.Sprintf(" on turn %d", c.Turn)
		}
		return words
	case AboutNoField:
		return fmt.Sprintf("your face-down No-Field is the %d", c.Amount)
	case AboutShipment:
		return fmt.Sprintf("you will ship at least %d to %s", c.Amount, edition.TerritoryName(c.Territory))
	case AboutDial:
		return fmt.Sprintf("you dial %s %s", compare, c.Dial)
	case AboutSupport:
		return fmt.Sprintf("you pay %s %d spice in support", compare, c.Amount)
	case AboutWeapon, AboutDefense:
		return fmt.Sprintf("you play %s in your %s slot", cmp.Or(formatCardOrClass(c), "nothing"), c.About)
	case AboutLeader:
		return "your leader is " + cmp.Or(edition.LeaderName(c.Leader), "nobody")
	}
	if c.IsNegated {
		return "you fight without the Kwisatz Haderach"
	}
	return "you fight with the Kwisatz Haderach"
}

func formatCardOrClass(c *engine.Claim) string {
	switch c.Class {
	case "":
		return c.Card.Name()
	case "worthless":
		return "a Worthless card"
	}
	return "a " + strings.ReplaceAll(c.Class, "-", " ")
}

// FormatQuestion returns the public text of q.
func FormatQuestion(edition *catalog.Edition, q *engine.Question) string {
	if q.Claim == nil {
		return q.Text
	}
	return "Is it true that " + FormatClaim(edition, q.Claim) + "?"
}
