// The parts of the game screen that show aids. Each renders nothing, and loads nothing, for a viewer without aids.

import { signal } from "@preact/signals";
import { type ComponentType, createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Update } from "../api/types";
import type { TableConnection } from "../table/connection";
import { createLazyComponent } from "../ui/lazyComponent";

/** The table whose aids the viewer may use. It is undefined in lessons and replays, and if the viewer has none. */
export const AidsContext = createContext<TableConnection | undefined>(undefined);

/** Whether the server gives the viewer of `update` aids. */
export const hasAids = ({ table: { settings, status, you } }: Update) =>
  status === "playing" &&
  (settings.aids === "everyone" || (settings.aids === "atreides" && you?.faction === "atreides"));

/** Whether the board shows the chances of the next storm. */
export const showsStormChances = signal(false);

export interface AidProps {
  connection: TableConnection;
}

function createAidSlot<Props extends object>(loadComponent: () => Promise<ComponentType<Props & AidProps>>) {
  const Component = createLazyComponent(loadComponent);
  return (props: Props) => {
    const connection = useContext(AidsContext);
    return connection ? <Component {...props} connection={connection} /> : null;
  };
}

export const RaceAidSlot = createAidSlot<object>(async () => (await import("./RaceAid")).RaceAid);
export const CountingAidsSlot = createAidSlot<object>(async () => (await import("./CountingAids")).CountingAids);
export const ReachAidSlot = createAidSlot<{ territory: string }>(async () => (await import("./ReachAid")).ReachAid);
export const StormChancesSlot = createAidSlot<{ scale: number }>(
  async () => (await import("./StormChances")).StormChances,
);
export const BattleAidSlot = createAidSlot<object>(async () => (await import("./BattleAid")).BattleAid);
