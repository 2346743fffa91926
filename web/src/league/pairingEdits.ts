import type { LeagueSeat } from "../api/types";

/** The groups of a round that is being edited: its tables, then the byes, then the members who are left out. */
export type Groups = LeagueSeat[][];

export interface SeatPosition {
  groupIndex: number;
  seatIndex: number;
}

const getSeat = (groups: Groups, { groupIndex, seatIndex }: SeatPosition) => groups[groupIndex]?.[seatIndex] ?? {};

export const countTables = (groups: Groups) => groups.length - 2;

/** Applies `change` to the seat at `position`. */
export const changeSeat = (groups: Groups, position: SeatPosition, change: LeagueSeat): Groups =>
  groups.map((seats, index) =>
    index === position.groupIndex ? seats.with(position.seatIndex, { ...getSeat(groups, position), ...change }) : seats,
  );

/** Drops the bots that are not at a table. */
const dropStrayBots = (groups: Groups): Groups =>
  groups.map((seats, index) => (index < countTables(groups) ? seats : seats.filter(({ member }) => member)));

/** Exchanges two players. The factions stay with the seats. */
export function swapPlayers(groups: Groups, first: SeatPosition, second: SeatPosition): Groups {
  const halfway = changeSeat(groups, first, { member: getSeat(groups, second).member });
  return dropStrayBots(changeSeat(halfway, second, { member: getSeat(groups, first).member }));
}

/** Appends a seat for `member`, or for a bot, with the first of `factions` that the group lacks. */
export function addSeat(groups: Groups, groupIndex: number, member: number | undefined, factions: string[]): Groups {
  const seats = groups[groupIndex] ?? [];
  const faction = factions.find((candidate) => seats.every((seat) => seat.faction !== candidate));
  return dropStrayBots(groups.with(groupIndex, [...seats, { member, faction }]));
}

export function movePlayer(groups: Groups, source: SeatPosition, groupIndex: number, factions: string[]): Groups {
  const remaining = groups.map((seats, index) =>
    index === source.groupIndex ? seats.toSpliced(source.seatIndex, 1) : seats,
  );
  return addSeat(remaining, groupIndex, getSeat(groups, source).member, factions);
}
