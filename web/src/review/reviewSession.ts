import { signal } from "@preact/signals";
import { toRefusal } from "../api/apiError";
import { api, unwrapResponse } from "../api/client";
import type { Refusal, ReviewState } from "../api/types";

const pollIntervalMs = 700;

/** The review of one finished game, or its progress. */
export class ReviewSession {
  readonly state = signal<ReviewState | undefined>(undefined);
  readonly failure = signal<Refusal | undefined>(undefined);
  /** Whether the review's panel is displayed. The server is polled only then. */
  readonly isOpen = signal(false);
  private isLoading = false;

  constructor(private readonly id: string) {}

  /** Requests the review, and polls until it is done or has failed. */
  async load() {
    if (this.isLoading || this.state.value?.review) return;
    this.isLoading = true;
    this.failure.value = undefined;
    const init = { params: { path: { id: this.id } } };
    try {
      this.state.value = await unwrapResponse(api.POST("/api/tables/{id}/request-review", init));
      while (this.isOpen.value && ["queued", "running"].includes(this.state.value.status)) {
        await new Promise((resolve) => setTimeout(resolve, pollIntervalMs));
        this.state.value = await unwrapResponse(api.GET("/api/tables/{id}/review", init));
      }
    } catch (error) {
      this.failure.value = toRefusal(error);
    } finally {
      this.isLoading = false;
    }
  }

  /** Returns the mistake that was made from the position at `step`, while the panel is open. */
  findMistake(step: number) {
    return this.isOpen.value ? this.state.value?.review?.mistakes.find((mistake) => mistake.step === step) : undefined;
  }
}
