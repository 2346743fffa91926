import "./reference.css";
import { OverrideNotes } from "./OverrideNotes";
import { getPassages, type PieceKind } from "./texts";

interface PieceTextProps {
  kind: PieceKind;
  id: string;
  /** Selects the passages to show by label. Passages without a label are always shown. */
  labelFilter?: (label: string) => boolean;
  /** Omits the rule links, so that the text can be nested in a button. */
  omitLinks?: boolean;
}

/** The reference text of a card, faction or token. Rule links open in a new tab to keep the table open. */
export function PieceText({ kind, id, labelFilter, omitLinks }: PieceTextProps) {
  const passages = getPassages(kind, id).filter(({ label }) => !label || !labelFilter || labelFilter(label));
  return (
    <span class="stack piece-text">
      {passages.map(({ label, text, rules }) => (
        <span key={text}>
          {label && <strong>{label}. </strong>}
          {text}
          {!omitLinks &&
            rules.map((rule) => (
              <>
                {" "}
                <a href={`/rules/${rule}`} target="_blank" rel="noopener">
                  {rule}
                </a>
              </>
            ))}
          {!omitLinks && <OverrideNotes ruleIds={rules} />}
        </span>
      ))}
    </span>
  );
}
