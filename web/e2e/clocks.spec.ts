import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { expect, type Page } from "@playwright/test";
import { callApi, desktop, fetchUpdate, getTableApiPath, phone, saveScreenshot, test } from "./fixtures";
import { createProfile } from "./profiles";
import { TestServer } from "./server";
import {
  advanceTime,
  countLogEvents,
  getButton,
  getChatLog,
  markupText,
  openMenu,
  openTab,
  playMove,
  sendCommand,
  skipToDecision,
  slowClock,
  startGame,
  startGameAtPosition,
} from "./table";

/** A test with its own server, whose webhook is a mock that records each message in `posts`. */
const webhookTest = test.extend<{ webhookServer: { server: TestServer; posts: string[] } }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's dependencies from this pattern
  webhookServer: async ({}, use) => {
    const posts: string[] = [];
    const webhook = createServer(async (request, response) => {
      posts.push(JSON.parse(await text(request)).content);
      response.end();
    }).listen(0, "127.0.0.1");
    await once(webhook, "listening");
    const server = new TestServer(["--webhook", `http://127.0.0.1:${(webhook.address() as AddressInfo).port}`]);
    await server.start();
    await use({ server, posts });
    await server.dispose();
    webhook.close();
  },
});

const getVotePanel = (page: Page) => page.getByRole("region", { name: "Vote" });

/** Sets the move timer to one second and waits until every seat has timed out, which pauses the game. */
async function waitForAllTimeouts([proposer, ...voters]: [Page, ...Page[]]) {
  await sendCommand(proposer, "motions", { clock: { ...slowClock, pace: "live", move_seconds: 1 } });
  for (const page of voters) await getButton(page, "Agree").click();
  await expect(proposer.getByText("The game is paused")).toBeVisible({ timeout: 60_000 });
}

async function proposeMotion(page: Page, player: string, motion: string) {
  await openMenu(page);
  await page
    .getByRole("list", { name: "Players" })
    .getByRole("listitem")
    .filter({ hasText: player })
    .getByRole("button", { name: motion })
    .click();
}

test("a table pauses, changes its pace, and calls the player that it waits for", async ({ openUserPage }) => {
  const [baron, emperor] = [await openUserPage(), await openUserPage(phone)];
  await startGame([baron, emperor]);
  await baron.evaluate(() => {
    OscillatorNode.prototype.start = () => document.body.setAttribute("data-sound-played", "");
    OscillatorNode.prototype.stop = () => {};
  });
  await getButton(baron, "Turn sound on").click();
  await skipToDecision("keep-traitor", [baron, emperor]);
  await openMenu(baron);
  await getButton(baron, "Pause the game").click();
  await saveScreenshot(emperor, "paused");
  await getButton(emperor, "Resume").click();
  await openMenu(emperor, "Change the pace");
  await getButton(emperor, "Over days").click();
  await saveScreenshot(emperor, "pace");
  await baron.evaluate(() => document.body.removeAttribute("data-sound-played"));
  await expect(baron).not.toHaveTitle(/Your turn/);
  await getButton(emperor, "Propose this pace").click();
  await expect(baron).toHaveTitle(/Your turn/);
  await expect(baron.locator("body")).toHaveAttribute("data-sound-played");
  await getButton(baron, "Agree").click();
  await expect(baron.getByRole("timer")).toHaveText(/2[34] h/);
  await openMenu(baron);
  await expect(baron.getByRole("list", { name: "Players" })).toContainText("bank 3 d");
});

test("autopilot answers an open window", async ({ openUserPage, server }) => {
  const [baron, emperor] = [await openUserPage(), await openUserPage()];
  await startGameAtPosition(
    server,
    [baron, emperor],
    { phase: "bidding" },
    { harkonnen: { spice: 9, hand: ["karama"] }, emperor: {} },
    { clock: slowClock },
  );
  await skipToDecision("bids", [baron]);
  // A bid order would also pass the payment window, so the bid is played directly.
  await playMove(baron, { do: "bid", amount: 1 });
  await sendCommand(emperor, "orders", { kind: "pass" });
  await expect(baron.getByRole("status", { name: "Prompt" })).toContainText("You may react");
  await openMenu(baron);
  await baron.getByLabel("Autopilot").selectOption("easy");
  await expect.poll(() => countLogEvents(emperor, "bought")).toBeGreaterThan(0);
  await getButton(baron, "Take it back").click();
  await expect(baron.getByText("A bot is playing your seat")).toBeHidden();
});

test("time runs out, a vote gives the seat to a bot, and its owner takes it back", { tag: "@long" }, async ({
  openUserPage,
}) => {
  const [baron, emperor, guild] = [await openUserPage(), await openUserPage(phone), await openUserPage()];
  await startGame([baron, emperor, guild]);
  await waitForAllTimeouts([baron, emperor, guild]);
  await openTab(baron, "Chat");
  await expect(getChatLog(baron)).toContainText(`${markupText} ran out of time, and the default move was played.`);
  await proposeMotion(baron, markupText, "Give to a bot");
  await getButton(guild, "Agree").click();
  await expect(emperor.getByText("A bot is playing your seat")).toBeVisible();
  await saveScreenshot(emperor, "replaced");
  await getButton(emperor, "Take it back").click();
  await expect(getChatLog(baron)).toContainText(`${markupText} takes the seat back.`);
});

