import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { setEdition } from "../data/catalog";

/** The key of the rules for which the catalog holds the components, or "" for the first edition. */
const activeKey = signal("");

/** The number of mounted scopes of the Second Edition. During a navigation, the old and the new page are both mounted. */
let secondEditionScopeCount = 0;

export const isSecondEdition = (rules: readonly string[] = []) => rules.includes("second-edition");

/** Loads the Second Edition and puts it in the catalog. Returns the function that releases it. */
function acquireSecondEdition(rules: readonly string[], onError: () => void) {
  let isReleased = false;
  secondEditionScopeCount++;
  import("../secondEdition/differences").then(({ createSecondEdition }) => {
    if (isReleased) return;
    setEdition(createSecondEdition(rules));
    activeKey.value = `${rules}`;
  }, onError);
  return () => {
    isReleased = true;
    secondEditionScopeCount--;
    if (secondEditionScopeCount > 0) return;
    setEdition({});
    activeKey.value = "";
  };
}

/** Renders `children` once the catalog holds the components of the edition that `rules` select. */
export function EditionScope({ rules = [], children }: { rules?: readonly string[]; children: ComponentChildren }) {
  const [hasFailed, setFailed] = useState(false);
  const key = isSecondEdition(rules) ? `${rules}` : "";
  useLayoutEffect(() => (key ? acquireSecondEdition(rules, () => setFailed(true)) : undefined), [key]);
  if (activeKey.value === key) return <>{children}</>;
  return hasFailed ? (
    <p class="offline" role="alert">
      The Second Edition could not be loaded. Reload the page to try again.
    </p>
  ) : null;
}
