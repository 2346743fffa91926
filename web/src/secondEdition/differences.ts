import components from "../data/second-edition.json";
import type { EditionDifferences } from "../edition/differences";
import { glyphPaths, portraitTraits } from "./art";
import { createPieceTexts } from "./pieceTexts";
import { StormDeck } from "./StormDeck";

const { leaders, cards, spiceCards, territoryNames } = components;

/** Returns the Second Edition's differences, with the texts for the optional rules among `rules`. */
export function createSecondEdition(rules: readonly string[]): EditionDifferences {
  const hasSpiceStrength = !rules.includes("classic-spice-dialing");
  return {
    leaders,
    cards,
    spiceCards,
    territoryNames,
    portraitTraits,
    glyphPaths,
    StormDeck,
    pieceTexts: createPieceTexts({ hasSpiceStrength, hasSpiritWorld: rules.includes("spirit-world-karama") }),
    factionSummaries: { guild: "The others pay you to ship, and you win in the end if nobody holds more strongholds." },
    wordLabels: { "free-support": "Battle Edge" },
    optionsByTopic: {
      prescience: { dial: [hasSpiceStrength ? "Dial plus spice strength" : "Dial"] },
      karama: {
        strike: ["Strikes now", "It devours both territories on the top Spice discard."],
        place: ["Waits for you", "After the Nexus, you send it to any sand territory."],
      },
    },
    phaseRules: { storm: "SE-16" },
    victoryDescriptions: {
      "SE-48": "by keeping outsiders from the sietches to the last turn",
      "SE-49": "by special victory, as nobody held more strongholds after the last turn",
      "SE-50": "with the most strongholds after the last turn",
    },
    searchSynonyms: new Map(
      Object.entries({
        round: "turn",
        rounds: "turns",
        initiative: "aggressor",
        kinetic: "projectile",
        action: "special card",
        actions: "special card",
      }),
    ),
    omitsSupport: hasSpiceStrength,
    declinablePrompts: { "offer-gift": "a gift to my ally" },
    ignoresDeathCounts: true,
  };
}
