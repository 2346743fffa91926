import "./words.css";
import type { Refusal } from "../api/types";
import { getCardColorClass } from "../art/Card";
import { FactionName } from "../art/Emblem";
import { getDisplayName, leaders } from "../data/catalog";
import { getFactionColorVariables } from "../data/factions";
import { openInspector } from "../inspect/inspectorState";
import { expandTemplate, type SentencePart, type TemplatedText } from "./format";

/** Renders one part of a sentence. It is not a component, because a log has hundreds of parts. */
export function renderSentencePart(part: SentencePart) {
  if (typeof part === "string") return part;
  const { kind, id } = part;
  switch (kind) {
    case "faction":
      return <FactionName faction={id} />;
    case "number":
      return <b>{id}</b>;
    case "place":
      return <span class="place-name">{getDisplayName(id).replace("sector ", "sector\u00a0")}</span>;
    default:
      return (
        <button
          type="button"
          class={`mention ${kind === "card" ? getCardColorClass(id) : ""}`}
          style={kind === "leader" ? getFactionColorVariables(leaders.get(id)?.faction) : undefined}
          onClick={() => openInspector(kind, id)}
        >
          {getDisplayName(id)}
        </button>
      );
  }
}

/** Renders the template of an event or a prompt with its parameters. */
export function Sentence({ content, viewer }: { content: TemplatedText; viewer?: string }) {
  return <span class="sentence">{expandTemplate(content.text, content, viewer).map(renderSentencePart)}</span>;
}

/** Renders a sentence followed by a link to its rule. */
export function CitedSentence({ content, viewer }: { content: TemplatedText & { rule?: string }; viewer?: string }) {
  return (
    <>
      <Sentence content={content} viewer={viewer} />
      <RuleLink id={content.rule} />
    </>
  );
}

/** Opens the text of rule `id`. A non-breaking space keeps the link on the line of the preceding word. */
export function RuleLink({ id }: { id?: string }) {
  if (!id) return null;
  return (
    <span class="cite">
      &nbsp;
      <button
        type="button"
        class="rule-link"
        title={`Rule ${id}`}
        aria-label={`Read rule ${id}`}
        onClick={() => openInspector("rule", id)}
      >
        ?
      </button>
    </span>
  );
}

export function RefusalMessage({ content }: { content?: Refusal }) {
  if (!content) return null;
  return (
    <p class="error" role="alert">
      {content.text}
      <RuleLink id={content.rule} />
    </p>
  );
}
