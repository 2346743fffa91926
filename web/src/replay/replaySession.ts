import { batch, computed, signal } from "@preact/signals";
import { api, unwrapResponse } from "../api/client";
import type { Line, Table, View } from "../api/types";
import { getDisplayName } from "../data/catalog";
import type { Session } from "../game/session";
import { listBookmarks, type TurnBookmark } from "./bookmarks";

/** Prefixes a private log line with its recipient, because "you" is ambiguous in the "all" viewpoint. */
const prefixRecipient = (line: Line) =>
  line.only?.length === 1 ? { ...line, text: `To ${getDisplayName(line.only[0] ?? "")}: ${line.text}` } : line;

const rejectAsReadOnly = () => Promise.reject(new Error("A replay cannot be played."));

/** The routes that a ReplaySession reads. */
interface ReplaySource {
  fetchLog(id: string, as: string): Promise<Line[]>;
  fetchView(id: string, step: number, as: string): Promise<View>;
  getLastStep(table: Table, log: Line[]): number;
}

const finishedGameSource: ReplaySource = {
  fetchLog: (id, as) => unwrapResponse(api.GET("/api/tables/{id}/replay", { params: { path: { id }, query: { as } } })),
  fetchView: (id, step, as) =>
    unwrapResponse(api.GET("/api/tables/{id}/replay/{step}", { params: { path: { id, step }, query: { as } } })),
  getLastStep: (table) => table.step,
};

export const casterSource: ReplaySource = {
  fetchLog: (id) => unwrapResponse(api.GET("/api/tables/{id}/caster", { params: { path: { id } } })),
  fetchView: (id, step) =>
    unwrapResponse(api.GET("/api/tables/{id}/caster/{step}", { params: { path: { id, step } } })),
  getLastStep: (_, log) => log.at(-1)?.step ?? 0,
};

/** The read-only Session of a recorded game, at one step and from one viewpoint. */
export class ReplaySession implements Session {
  readonly table = signal<Table | undefined>(undefined);
  readonly step = signal(0);
  readonly lastStep = signal(0);
  readonly viewpoint = signal("all");
  readonly snapshot = signal<{ step: number; view: View; lines: Line[] } | undefined>(undefined);
  readonly view = computed(() => this.snapshot.value?.view as View);
  readonly events = computed(() => this.snapshot.value?.lines ?? []);
  readonly replayStep = computed(() => this.snapshot.value?.step ?? 0);
  readonly turns = signal<TurnBookmark[]>([]);
  readonly isInputNeeded = signal(false);
  readonly fetchOptions = rejectAsReadOnly;
  readonly playMove = rejectAsReadOnly;
  private readonly logsByViewpoint = new Map<string, Line[]>();
  private isLoading = false;

  constructor(
    private readonly id: string,
    private readonly source = finishedGameSource,
  ) {}

  /** Loads the table and its log, and displays `step`. Another call picks up the moves that have been added since. */
  async open(step: number, viewpoint: string) {
    this.table.value = (await unwrapResponse(api.GET("/api/tables/{id}", { params: { path: { id: this.id } } }))).table;
    const isSeated = this.table.value.seats.some(({ faction }) => faction === viewpoint);
    const as = isSeated ? viewpoint : "all";
    const log = await this.source.fetchLog(this.id, as);
    this.logsByViewpoint.set(as, log);
    this.turns.value = listBookmarks(log);
    this.lastStep.value = this.source.getLastStep(this.table.value, log);
    await this.seek(Math.trunc(step) || 0, as);
  }

  /** Displays `step` from `viewpoint`. Of the calls made during a load, only the last is fetched. */
  async seek(step: number, viewpoint = this.viewpoint.value) {
    batch(() => {
      this.step.value = Math.max(0, Math.min(step, this.lastStep.value));
      this.viewpoint.value = viewpoint;
    });
    if (this.isLoading) return;
    this.isLoading = true;
    try {
      for (let loadedKey = ""; loadedKey !== `${this.step} ${this.viewpoint}`;) {
        loadedKey = `${this.step} ${this.viewpoint}`;
        await this.loadSnapshot(this.step.value, this.viewpoint.value);
      }
    } finally {
      this.isLoading = false;
    }
  }

  private async loadSnapshot(step: number, as: string) {
    const log = this.logsByViewpoint.get(as) ?? (await this.source.fetchLog(this.id, as));
    this.logsByViewpoint.set(as, log);
    const view = await this.source.fetchView(this.id, step, as);
    const lines = log.filter((line) => line.step <= step);
    this.snapshot.value = {
      step,
      view: { ...view, offers: [] },
      lines: as === "all" ? lines.map(prefixRecipient) : lines,
    };
  }

  /** Returns the nearest step at which a phase starts, after (`direction` 1) or before (-1) the current step. */
  findPhaseStart(direction: 1 | -1) {
    const phaseStarts = (this.logsByViewpoint.get(this.viewpoint.value) ?? [])
      .filter(({ kind }) => kind === "phase")
      .map(({ step }) => step);
    const currentStep = this.step.value;
    return direction > 0
      ? (phaseStarts.find((step) => step > currentStep) ?? Infinity)
      : (phaseStarts.findLast((step) => step < currentStep) ?? 0);
  }
}
