import { signal } from "@preact/signals";
import { api, unwrapResponse } from "./client";
import type { About } from "./types";

const serverInfo = signal<About | undefined>(undefined);
let isRequested = false;

/** Returns the server's configuration, or undefined until it has loaded. The first call starts the request. */
export function getServerInfo() {
  if (!isRequested) {
    isRequested = true;
    unwrapResponse(api.GET("/api/server")).then(
      (response) => {
        serverInfo.value = response;
      },
      () => {
        isRequested = false;
      },
    );
  }
  return serverInfo.value;
}
