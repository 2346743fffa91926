import createClient from "openapi-fetch";
import { ApiError } from "./apiError";
import type { paths } from "./schema";

export const api = createClient<paths>();

interface ApiResult<T> {
  data?: T;
  error?: { detail?: string; rule?: string };
  response: Response;
}

/** Returns the response body. Throws an ApiError on an error status or a network failure. */
export async function unwrapResponse<T>(request: Promise<ApiResult<T>>): Promise<T> {
  const { data, error, response } = await request.catch(() => {
    throw new ApiError("The server cannot be reached.");
  });
  const { ok, status } = response;
  if (!ok) throw new ApiError(error?.detail ?? `The server cannot answer now (error ${status}).`, status, error?.rule);
  return data as T;
}

const sleep = (durationMs: number) => new Promise((resolve) => setTimeout(resolve, durationMs));

/** Returns the delay before retry number `attempt`: exponential backoff with jitter, capped at about 3 s. */
export const getBackoffMs = (attempt: number) => Math.min(3000, 200 * 2 ** attempt) * (0.75 + Math.random() / 2);

/** The retry limit for each HTTP status. A 500 may follow a stored command or be permanent, so its limit is low. */
const maxRetriesByStatus: Record<number, number> = { 0: 20, 500: 2, 502: 20, 503: 20, 504: 20 };
const attemptTimeoutMs = 10_000;

/**
 * Sends a request and retries transient failures. All attempts share one Idempotency-Key, so the server does not
 * repeat a command whose response was lost.
 */
export async function sendWithRetry<T>(
  send: (init: { headers: HeadersInit; signal: AbortSignal }) => Promise<ApiResult<T>>,
) {
  // crypto.randomUUID is unavailable over plain HTTP.
  const headers = { "Idempotency-Key": crypto.getRandomValues(new Uint32Array(4)).join("-") };
  for (let attempt = 0; ; attempt++) {
    try {
      return await unwrapResponse(send({ headers, signal: AbortSignal.timeout(attemptTimeoutMs) }));
    } catch (error) {
      if (!(error instanceof ApiError) || attempt >= (maxRetriesByStatus[error.status] ?? 0)) throw error;
      await sleep(getBackoffMs(attempt));
    }
  }
}
