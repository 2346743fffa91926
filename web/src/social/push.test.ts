import { afterEach, expect, test, vi } from "vitest";
import workerSource from "../../public/sw.js?raw";
import { sendTableCommand } from "../table/commands";
import type { TableConnection } from "../table/connection";
import { createSeatSaver, enablePush, renewPush } from "./push";

vi.mock("../table/commands", () => ({ sendTableCommand: vi.fn() }));
vi.mock("../api/about", () => ({ getServerInfo: vi.fn() }));
afterEach(() => vi.unstubAllGlobals());

const [oldKey, newKey] = ["AAAA", "-_-_AQ"];
const connection = {} as TableConnection;
const origin = "https://dune.example";
const getExpectedBody = (endpoint: string) => ({ subscription: { endpoint, p256dh: "p", auth: "a", site: origin } });

/** A PushManager that, as the Push API requires, rejects a second key until the first is unsubscribed. */
function createPushManager(initialKey?: string) {
  let currentKey = initialKey;
  let subscriptionNumber = 1;
  const createSubscription = (key: string) => ({
    options: {
      applicationServerKey: Uint8Array.from(atob(key.replaceAll("-", "+").replaceAll("_", "/")), (character) =>
        character.charCodeAt(0),
      ).buffer,
    },
    toJSON: () => ({ endpoint: `endpoint-${subscriptionNumber}`, keys: { p256dh: "p", auth: "a" } }),
    async unsubscribe() {
      currentKey = undefined;
      subscriptionNumber++;
    },
  });
  return {
    getSubscription: async () => (currentKey ? createSubscription(currentKey) : null),
    async subscribe({ applicationServerKey }: { applicationServerKey: string }) {
      if (currentKey && currentKey !== applicationServerKey) throw new Error("InvalidStateError");
      currentKey = applicationServerKey;
      return createSubscription(currentKey);
    },
  };
}

function stubBrowser(subscribedKey: string, permission = "granted") {
  const ready = Promise.resolve({ pushManager: createPushManager(subscribedKey) });
  vi.stubGlobal("navigator", { serviceWorker: { register: () => ready, ready } });
  vi.stubGlobal("Notification", { permission, requestPermission: async () => permission });
  vi.stubGlobal("location", { origin });
}

test.each([enablePush, renewPush])("%o replaces a subscription only if its key differs", async (subscribe) => {
  for (const [subscribedKey, expectedEndpoint] of [
    [oldKey, "endpoint-2"],
    [newKey, "endpoint-1"],
  ] as const) {
    stubBrowser(subscribedKey);
    await subscribe(createSeatSaver(connection), newKey);
    expect(sendTableCommand).toHaveBeenLastCalledWith(connection, "push", getExpectedBody(expectedEndpoint));
  }
});

test("renewPush switches push off after permission was revoked", async () => {
  stubBrowser(newKey, "denied");
  await renewPush(createSeatSaver(connection), newKey);
  expect(sendTableCommand).toHaveBeenLastCalledWith(connection, "push", {});
});

test.each([true, false])(
  "pushsubscriptionchange updates the profile and tables (newSubscription: %s)",
  async (isGiven) => {
    const responses: Record<string, object> = {
      "/api/server": { push_key: newKey },
      "/api/tables": { mine: ["damaged", "on", "off"].map((id) => ({ id, status: "playing" })) },
      "/api/profile/contact": { push: true },
      "/api/tables/on": { table: { you: { push: true } } },
      "/api/tables/off": { table: { you: {} } },
    };
    const posts: unknown[] = [];
    const fetchMock = async (path: string, init?: { body: string }) => {
      if (init) posts.push([path, JSON.parse(init.body)]);
      return Response.json(responses[path] ?? {}, { status: responses[path] ? 200 : 500 });
    };
    const listeners = new Map<string, (event: object) => Promise<void>>();
    const pushManager = createPushManager(isGiven ? newKey : undefined);
    const scope = {
      addEventListener: listeners.set.bind(listeners),
      registration: { pushManager },
      location: { origin },
    };
    new Function("self", "fetch", workerSource)(scope, fetchMock);

    const newSubscription = await pushManager.getSubscription();
    await listeners.get("pushsubscriptionchange")?.({ newSubscription, waitUntil: (task: Promise<void>) => task });
    const expectedPaths = ["/api/profile/push", "/api/tables/on/push"];
    expect(posts).toEqual(expectedPaths.map((path) => [path, getExpectedBody("endpoint-1")]));
  },
);
