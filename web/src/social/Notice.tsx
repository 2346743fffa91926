import "./social.css";
import type { ComponentChildren } from "preact";
import type { Refusal } from "../api/types";
import { useLayoutShiftGuard } from "../ui/clickGuard";
import { RefusalMessage } from "../words/Sentence";

interface Props {
  /** The accessible name, which makes the notice a landmark. Without it the role is "status". */
  label?: string;
  actions?: ComponentChildren;
  failure?: Refusal;
  children: ComponentChildren;
}

/** A message to the player, with optional action buttons. */
export function Notice({ label, actions, failure, children }: Props) {
  return (
    <section class="notice" aria-label={label} role={label ? undefined : "status"}>
      <p>{children}</p>
      <div class="row" {...useLayoutShiftGuard()}>
        {actions}
      </div>
      <RefusalMessage content={failure} />
    </section>
  );
}
