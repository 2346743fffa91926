import "./theme/theme.css";
import "./theme/buttons.css";
import "./theme/shared.css";
import { render } from "preact";
import { App } from "./shell/App";
import { installClickGuard } from "./ui/clickGuard";

// A server upgrade removes the old client's lazily loaded chunks, so reload if the server is reachable.
addEventListener("vite:preloadError", async () => {
  const health = await fetch("/healthz").catch(() => undefined);
  if (health?.ok) location.reload();
});

installClickGuard();
render(<App />, document.body);
