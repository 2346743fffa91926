import "./battle.css";
import "./reveal.css";
import type { ComponentChildren } from "preact";
import type { Plan } from "../api/types";
import { BattleWheel, formatHalves } from "../art/BattleWheel";
import { Card } from "../art/Card";
import { FactionName } from "../art/Emblem";
import { Icon, SpiceAmount } from "../art/Icon";
import { LeaderDisc } from "../art/Leader";
import { getDisplayName, leaders } from "../data/catalog";
import { getFactionColorVariables } from "../data/factions";
import { openInspector } from "../inspect/inspectorState";
import { formatTroops } from "../words/format";
import { RuleLink, Sentence } from "../words/Sentence";
import { type BattleSummary, type Combatant, type StrengthTerm, sumTerms } from "./summary";
import { useResultDelayMs } from "./useRevealTiming";

/** The rendered forces, leaders and cards of a combatant in an unresolved battle. */
export interface BattleResources {
  forces: ComponentChildren;
  leadersAndCards: ComponentChildren;
}

function StrengthSum({ terms }: { terms: StrengthTerm[] }) {
  return (
    <dl class="sum">
      {terms.map(({ label, value, lost }) => (
        <div key={label} class={lost ? "lost" : ""}>
          <dt>
            {label}
            {lost && <span class="sr-only"> (does not count)</span>}
          </dt>
          <dd>{formatHalves(value)}</dd>
        </div>
      ))}
      <div class="total">
        <dt>Total</dt>
        <dd>{formatHalves(sumTerms(terms))}</dd>
      </div>
    </dl>
  );
}

function PlanCard({ id, slot }: { id?: string; slot: string }) {
  if (!id) return <span class="empty-slot">No {slot}</span>;
  return (
    <button type="button" class={`turned ${slot}`} onClick={() => openInspector("card", id)}>
      <Card id={id} />
    </button>
  );
}

function RevealedPlan({ side: { faction, isLeaderKilled, isBetrayed }, plan }: { side: Combatant; plan: Plan }) {
  const { leader } = plan;
  return (
    <>
      <div class="plan">
        <BattleWheel faction={faction} dial={plan.dial ?? 0} />
        <span class="sr-only">Dial {plan.dial ?? 0}</span>
        {leader ? (
          <button
            type="button"
            class={isLeaderKilled ? "turned slain" : "turned"}
            title={getDisplayName(leader)}
            onClick={() => openInspector(leaders.has(leader) ? "leader" : "card", leader)}
          >
            <LeaderDisc id={leader} faction={faction} />
            <span class="sr-only">{getDisplayName(leader)}</span>
            {(isBetrayed || isLeaderKilled) && <strong class="stamp">{isBetrayed ? "Traitor" : "Killed"}</strong>}
          </button>
        ) : (
          <span class="empty-slot round">No leader</span>
        )}
        <PlanCard id={plan.weapon} slot="weapon" />
        <PlanCard id={plan.defense} slot="defense" />
      </div>
      <p class="muted">
        {plan.kwisatz_haderach && "Kwisatz Haderach "}
        {!!plan.spice_strength && `Spice strength +${plan.spice_strength}`}
        {!!plan.spice && (
          <>
            <SpiceAmount amount={plan.spice} /> in support
          </>
        )}
      </p>
    </>
  );
}

function CombatantPanel({
  side,
  isWinner,
  resources,
}: {
  side: Combatant;
  isWinner: boolean;
  resources?: BattleResources;
}) {
  const { faction, plan } = side;
  return (
    <div class={isWinner ? "combatant won" : "combatant"} style={getFactionColorVariables(faction)}>
      <div class="row">
        <FactionName faction={faction} />
        {isWinner && <b class="victor">Victory</b>}
        {resources?.forces}
      </div>
      {plan ? (
        <RevealedPlan side={side} plan={plan} />
      ) : (
        <>
          <div class="covered">
            <BattleWheel faction={faction} />
            <p class="muted">{side.isSealed ? "Plan sealed" : "Planning…"}</p>
          </div>
          {resources?.leadersAndCards}
        </>
      )}
      {side.terms && <StrengthSum terms={side.terms} />}
      {side.losses.forces + side.losses.elite > 0 && <p class="losses">Lost {formatTroops(side.losses, faction)}</p>}
    </div>
  );
}

function skipAnimations({ currentTarget }: Event) {
  for (const animation of (currentTarget as Element).getAnimations({ subtree: true })) animation.finish();
}

/** Renders a battle: hidden plans at first, then the revealed plans, traitor calls and totals. */
export function BattleScene({
  summary,
  resources,
}: {
  summary: BattleSummary;
  resources?: (faction: string) => BattleResources;
}) {
  const { sides, result, report, relatedEvents } = summary;
  const resultDelayMs = useResultDelayMs(
    sides.every(({ plan }) => plan),
    !!result,
  );
  return (
    <div
      class={result ? "scene decided" : "scene"}
      style={{ "--result-delay": `${Math.round(resultDelayMs)}ms` }}
      onPointerDown={skipAnimations}
    >
      <div class="combatants">
        {sides.map((side) => (
          <CombatantPanel
            key={side.faction}
            side={side}
            isWinner={report?.winner === side.faction}
            resources={resources?.(side.faction)}
          />
        ))}
        <Icon name="battle" size={26} />
      </div>
      {result && (
        <p class="outcome">
          <Sentence content={result} />
          {report?.tie_rule && " on a tie"} <RuleLink id={report?.tie_rule ?? result.rule} />
        </p>
      )}
      <ul class="lines">
        {result && !sides.some(({ isBetrayed }) => isBetrayed) && <li class="muted">No traitor is called</li>}
        {relatedEvents.map((event, i) => (
          <li key={i}>
            <Sentence content={event} />
          </li>
        ))}
      </ul>
    </div>
  );
}
