import { useState } from "preact/hooks";
import { api, unwrapResponse } from "../api/client";
import type { BattleOutlook, CombatantOutlook, WhatIfResult, WhatIfSide } from "../api/types";
import { formatHalves } from "../art/BattleWheel";
import { FactionName } from "../art/Emblem";
import { getDisplayName } from "../data/catalog";
import { Fieldset, Switch } from "../ui/controls";
import { DescriptionList } from "../ui/DescriptionList";
import { SelectField, toNamedOptions } from "../ui/SelectField";
import { formatTroops, insertListSeparators } from "../words/format";
import { RefusalMessage, Sentence } from "../words/Sentence";
import { type PlanMove, toEditablePlan } from "./plans";
import type { AidProps } from "./slots";
import { useAid } from "./useAid";

interface PlanEditorProps {
  side: CombatantOutlook;
  plan: PlanMove;
  onChange: (change: Partial<PlanMove>) => void;
}

function PlanEditor({ side, plan, onChange }: PlanEditorProps) {
  const renderPieceField = (label: string, arg: "leader" | "weapon" | "defense", ids: string[]) => (
    <SelectField
      label={label}
      options={toNamedOptions(ids)}
      emptyName="None"
      value={plan[arg] ?? ""}
      onChange={(id) => onChange({ [arg]: id || undefined })}
    />
  );
  const renderNumberField = (label: string, arg: "dial" | "spice_strength" | "banker_spice", values: number[]) => (
    <SelectField
      label={label}
      options={values.map((value) => [value, formatHalves(value)])}
      value={plan[arg] ?? 0}
      onChange={(value) => onChange({ [arg]: Number(value) })}
    />
  );
  const listIntegers = (max: number) => Array.from({ length: max + 1 }, (_, i) => i);
  return (
    <Fieldset class="stack" legend={<FactionName faction={side.faction} />}>
      {renderPieceField("Leader", "leader", side.leaders)}
      {renderPieceField("Weapon", "weapon", side.weapons)}
      {renderPieceField("Defense", "defense", side.defenses)}
      {renderNumberField("Dial", "dial", side.dials)}
      {side.max_spice_strength &&
        renderNumberField("Spice strength", "spice_strength", listIntegers(side.max_spice_strength))}
      {side.max_banker_spice && renderNumberField("Spice Banker", "banker_spice", listIntegers(side.max_banker_spice))}
      {side.kwisatz_haderach && (
        <Switch on={plan.kwisatz_haderach} onChange={async (on) => onChange({ kwisatz_haderach: on })}>
          Kwisatz Haderach
        </Switch>
      )}
    </Fieldset>
  );
}

function describeLosses({ faction, lost, killed, discarded = [], spice_change: spiceChange }: WhatIfSide) {
  const losses = [formatTroops(lost, faction), ...[killed ?? [], discarded].flat().map(getDisplayName)];
  const spiceText = spiceChange ? `; ${spiceChange > 0 ? "gain" : "pay"} ${Math.abs(spiceChange)} spice` : "";
  return `lose ${insertListSeparators(losses).join("")}${spiceText}`;
}

function ResultSummary({ result: { choices, winner, sides } }: { result: WhatIfResult }) {
  const totals = sides.slice(0, 2).toSorted((a, b) => b.total - a.total);
  return (
    <div class="aid-result">
      {choices?.map((choice, i) => (
        <p key={i} class="muted">
          If <Sentence content={choice} />
        </p>
      ))}
      <p>
        <b>
          {winner
            ? `${getDisplayName(winner)} win, ${totals.map(({ total }) => formatHalves(total)).join(" to ")}`
            : "A Lasgun and a Shield explode"}
        </b>
      </p>
      <DescriptionList
        rows={sides.map((side) => [<FactionName key={side.faction} faction={side.faction} />, describeLosses(side)])}
      />
    </div>
  );
}

/** An editor of both plans, and the result that the server computes for them. */
export function WhatIf({ connection, outlook }: AidProps & { outlook: BattleOutlook }) {
  const [plans, setPlans] = useState(() => {
    const surePlan = outlook.sure_plan ?? outlook.sure_plan_barring_explosion;
    return outlook.sides.map((side) => toEditablePlan(surePlan?.by === side.faction ? surePlan : side.strongest_plan));
  });
  const { data: results, failure } = useAid(
    connection,
    () => unwrapResponse(api.POST("/api/tables/{id}/aids/what-if", { params: connection.params, body: { plans } })),
    [plans],
  );
  return (
    <section aria-label="What if">
      <h3 class="eyebrow">What if</h3>
      <div class="aid-plans">
        {outlook.sides.map((side, index) => {
          const plan = plans[index] ?? side.strongest_plan;
          const onChange = (change: Partial<PlanMove>) => setPlans(plans.with(index, { ...plan, ...change }));
          return <PlanEditor key={side.faction} side={side} plan={plan} onChange={onChange} />;
        })}
      </div>
      <div role="status">
        <RefusalMessage content={failure} />
        {results?.map((result, i) => (
          <ResultSummary key={i} result={result} />
        ))}
      </div>
    </section>
  );
}
