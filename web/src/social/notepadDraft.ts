import { signal } from "@preact/signals";
import { ApiError, toRefusal } from "../api/apiError";
import { api, sendWithRetry } from "../api/client";
import type { Notepad, Refusal } from "../api/types";
import { sendTableCommand } from "../table/commands";
import type { TableConnection } from "../table/connection";

const saveDelayMs = 800;
const conflictStatus = 409;

/** The text of a seat's notepad in this browser. It saves itself, and never overwrites another device's edit. */
export class NotepadDraft {
  readonly text = signal("");
  /** The stored notepad that `text` is based on, or undefined until it has loaded. */
  readonly base = signal<Notepad | undefined>(undefined);
  readonly failure = signal<Refusal | undefined>(undefined);
  private isBusy = false;
  private saveTimer?: ReturnType<typeof setTimeout>;

  constructor(private readonly connection: TableConnection) {}

  get isSaved() {
    return this.text.value === this.base.value?.text;
  }

  edit(text: string) {
    this.text.value = text;
    clearTimeout(this.saveTimer);
    this.saveTimer = setTimeout(() => this.synchronize(), saveDelayMs);
  }

  /** Loads and saves until this browser and the server have the same text, or a request fails. */
  async synchronize() {
    if (this.isBusy) return;
    this.isBusy = true;
    this.failure.value = undefined;
    try {
      while (this.isStale() || !this.isSaved) await (this.isStale() ? this.load() : this.save());
    } catch (error) {
      this.failure.value = toRefusal(error);
    }
    this.isBusy = false;
  }

  private isStale() {
    return (this.connection.update.peek()?.table.you?.notepad ?? 0) > (this.base.peek()?.revision ?? -1);
  }

  /** If both devices have edited the text, it keeps both versions. */
  private async load() {
    const { params } = this.connection;
    const stored = await sendWithRetry((init) => api.GET("/api/tables/{id}/notepad", { params, ...init }));
    const [own, base] = [this.text.peek(), this.base.peek()?.text ?? ""];
    const ownChange = own.startsWith(base) ? own.slice(base.length).trimStart() : own;
    this.text.value = own === base || own === stored.text ? stored.text : `${stored.text}\n${ownChange}`;
    this.base.value = stored;
  }

  private async save() {
    const [text, revision] = [this.text.peek(), this.base.peek()?.revision ?? 0];
    try {
      await sendTableCommand(this.connection, "notepad", { text, revision });
      this.base.value = { text, revision: revision + 1 };
    } catch (error) {
      if (!(error instanceof ApiError) || error.status !== conflictStatus) throw error;
      await this.load();
    }
  }
}
