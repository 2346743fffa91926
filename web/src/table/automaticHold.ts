import type { Table } from "../api/types";

/** Holds play while a form opened during a reaction delay stays open, because the delay is too short to fill it in. */
export class AutomaticHold {
  private isActive = false;
  /** The number of commands in flight. While it is not 0, `you.hold` may be out of date. */
  private pendingCount = 0;

  constructor(private readonly send: (action: "hold" | "release") => Promise<unknown>) {}

  /** Call it whenever the player opens, edits or closes a form. A Hold that the player pressed is left alone. */
  update(isFormOpen: boolean, { stop, you }: Pick<Table, "stop" | "you">) {
    const isHeld = this.pendingCount > 0 ? this.isActive : you?.hold;
    if (isFormOpen && stop?.until && !isHeld) this.setActive(true);
    else if (!isFormOpen && this.isActive) this.setActive(false);
  }

  private async setActive(isActive: boolean) {
    this.isActive = isActive;
    this.pendingCount++;
    // A refused hold needs no message: the reaction delay bar shows that play continues.
    await this.send(isActive ? "hold" : "release").catch(() => {});
    this.pendingCount--;
  }
}
