import type { ComponentType } from "preact";
import type { View } from "../api/types";
import type { CardData, LeaderData, SpiceCardData } from "../data/catalog";
import type { PieceKind } from "../reference/texts";
import type { OptionTable } from "../words/options";

/** How an edition's components, art and words differ from the first edition's. An absent field means no difference. */
export interface EditionDifferences {
  /** These replace the first edition's. */
  leaders?: LeaderData[];
  spiceCards?: SpiceCardData[];
  /** These are added to the first edition's. */
  cards?: CardData[];
  territoryNames?: Record<string, string>;

  portraitTraits?: Record<string, string>;
  glyphPaths?: Record<string, string>;
  /** Draws the Storm deck in the notes. */
  StormDeck?: ComponentType<{ view: View }>;

  pieceTexts?: Partial<Record<PieceKind, Record<string, string[]>>>;
  factionSummaries?: Record<string, string>;
  wordLabels?: Record<string, string>;
  optionsByTopic?: Record<string, OptionTable>;
  /** The ID of the rule that introduces a phase, by phase. */
  phaseRules?: Record<string, string>;
  /** The description of a victory, by rule ID. */
  victoryDescriptions?: Record<string, string>;
  /** Our word for each word that its rulebook uses instead. */
  searchSynonyms?: ReadonlyMap<string, string>;

  /** Whether battle plans have no spice in support. */
  omitsSupport?: boolean;
  /** The subject of each prompt that recurs so often that an order may decline it for the whole game, by its name. */
  declinablePrompts?: Record<string, string>;
  /** Whether a leader's number of deaths has no effect. */
  ignoresDeathCounts?: boolean;
}