webhookTest(
  "a majority opens an absent seat, which the host alone cannot, and the webhook names who is awaited",
  { tag: "@long" },
  async ({ openUserPage, webhookServer }) => {
    const { posts, server } = webhookServer;
    const openVisitorPage = (device: object = desktop) => openUserPage({ ...device, baseURL: server.url });
    const [baron, emperor, guild, newcomer] = [
      await openVisitorPage(),
      await openVisitorPage(phone),
      await openVisitorPage(),
      await openVisitorPage(phone),
    ];
    await startGame([baron, emperor, guild], { public: true, announce: true, name: "Sietch <@everyone>" });
    await waitForAllTimeouts([baron, emperor, guild]);
    await proposeMotion(baron, markupText, "Give to a bot");
    await getButton(guild, "Agree").click();
    await expect(emperor.getByText("A bot is playing your seat")).toBeVisible();
    await sendCommand(baron, "motions", { clock: { ...slowClock, pace: "live", move_seconds: 0 } });
    await getButton(guild, "Agree").click();
    await expect.poll(async () => (await fetchUpdate(baron)).table.settings.clock.move_seconds).toBe(0);
    await getButton(baron, "Resume").click();

    await proposeMotion(baron, markupText, "Open the seat");
    await expect(getVotePanel(emperor)).toContainText("Whoever takes it sees its secrets");
    for (const page of [emperor, guild]) await saveScreenshot(page, "seat-vote");
    expect(
      (await newcomer.request.post(`${getTableApiPath(baron)}/join`, { data: { name: "Baron's twin" } })).status(),
    ).toBe(409);
    await getButton(emperor, "I am here").click();
    await expect(getVotePanel(baron)).toBeHidden();

    // The seat's owner has 60 seconds to object, and the webhook is delayed by 30 seconds.
    await proposeMotion(baron, markupText, "Open the seat");
    await getButton(guild, "Agree").click();
    await expect.poll(async () => (await fetchUpdate(baron)).table.vote?.agreed).toBe(2);
    await advanceTime(server, baron, 60);
    await expect(getVotePanel(baron)).toBeHidden({ timeout: 20_000 });
    await expect.poll(() => posts[0]).toMatch(/^\*\*Sietch \\<\\@everyone\\>\*\* · The table is waiting for /);
    await newcomer.goto("/");
    await newcomer.getByRole("link", { name: /Sietch.*1 seat free/ }).click();
    await newcomer.getByLabel("Your name").fill("Irulan");
    await saveScreenshot(newcomer, "open-seat");
    await getButton(newcomer, "Take the seat").click();
    await expect.poll(async () => (await fetchUpdate(newcomer)).table.you?.faction).toBe("emperor");
    expect((await fetchUpdate(emperor)).table.you).toBeUndefined();
    const { factions = {} } = (await fetchUpdate(baron)).game ?? {};
    expect(Object.keys(factions).filter((faction) => factions[faction]?.shield)).toEqual(["harkonnen"]);
  },
);

test("a device subscribes to notices, and shows one as text", async ({ openUserPage, server }) => {
  const [host, friend] = [await openUserPage({ ...desktop, permissions: ["notifications"] }), await openUserPage()];
  // Stub the browser's push service with an endpoint on the test server.
  await host.addInitScript(
    (endpoint) => {
      Notification.requestPermission = async () => "granted";
      Object.defineProperty(Notification, "permission", { value: "granted" });
      const toJSON = () => ({ endpoint, keys: { p256dh: "key", auth: "secret" } });
      PushManager.prototype.subscribe = async () => ({ toJSON }) as unknown as PushSubscription;
    },
    server.url.replace("http", "https"),
  );
  await startGame([host, friend]);
  await openMenu(host, "Notifications");
  for (const checked of [true, false]) {
    await host.getByLabel("Notify this device").click();
    await expect.poll(async () => !!(await fetchUpdate(host)).table.you?.push).toBe(checked);
    await expect(host.getByLabel("Notify this device")).toBeChecked({ checked });
  }
  await saveScreenshot(host, "notifications");

  const worker = host.context().serviceWorkers()[0] ?? (await host.context().waitForEvent("serviceworker"));
  const actualNotification = await worker.evaluate(`new Promise((resolve) => {
    registration.showNotification = async (title, { body, data }) => resolve([title, body, data]);
    const event = new PushEvent("push", { data: ${JSON.stringify(JSON.stringify({ title: markupText, body: "Your turn", url: "/t/x" }))} });
    dispatchEvent(Object.assign(event, { waitUntil() {} }));
  })`);
  expect(actualNotification).toEqual([markupText, "Your turn", "/t/x"]);

  await host.goto("/"); // a table's page would reload when the profile is created
  await createProfile(host, "Baron");
  await host.goto("/profile");
  await host.getByLabel("Notify this device when any of my games").click();
  await expect.poll(async () => (await callApi<{ push?: boolean }>(host, "/api/profile/contact")).push).toBe(true);
});
