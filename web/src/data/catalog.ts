import type { EditionDifferences } from "../edition/differences";
import components from "./components.json";
import { factionStyles } from "./factions";
import map from "./map.json";

const indexById = <T extends { id: string }>(items: T[]) => new Map(items.map((item) => [item.id, item]));

export type CardData = (typeof components.cards)[number];
export type LeaderData = (typeof components.leaders)[number];
export type SpiceCardData = (typeof components.spiceCards)[number] & { secondLocation?: string; secondAmount?: number };

export const homeworlds = indexById(components.homeworlds);
export const locations = indexById(map.locations);

/** The edition on screen, and its components. `EditionScope` changes them, so do not copy them into a module's constant. */
export let edition: EditionDifferences = {};
export let cards = indexById(components.cards);
export let leaders = indexById(components.leaders);
export let spiceCards = indexById<SpiceCardData>(components.spiceCards);
export let territories = indexById(map.territories);

export function setEdition(differences: EditionDifferences) {
  edition = differences;
  cards = indexById([...components.cards, ...(edition.cards ?? [])]);
  leaders = indexById(edition.leaders ?? components.leaders);
  spiceCards = indexById(edition.spiceCards ?? components.spiceCards);
  territories = indexById(
    map.territories.map((territory) => ({
      ...territory,
      name: edition.territoryNames?.[territory.id] ?? territory.name,
    })),
  );
}

/** Returns the one or two places where `card` puts spice. */
export const listCardBlows = ({ location, amount, secondLocation, secondAmount = 0 }: SpiceCardData) => [
  { location, amount },
  ...(secondLocation ? [{ location: secondLocation, amount: secondAmount }] : []),
];

/** Returns the spice icons that are printed on the board. */
export const listSpiceBlows = () =>
  [...spiceCards.values()].filter(({ id }) => !id.endsWith("-discovery")).flatMap(listCardBlows);

export const getTerritoryId = (locationId: string) => locationId.split(":")[0] ?? locationId;
export const getSector = (locationId: string) => Number(locationId.split(":")[1] ?? 0);
const locationsByTerritory = new Map(
  map.territories.map(({ id }) => [id, map.locations.filter((location) => getTerritoryId(location.id) === id)]),
);
export const getTerritoryLocations = (territory: string) => locationsByTerritory.get(territory) ?? [];

export const capitalize = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

/** Converts `id` to sentence case: "ally_spice" becomes "Ally spice". */
export const humanizeId = (id: string) => capitalize(id.replaceAll(/[-_]/g, " "));

const specialSpellings: Record<string, string> = { "shai-hulud": "Shai-Hulud", "no-field": "No-Field" };

/** Returns the printed name of a component or location, with the sector only if its territory spans several. */
export function getDisplayName(id: string): string {
  if (id.includes(":")) {
    const territory = getTerritoryId(id);
    return getTerritoryLocations(territory).length > 1
      ? `${getDisplayName(territory)} (sector ${getSector(id)})`
      : getDisplayName(territory);
  }
  const component = factionStyles[id] ?? cards.get(id) ?? leaders.get(id) ?? territories.get(id) ?? homeworlds.get(id);
  const toTitleCase = () => humanizeId(id).replaceAll(/ (?!of |the )\w/g, (letter) => letter.toUpperCase());
  return component?.name ?? spiceCards.get(id)?.name ?? specialSpellings[id] ?? toTitleCase();
}

export const formatCount = (count: number, noun: string) => `${count} ${noun}${count === 1 ? "" : "s"}`;
