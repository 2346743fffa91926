import "./learn.css";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { LessonStep } from "../api/types";
import { Icon } from "../art/Icon";
import { getTerritoryId, territories } from "../data/catalog";
import { EditionScope, isSecondEdition } from "../edition/EditionScope";
import { GameLayout } from "../game/GameLayout";
import { useMoveController } from "../move/controller";
import { isOneClickOffer } from "../move/offers";
import { Page } from "../shell/Page";
import { isCompactLayout } from "../ui/compactLayout";
import { useRequest } from "../ui/useRequest";
import { RefusalMessage } from "../words/Sentence";
import { GuidedGameButton } from "./GuidedGameButton";
import { LessonSession } from "./lessonSession";
import { finishedLessonIds } from "./progress";

/** Returns the IDs of the territories in the step's move or, if it has none, those that its text mentions. */
function getStepTerritories({ move, say }: LessonStep) {
  const moveTerritoryIds = [move?.from, move?.to, move?.territory].map((location) => getTerritoryId(`${location}`));
  const allTerritories = [...territories.values()];
  const moveTerritories = allTerritories.filter(({ id }) => moveTerritoryIds.includes(id));
  const mentionedTerritories = allTerritories.filter(({ name }) => say.includes(name.replace("The ", "")));
  const exactMatches = mentionedTerritories.filter(
    ({ name }) => !mentionedTerritories.some((other) => other.name !== name && other.name.includes(name)),
  );
  return (moveTerritories.length ? moveTerritories : exactMatches).map(({ id }) => id);
}

function LessonPanel({ session, step }: { session: LessonSession; step: LessonStep }) {
  const controller = useMoveController();
  const [runRequest, failure] = useRequest();
  const [demonstratedStep, setDemonstratedStep] = useState<LessonStep>();
  const { move, next } = step;
  const isLastStep = step.step === step.steps - 1;
  useEffect(() => {
    if (isLastStep) finishedLessonIds.value = [...new Set([...finishedLessonIds.value, session.id])];
  }, [isLastStep]);

  // Focus the primary button, which is rendered only when the step has no move.
  const panelRef = useRef<HTMLDivElement>(null);
  useEffect(() => panelRef.current?.querySelector<HTMLElement>(".primary")?.focus({ preventScroll: true }), [step]);

  async function demonstrateMove() {
    const offer = move && (await controller.prefillMove(move));
    if (offer && isOneClickOffer(offer)) controller.chooseOffer(offer);
    else setDemonstratedStep(step);
  }

  return (
    <div class="teacher" data-shown={demonstratedStep === step} ref={panelRef}>
      <div class="row">
        <h2 class="eyebrow grow">
          {step.title} · {step.step + 1} of {step.steps}
        </h2>
        {move && (
          <button type="button" class="btn small" onClick={demonstrateMove}>
            Show me
          </button>
        )}
      </div>
      <p aria-live="polite">{step.say}</p>
      <RefusalMessage content={failure} />
      {!move && !isLastStep && (
        <button type="button" class="btn primary" onClick={() => runRequest(() => session.loadNextStep())}>
          Continue
        </button>
      )}
      {isLastStep && next && (
        <a class="btn primary" href={`/learn/${next}`}>
          Next lesson
        </a>
      )}
      {isLastStep &&
        !next &&
        (isSecondEdition(step.game.rules) ? (
          <a class="btn primary" href="/rules/second-edition">
            Read every difference
          </a>
        ) : (
          <GuidedGameButton />
        ))}
    </div>
  );
}

export default function Lesson({ id }: { id: string }) {
  const session = useMemo(() => new LessonSession(id), [id]);
  const [runRequest, failure] = useRequest();
  useEffect(() => void runRequest(() => session.loadNextStep()), [session]);
  const step = session.step.value;
  if (failure) {
    return (
      <Page>
        <h1>Learn to play</h1>
        <RefusalMessage content={failure} />
      </Page>
    );
  }
  if (!step) return null;
  return (
    <EditionScope rules={step.game.rules}>
      <GameLayout
        key={id}
        session={session}
        highlightedTerritories={getStepTerritories(step)}
        abovePrompt={<LessonPanel session={session} step={step} />}
        renderPlayer={(faction) => faction === step.game.you && "You"}
        topBarButtons={
          <a class="btn quiet" href="/learn" aria-label="Lessons">
            {isCompactLayout.value ? <Icon name="log" size={20} /> : "Lessons"}
          </a>
        }
      />
    </EditionScope>
  );
}
