import { computed, signal } from "@preact/signals";
import { api, unwrapResponse } from "../api/client";
import type { Move, Offered, View } from "../api/types";
import type { Session } from "../game/session";
import { groupOffers } from "../move/offers";
import { AutomaticHold } from "./automaticHold";
import { sendTableCommand } from "./commands";
import type { TableConnection } from "./connection";

/**
 * The game screen's Session at a table. While the player drafts, it exposes the offers of their upcoming turn
 * and stores moves as draft orders. A real prompt for the player takes priority over drafting.
 */
export class DraftSession implements Session {
  readonly events;
  private readonly offers = signal<Offered[]>([]);
  private readonly automaticHold = new AutomaticHold((action) => sendTableCommand(this.connection, "hold", { action }));
  private readonly isClosed = computed(() => this.connection.update.value?.table.status !== "playing");
  readonly isDrafting = computed(
    () =>
      this.offers.value.length > 0 &&
      !!this.connection.update.value?.table.you?.draft &&
      !this.connection.isInputNeeded.value &&
      !groupOffers(this.connection.view.value.offers ?? []).answers.length,
  );
  readonly isInputNeeded = computed(() => this.isDrafting.value || this.connection.isInputNeeded.value);
  readonly view = computed((): View => {
    const view = this.connection.view.value;
    // A closed table retains its last prompt, which can no longer be answered.
    if (view.prompt && this.isClosed.value) return { ...view, offers: [], prompt: undefined };
    if (!this.isDrafting.value || !view.prompt) return view;
    const offers = this.offers.value;
    const isShipment = offers.some(({ move }) => move.on === "shipment");
    const text = `Draft your ${isShipment ? "shipment" : "move"}. It is played when your turn comes.`;
    return { ...view, offers, prompt: { ...view.prompt, name: "draft", kind: "required", rule: "", facts: {}, text } };
  });

  constructor(private readonly connection: TableConnection) {
    this.events = connection.events;
  }

  async startDraft() {
    this.offers.value = await unwrapResponse(api.GET("/api/tables/{id}/drafts", { params: this.connection.params }));
  }

  stopDraft() {
    this.offers.value = [];
  }

  setFormActive(isActive: boolean) {
    this.automaticHold.update(isActive && !this.isDrafting.peek(), this.connection.update.peek()?.table ?? {});
  }

  fetchOptions(move: Move) {
    return this.connection.fetchOptions(move, this.isDrafting.peek());
  }

  async playMove(move: Move, anyTime: boolean) {
    if (!this.isDrafting.peek()) return this.connection.playMove(move, anyTime);
    await sendTableCommand(this.connection, "orders", { kind: "draft", move });
    await this.startDraft().catch(() => this.stopDraft()); // nothing is left to draft
  }
}
