import { useLayoutEffect } from "preact/hooks";
import type { RuleSet } from "../api/types";
import type { FeaturesInPlay } from "../reference/inPlay";
import { getGameRuleSet } from "../rulesets/ruleSet";
import type { Session } from "./session";

const storageKey = "arrakis.lastGame";

interface LastGame {
  url: string;
  inPlay: FeaturesInPlay;
  /** Missing in a record that release 1.0 wrote. */
  ruleSet?: RuleSet;
}

/** Returns the game from which the rules were last opened, unless the player has left it. */
export const getLastGame = (): LastGame | null => JSON.parse(localStorage.getItem(storageKey) ?? "null");

/** Records this game when a link to the rules is activated. They open in another tab. */
export function useLastGameRecord(session: Session) {
  useLayoutEffect(() => {
    const recordGame = ({ target }: Event) => {
      if (target instanceof Element && target.closest("a[href^='/rules']")) {
        const { factions, rules = [] } = session.view.value;
        const game: LastGame = {
          url: location.pathname + location.search,
          inPlay: [...Object.keys(factions), ...rules],
          ruleSet: getGameRuleSet(session.view.value),
        };
        localStorage.setItem(storageKey, JSON.stringify(game));
      }
    };
    const eventTypes = ["click", "auxclick", "contextmenu"];
    for (const type of eventTypes) addEventListener(type, recordGame);
    return () => {
      for (const type of eventTypes) removeEventListener(type, recordGame);
      localStorage.removeItem(storageKey);
    };
  }, [session]);
}
