import { useLayoutEffect } from "preact/hooks";

/** Safari throws after 100 history updates in 10 s. */
const debounceMs = 150;

export const getQueryParameter = (name: string) => new URLSearchParams(location.search).get(name) ?? "";

/** Returns the query string of the non-empty `parameters`. */
export const formatQuery = (parameters: Record<string, string>) =>
  `${new URLSearchParams(Object.entries(parameters).filter(([, value]) => value))}`;

/** Keeps the URL's query equal to the non-empty `parameters`, without adding history entries. */
export function useUrlQuery(parameters: Record<string, string>) {
  const query = formatQuery(parameters);
  useLayoutEffect(() => {
    const url = new URL(location.href);
    url.search = query;
    const replaceUrl = () => location.pathname === url.pathname && history.replaceState(history.state, "", url);
    const timer = setTimeout(replaceUrl, debounceMs);
    return () => clearTimeout(timer);
  }, [query]);
}
