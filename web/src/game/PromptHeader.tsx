import type { ComponentChildren } from "preact";
import type { Prompt, View } from "../api/types";
import { expandTemplate, formatPlainText } from "../words/format";
import { CitedSentence, RuleLink, renderSentencePart, Sentence } from "../words/Sentence";

const isDecision = ({ kind }: Prompt) => kind === "required" || kind === "optional";

function getPromptHeading(prompt: Prompt) {
  if (prompt.name === "draft") return "Planning ahead";
  return isDecision(prompt) ? "Your turn" : "You may react";
}

/** Announces the seat's prompt to screen readers, whichever tab is open. */
export function PromptAnnouncement({ view: { prompt, you }, hasTurn }: { view: View; hasTurn: boolean }) {
  return (
    <p class="sr-only" role="status" aria-label="Prompt">
      {hasTurn && prompt && `${getPromptHeading(prompt)}. ${formatPlainText(prompt.text, prompt.facts ?? {}, you)}`}
    </p>
  );
}

/** Renders the prompt's text and the factions that must answer it. */
export function PromptHeader({ view, hasTurn, corner }: { view: View; hasTurn: boolean; corner: ComponentChildren }) {
  const { prompt, you } = view;
  if (!prompt) return null;
  const needsDecision = isDecision(prompt);
  const asked = prompt.asked ?? [];
  const awaitedParts =
    asked.length > 3 ? [`${asked.length} players`] : expandTemplate("{factions}", { factions: asked });
  return (
    <div class="asking" data-prompt={prompt.id} data-name={prompt.name} data-mine={hasTurn}>
      <div class="corner">{corner}</div>
      <h2>
        {hasTurn && getPromptHeading(prompt)}
        {!hasTurn && !needsDecision && (prompt.kind === "window" ? "A moment to react" : "Play goes on")}
        {!hasTurn && needsDecision && <>Waiting for {awaitedParts.map(renderSentencePart)}</>}
      </h2>
      <p class={hasTurn || !needsDecision ? "" : "muted overheard"}>
        {!hasTurn && needsDecision && "They are asked: "}
        <CitedSentence
          content={{ ...prompt.facts, kind: prompt.name, rule: prompt.rule, text: prompt.text }}
          viewer={you}
        />
      </p>
    </div>
  );
}

/** Lasting effects, promises and open offers. */
export function ActiveEffects({ view: { effects } }: { view: View }) {
  if (!effects?.length) return null;
  return (
    <ul class="lines in-effect" aria-label="In effect">
      {effects.map((effect, i) => (
        <li key={i}>
          <Sentence content={effect} />
          <RuleLink id={effect.rule} />
        </li>
      ))}
    </ul>
  );
}
