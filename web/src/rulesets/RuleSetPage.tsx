import { useEffect, useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import type { RuleSet } from "../api/types";
import { FactionName } from "../art/Emblem";
import { createTableWithRules } from "../lobby/createTable";
import { NameForm } from "../lobby/NameForm";
import { Page } from "../shell/Page";
import { useRequest } from "../ui/useRequest";
import { RefusalMessage } from "../words/Sentence";
import { CheckedRuleSetEditor } from "./CheckedRuleSetEditor";
import { checkRuleSet } from "./checkRuleSet";
import { SaveAndShareForm } from "./RuleSetLibrary";
import { RuleSetSummary } from "./RuleSetSummary";
import { presets } from "./ruleData";
import { buildRuleSetPath, parseRuleSetFragment } from "./ruleSetLink";

/** The page that a shared rule set's link opens: its rules, and the ways to save, change or play it. */
export default function RuleSetPage() {
  const { route } = useLocation();
  const [shared, setShared] = useState<{ name: string; ruleSet: RuleSet }>();
  const [runRequest, failure] = useRequest();
  useEffect(() => {
    const loadFragment = () =>
      runRequest(async () => {
        setShared(undefined);
        const { name, ruleSet = presets[0]?.ruleSet as RuleSet } = parseRuleSetFragment(location.hash);
        await checkRuleSet(ruleSet);
        setShared({ name, ruleSet });
      });
    loadFragment();
    addEventListener("hashchange", loadFragment);
    return () => removeEventListener("hashchange", loadFragment);
  }, []);
  if (!shared) {
    return (
      <Page>
        {failure && <h1>These rules cannot be opened</h1>}
        <RefusalMessage content={failure} />
      </Page>
    );
  }
  const { name, ruleSet } = shared;
  const changeRuleSet = (changed: RuleSet) => {
    setShared({ name, ruleSet: changed });
    history.replaceState(history.state, "", buildRuleSetPath(name, changed));
  };
  return (
    <Page>
      <h1 class="rule-set-name">
        <bdi>{name || "A set of rules"}</bdi>
      </h1>
      <div class="rule-set-page">
        <section class="panel stack">
          <h2>Rules in force</h2>
          <p class="row">
            {ruleSet.factions.map((faction) => (
              <FactionName key={faction} faction={faction} />
            ))}
          </p>
          <RuleSetSummary ruleSet={ruleSet} />
          <NameForm
            submitLabel="Create a table"
            onSubmit={async (playerName) => route(`/t/${await createTableWithRules(playerName, ruleSet)}`)}
          />
          <SaveAndShareForm ruleSet={ruleSet} suggestedName={name} />
        </section>
        <section class="panel stack">
          <h2>Change them</h2>
          <CheckedRuleSetEditor ruleSet={ruleSet} onChange={changeRuleSet} />
        </section>
      </div>
    </Page>
  );
}
