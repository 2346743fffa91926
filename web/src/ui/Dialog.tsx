import "./dialog.css";
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { Icon } from "../art/Icon";
import { useCloseOnBack } from "./dialogHistory";

interface Props {
  title: ComponentChildren;
  onClose: () => void;
  wide?: boolean;
  /** Whether it describes the map, which it then leaves uncovered. */
  isBesideMap?: boolean;
  children: ComponentChildren;
}

/** Whether the event hit the backdrop. Such events target the dialog, with coordinates outside its bounds. */
function isBackdropEvent({ target, currentTarget, clientX: x, clientY: y }: MouseEvent) {
  const { left, right, top, bottom } = (currentTarget as Element).getBoundingClientRect();
  return target === currentTarget && (x < left || x > right || y < top || y > bottom);
}

function makeModal(dialog: HTMLDialogElement | null) {
  if (!dialog?.open) return;
  dialog.open = false;
  dialog.showModal();
}

/** A modal dialog, open for as long as it is rendered. */
export function Dialog({ title, onClose, wide, isBesideMap, children }: Props) {
  const dialogRef = useRef<HTMLDialogElement>(null);
  const headingId = useId();
  // Safari lacks closedby="any". A drag that only ends outside, as in selecting text, must not close it.
  const pressedOutside = useRef(false);
  useCloseOnBack(() => dialogRef.current?.close());
  // showModal makes the page inert, which restyles all of it, so the dialog is painted first and becomes modal a frame
  // later. useEffect would not wait for that frame if the dialog rendered again, or if the frame took long.
  useLayoutEffect(() => void requestAnimationFrame(() => setTimeout(() => makeModal(dialogRef.current))), []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape closes a modal dialog by itself
    <dialog
      ref={dialogRef}
      open
      class={wide ? "wide" : isBesideMap ? "beside-map" : ""}
      aria-labelledby={headingId}
      onClose={onClose}
      onMouseDown={(event) => {
        pressedOutside.current = isBackdropEvent(event);
      }}
      onClick={(event) => pressedOutside.current && isBackdropEvent(event) && dialogRef.current?.close()}
    >
      <header>
        <h2 id={headingId} tabindex={-1}>
          {title}
        </h2>
        <button type="button" class="btn quiet" aria-label="Close" onClick={() => dialogRef.current?.close()}>
          <Icon name="close" size={20} />
        </button>
      </header>
      {children}
    </dialog>
  );
}
