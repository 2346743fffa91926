import type { Refusal } from "./types";

/** A failed API request. `status` is the HTTP status, or 0 for a network failure. */
export class ApiError extends Error {
  constructor(
    message: string,
    readonly status = 0,
    readonly rule = "",
  ) {
    super(message);
  }
}

/** Converts a thrown value to the message and rule ID that the player sees. */
export function toRefusal(error: unknown): Refusal {
  return {
    text: error instanceof Error ? error.message : `${error}`,
    rule: error instanceof ApiError ? error.rule : "",
  };
}
