import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { type MoveController, MoveControllerContext } from "../move/controller";
import { OfferPanel } from "../move/OfferPanel";
import { VictoryWarnings } from "../seats/Standings";
import { AuctionStatus } from "./AuctionStatus";
import { FactionIntro } from "./FactionIntro";
import { Promises } from "./Promises";
import { ActiveEffects, PromptHeader } from "./PromptHeader";

type Props = { controller: MoveController } & Record<"above" | "below" | "corner", ComponentChildren>;

/** Renders the prompt and the controls that answer it. */
export function PlayPanel({ controller, above, below, corner }: Props) {
  const view = controller.session.view.value;
  const hasTurn = controller.hasTurn.value;
  const draft = controller.draft.value;
  // Restore keyboard focus, which is lost when the button that answered the last prompt unmounts.
  const panelRef = useRef<HTMLElement>(null);
  useEffect(() => {
    if (hasTurn && document.activeElement === document.body) panelRef.current?.focus({ preventScroll: true });
  }, [hasTurn, view.prompt?.id, draft]);
  useEffect(() => {
    if (hasTurn) panelRef.current?.firstElementChild?.scrollIntoView({ block: "nearest" });
  }, [hasTurn, view.prompt?.id]);

  return (
    <section class={hasTurn ? "play mine" : "play"} aria-label="Play" ref={panelRef} tabindex={-1}>
      <MoveControllerContext.Provider value={controller}>
        <FactionIntro view={view} />
        {above}
        <PromptHeader view={view} hasTurn={hasTurn} corner={corner} />
        <AuctionStatus view={view} />
        <OfferPanel controller={controller} />
        <Promises view={view} />
        {below}
      </MoveControllerContext.Provider>
      <VictoryWarnings view={view} />
      <ActiveEffects view={view} />
    </section>
  );
}
