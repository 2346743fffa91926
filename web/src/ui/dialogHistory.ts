import { useLayoutEffect } from "preact/hooks";

// Dialogs share one extra history entry, so that Back closes a dialog and does not leave the page.
// The entry outlives them: history.back() is asynchronous, and would cancel a navigation that follows a close.

/** The close functions of the open dialogs, topmost last. */
const openDialogs: (() => void)[] = [];
/** The URL when a dialog last opened. The entry beneath may have an older query. */
let currentUrl = "";

function pushDialogEntry() {
  currentUrl = location.href;
  if (history.state?.entry === "dialog") return;
  history.replaceState({ entry: "page" }, "");
  history.pushState({ entry: "dialog" }, "");
}

addEventListener("popstate", () => {
  if (history.state?.entry !== "page") return;
  const close = openDialogs.at(-1);
  history.replaceState(null, "", close && currentUrl);
  if (!close) return history.back();
  if (openDialogs.length > 1) pushDialogEntry();
  close();
});

/** Makes the browser's Back call `close` while the component is mounted. */
export function useCloseOnBack(close: () => void) {
  useLayoutEffect(() => {
    openDialogs.push(close);
    pushDialogEntry();
    return () => void openDialogs.splice(openDialogs.indexOf(close), 1);
  }, []);
}
