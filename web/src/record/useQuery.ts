import { useEffect, useState } from "preact/hooks";
import { toRefusal } from "../api/apiError";
import type { Refusal } from "../api/types";

interface QueryState<T> {
  data?: T;
  failure?: Refusal;
}

/**
 * Calls `load` whenever `dependencies` change, and returns the outcome of the latest call. The previous data stays
 * until then.
 */
export function useQuery<T>(load: () => Promise<T>, dependencies: unknown[]) {
  const [state, setState] = useState<QueryState<T>>({});
  useEffect(() => {
    let isLatest = true;
    load().then(
      (data) => isLatest && setState({ data }),
      (error) => isLatest && setState({ failure: toRefusal(error) }),
    );
    return () => {
      isLatest = false;
    };
  }, dependencies);
  return state;
}
