import "./claim.css";
import { Fieldset } from "../ui/controls";
import { applyMenuEntry, type Claim, createDefaultClaim, findSelectedIndex, getClauseTemplates } from "./claims";
import { useMoveController } from "./controller";
import type { FieldProps } from "./fieldParts";

interface Props {
  claim: Claim;
  clauses: ReturnType<typeof getClauseTemplates>;
  onChange: (claim: Claim) => void;
}

export function ClauseEditor({ claim, clauses, onChange }: Props) {
  return (
    <>
      <select
        aria-label="Subject"
        value={claim.about}
        onChange={({ currentTarget: { value } }) =>
          clauses[value] && onChange(createDefaultClaim(value, clauses[value]))
        }
      >
        {Object.entries(clauses).map(([about, { prefix: opening }]) => (
          <option key={about} value={about}>
            {opening}
          </option>
        ))}
      </select>
      {clauses[claim.about ?? ""]?.parts.map((part, i) => {
        if (typeof part === "string") return <span key={i}>{part}</span>;
        return Array.isArray(part) ? (
          <select
            key={i}
            aria-label="Detail"
            value={findSelectedIndex(part, claim)}
            onChange={({ currentTarget }) => onChange(applyMenuEntry(part, currentTarget.selectedIndex, claim))}
          >
            {part.map(([label], optionIndex) => (
              <option key={label} value={optionIndex}>
                {label}
              </option>
            ))}
          </select>
        ) : (
          <input
            key={i}
            type="number"
            aria-label="Number"
            min={0}
            step={part.number === "dial" ? 0.5 : 1}
            value={Number(claim[part.number] ?? 0)}
            onInput={({ currentTarget }) => {
              if (currentTarget.value) onChange({ ...claim, [part.number]: currentTarget.valueAsNumber });
            }}
          />
        );
      })}
    </>
  );
}

const operatorLabels = { all: "and", any: "or" } as const;
type Operator = keyof typeof operatorLabels;

interface ClaimTermProps extends Props {
  /** The group that contains this term. */
  parentGroup?: { operator: Operator; add: (claim: Claim) => void; remove: () => void };
}

/**
 * Renders a clause or a group. Adding with the parent's operator extends the parent; the other operator nests a
 * group.
 */
function ClaimTerm({ claim, clauses, onChange, parentGroup }: ClaimTermProps) {
  const operator = claim.all ? "all" : "any";
  const terms = claim[operator];
  if (!terms) {
    const addTerm = (newOperator: Operator) =>
      parentGroup?.operator === newOperator ? parentGroup.add(claim) : onChange({ [newOperator]: [claim, claim] });
    return (
      <div class="clause">
        <ClauseEditor claim={claim} clauses={clauses} onChange={onChange} />
        <span class="joints">
          {(["all", "any"] as const).map((newOperator) => (
            <button key={newOperator} type="button" class="btn small quiet" onClick={() => addTerm(newOperator)}>
              + {operatorLabels[newOperator]}
            </button>
          ))}
          {parentGroup && (
            <button type="button" class="btn small quiet" aria-label="Remove this part" onClick={parentGroup.remove}>
              ✕
            </button>
          )}
        </span>
      </div>
    );
  }
  const updateTerms = (list: Claim[]) => onChange(list.length > 1 ? { [operator]: list } : (list[0] as Claim));
  return (
    <div class="claim-group">
      {terms.map((term, i) => (
        <div key={i}>
          {i > 0 && <b>{operatorLabels[operator]}</b>}
          <ClaimTerm
            claim={term}
            clauses={clauses}
            onChange={(changed) => updateTerms(terms.with(i, changed))}
            parentGroup={{
              operator,
              add: (added) => updateTerms(terms.toSpliced(i + 1, 0, added)),
              remove: () => updateTerms(terms.toSpliced(i, 1)),
            }}
          />
        </div>
      ))}
    </div>
  );
}

/** Edits a machine-checkable claim, laid out as a sentence. */
export function ClaimField({ draft, arg }: FieldProps) {
  const clauses = getClauseTemplates(useMoveController().session.view.value);
  const claim = draft.getValue(arg.name) as Claim | undefined;
  if (!claim) return null;
  const legend = draft.offer.move.do === "ask" ? "Is it true that…" : "They ask you: is it true that…";
  return (
    <Fieldset class="choices claim" arg={arg.name} legend={legend} legendClass="label">
      <ClaimTerm claim={claim} clauses={clauses} onChange={(changed) => draft.setInput(arg.name, changed)} />
    </Fieldset>
  );
}
