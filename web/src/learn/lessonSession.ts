import { computed, signal } from "@preact/signals";
import { ApiError } from "../api/apiError";
import { api, unwrapResponse } from "../api/client";
import type { LessonStep, Move, View } from "../api/types";
import type { Session } from "../game/session";
import { isSameValue } from "../move/resolve";

const getComparedArgument = (move: Move, name: string) =>
  move[name] === "reserves" || name === "way" ? undefined : move[name];

const isSameMove = (a: Move, b: Move) =>
  Object.keys({ ...a, ...b }).every((name) => isSameValue(getComparedArgument(a, name), getComparedArgument(b, name)));

/** The Session of a lesson. It accepts only the move that the current step expects. */
export class LessonSession implements Session {
  readonly step = signal<LessonStep | undefined>(undefined);
  /** Valid only after the first step has loaded. */
  readonly view = computed(() => {
    const { game, move } = this.step.value as LessonStep;
    return (move ? game : { ...game, prompt: undefined, offers: [] }) as View;
  });
  readonly events = computed(() => this.step.value?.log ?? []);
  readonly isInputNeeded = computed(() => !!this.step.value?.move);

  constructor(readonly id: string) {}

  private getStepParams = (step = this.step.peek()?.step ?? 0) => ({ path: { id: this.id, step } });

  async loadNextStep() {
    const params = this.getStepParams((this.step.peek()?.step ?? -1) + 1);
    this.step.value = await unwrapResponse(api.GET("/api/lessons/{id}/{step}", { params }));
  }

  fetchOptions(move: Move) {
    return unwrapResponse(
      api.POST("/api/lessons/{id}/{step}/options", { params: this.getStepParams(), body: { move } }),
    );
  }

  async playMove(move: Move) {
    const expectedMove = this.step.peek()?.move;
    if (!expectedMove || !isSameMove(move, expectedMove)) {
      throw new ApiError("That is allowed, but the lesson asks for something else. “Show me” fills it in.");
    }
    await this.loadNextStep();
  }
}
