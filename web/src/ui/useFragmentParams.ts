import { useLayoutEffect, useState } from "preact/hooks";

/** Returns the parameters in the URL fragment, and a function that clears the fragment. */
export function useFragmentParams() {
  const [hash, setHash] = useState(location.hash);
  useLayoutEffect(() => {
    const onHashChange = () => setHash(location.hash);
    addEventListener("hashchange", onHashChange);
    return () => removeEventListener("hashchange", onHashChange);
  }, []);
  const clearFragment = () => {
    history.replaceState(null, "", location.pathname);
    setHash("");
  };
  return [new URLSearchParams(hash.slice(1)), clearFragment] as const;
}
