import { useRef, useState } from "preact/hooks";
import { toRefusal } from "../api/apiError";
import type { Refusal } from "../api/types";

/** Returns a function that runs a request, and the failure of the last request. */
export function useRequest() {
  const [failure, setFailure] = useState<Refusal>();
  async function runRequest(request: () => Promise<unknown>) {
    setFailure(undefined);
    await request().catch((error) => setFailure(toRefusal(error)));
  }
  return [runRequest, failure] as const;
}

/** Like useRequest, but ignores calls while a request is in flight. */
export function useExclusiveRequest() {
  const [runRequest, failure] = useRequest();
  const isRunning = useRef(false);
  async function runExclusiveRequest(request: () => Promise<unknown>) {
    if (isRunning.current) return;
    isRunning.current = true;
    await runRequest(request);
    isRunning.current = false;
  }
  return [runExclusiveRequest, failure] as const;
}
