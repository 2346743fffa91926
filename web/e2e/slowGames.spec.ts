import { expect, type Page } from "@playwright/test";
import {
  test as base,
  closeDialogWithEscape,
  desktop,
  expectAccessible,
  fetchUpdate,
  phone,
  saveScreenshot,
} from "./fixtures";
import { SmtpMock, WebhookMock } from "./noticeMocks";
import { createProfile } from "./profiles";
import { TestServer } from "./server";
import {
  createGame,
  getButton,
  getChatLog,
  markupText,
  openMenu,
  openTab,
  sendChatMessage,
  sendCommand,
  slowClock,
  startGame,
} from "./table";

/** A server of its own that may mail, and post to, the mocks. */
const test = base.extend<{ mocked: { baseURL: string; smtp: SmtpMock; webhook: WebhookMock } }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's dependencies from this pattern
  mocked: async ({}, use) => {
    const [smtp, webhook] = [new SmtpMock(), new WebhookMock()];
    await Promise.all([smtp.start(), webhook.start()]);
    const mailFlags = ["--smtp", `smtp://${smtp.address}`, "--mail-from", "table@dune.example"];
    const server = new TestServer([...mailFlags, "--webhook-allow", webhook.address]);
    await server.start();
    await use({ baseURL: server.url, smtp, webhook });
    await server.dispose();
    for (const mock of [smtp, webhook]) mock.stop();
  },
});

const discordUserId = "123456789012345678";
const getMarks = (page: Page) => page.locator(".map-mark");
const getNotepad = (page: Page) => page.getByLabel("Your notepad");

test("a group chats and marks the map unseen by others, and a notepad follows its seat", async ({ openUserPage }) => {
  const [baron, emperor, guild] = [await openUserPage(), await openUserPage(phone), await openUserPage()];
  await startGame([baron, emperor, guild], { clock: slowClock });
  const visitor = await openUserPage();
  await visitor.goto(baron.url());
  for (const page of [baron, emperor, guild]) await openTab(page, "Chat");

  await baron.getByLabel("Send to").selectOption("group");
  for (const name of [markupText, "إدريك Edric"]) await getButton(baron, name).click();
  await sendChatMessage(baron, "All three of us");
  await expect(getChatLog(guild)).toContainText("you All three of us");
  await getButton(emperor, "Reply to all").tap();
  await getButton(emperor, "Ping…").tap();
  await emperor.locator('.place.legal[data-place="polar-sink"]').tap();
  for (const page of [baron, emperor, guild]) await expect(getMarks(page)).toHaveText(/points to Polar Sink/);

  await guild.getByLabel("Send to").selectOption({ label: markupText });
  await getButton(guild, "Arrow…").press("Enter");
  for (const territoryName of ["Carthag", "Tuek"]) {
    await expect(guild.getByLabel(/^Arrow from/)).toBeFocused();
    await guild.keyboard.type(territoryName);
    await guild.keyboard.press("Tab");
    await guild.keyboard.press("Enter");
  }
  await expect(getMarks(emperor).last()).toHaveText(/points from Carthag to Tuek/);
  for (const page of [guild, emperor]) await saveScreenshot(page, "marks");
  await expectAccessible(emperor);
  await sendChatMessage(guild, "Only us two");
  await sendCommand(guild, "chat", { text: "Good luck, everyone" });
  await openTab(visitor, "Chat");
  for (const page of [baron, visitor]) await expect(getChatLog(page)).toContainText("Good luck");
  await expect(getChatLog(baron)).not.toContainText("Carthag");
  await expect(getMarks(baron).filter({ hasText: "Carthag" })).toHaveCount(0);
  await expect(
    getChatLog(visitor)
      .getByRole("listitem")
      .filter({ hasText: /three of us|Polar Sink/ }),
  ).toHaveCount(0);
  await expect(getMarks(visitor)).toHaveCount(0);

  await openTab(emperor, "Notes");
  await getNotepad(emperor).fill("The Baron bluffs");
  await expect(emperor.getByText("Saved", { exact: true })).toBeVisible();
  await saveScreenshot(emperor, "notepad");
  const { secret } = (await sendCommand(emperor, "links", { kind: "recovery" })) as { secret: string };
  await sendCommand(visitor, "claim", { secret });
  await visitor.reload();
  for (const page of [visitor, baron]) await openTab(page, "Notes");
  await expect(getNotepad(visitor)).toHaveValue("The Baron bluffs");
  await expect(getNotepad(baron)).toBeEnabled();
  await expect(getNotepad(baron)).toHaveValue("");
  // Both devices edit the same revision.
  await getNotepad(visitor).fill("The Baron bluffs\nFrom the laptop");
  await sendCommand(emperor, "notepad", { text: "From the phone" });
  await expect(getNotepad(emperor)).toHaveValue(/From the phone.*From the laptop/s);
});

test("the table sees a sleeper and a holiday, and a button leads to the next game", async ({ openUserPage }) => {
  const [baron, emperor] = [await openUserPage(), await openUserPage({ ...phone, timezoneId: "Asia/Tokyo" })];
  const firstGamePath = await createGame([baron, emperor], { clock: slowClock });
  await createProfile(emperor, "Shaddam");
  await startGame([baron, emperor], { clock: slowClock });
  const formatInTokyo = (hourOffset: number) =>
    new Date(Date.now() + (9 + hourOffset) * 3_600_000).toISOString().split(/T|:\d\d\./) as [string, string];

  await openMenu(emperor, "Sleep and holidays");
  await emperor.getByLabel("Asleep from").fill(formatInTokyo(-1)[1]);
  await emperor.getByLabel("Until", { exact: true }).fill(formatInTokyo(12)[1]);
  await getButton(emperor, "Set sleeping hours").tap();
  await expect(emperor.getByRole("dialog")).toContainText("must last from a minute to 12 hours");
  await emperor.getByLabel("Until", { exact: true }).fill(formatInTokyo(7)[1]);
  await getButton(emperor, "Set sleeping hours").tap();
  await expect(baron.getByText(/is asleep until/)).toBeVisible();
  await expect(getButton(baron, /^Nudge/)).toHaveCount(0);
  await saveScreenshot(baron, "asleep");

  await emperor.getByLabel("Last day").fill(formatInTokyo(72)[0]);
  await getButton(emperor, "Plan a holiday").tap();
  await expect(emperor.getByRole("dialog")).toContainText(/You have 2[67] days left/);
  await expectAccessible(emperor);
  await saveScreenshot(emperor, "availability");
  await closeDialogWithEscape(emperor);
  await baron.goto(firstGamePath);
  await expect(baron.getByText(/is on holiday until/)).toBeVisible();

  await saveScreenshot(emperor, "next-game");
  await emperor.getByRole("link", { name: "Next game where it is my turn (1)" }).tap();
  await expect(emperor).toHaveURL(firstGamePath);
  await expect(emperor.getByText(/You are on holiday until/)).toBeVisible();
});

test("nudges arrive by mail and webhook, whose failures and hangs delay nothing", { tag: "@long" }, async ({
  openUserPage,
  mocked,
}) => {
  const { baseURL, smtp, webhook } = mocked;
  const [baron, emperor] = [await openUserPage({ ...desktop, baseURL }), await openUserPage({ ...desktop, baseURL })];
  await createProfile(emperor, "Shaddam");
  await emperor.goto("/profile");
  await emperor.getByLabel("Your Discord user ID").fill(discordUserId);
  await getButton(emperor, "Mention me").click();
  smtp.behavior = "fail";
  await emperor.getByLabel("Your mail address").fill("shaddam@kaitain.example");
  await getButton(emperor, "Send a link").click();
  await expect(emperor.getByText("The mail could not be sent.")).toBeVisible();
  smtp.behavior = "accept";
  await getButton(emperor, "Send a link").click();
  await expect(emperor.getByText("To confirm shaddam@kaitain.example")).toBeVisible();
  await expectAccessible(emperor);
  await emperor.getByRole("region", { name: "Notifications" }).scrollIntoViewIfNeeded();
  await saveScreenshot(emperor, "contact");
  await emperor.goto(smtp.received.pop()?.match(/http\S+#confirm=\S+/)?.[0] ?? "");
  await getButton(emperor, "Confirm my address").click();
  await expect(emperor.getByText("Your address is confirmed.")).toBeVisible();

  await startGame([baron, emperor], { clock: slowClock });
  await openMenu(baron, "Notifications");
  await baron.getByLabel("Webhook address").fill(`http://${smtp.address}/hook`);
  await getButton(baron, "Set the webhook").click();
  await expect(baron.getByRole("dialog")).toContainText("must be at a public address");
  webhook.behavior = "fail";
  await baron.getByLabel("Webhook address").fill(`http://${webhook.address}/secret-hook`);
  await getButton(baron, "Set the webhook").click();
  await expect.poll(() => webhook.requestCounts.fail).toBeGreaterThan(0);
  webhook.behavior = "accept";
  await expect(getButton(baron, "Remove the webhook")).toBeVisible();
  expect(JSON.stringify(await fetchUpdate(baron))).not.toContain("secret-hook");
  await saveScreenshot(baron, "webhook");
  await closeDialogWithEscape(baron);

  await getButton(baron, /^Nudge/).click();
  await expect(emperor.locator(".toast")).toContainText("Baron nudges");
  await expect(getButton(baron, /^Nudge/)).toHaveCount(0);
  const findPost = (text: string) => webhook.received.find(({ content }) => content.includes(text));
  await expect.poll(() => findPost("will say here")?.allowed_mentions).toEqual({ parse: [] });
  await expect.poll(() => findPost("nudges")?.allowed_mentions).toEqual({ parse: [], users: [discordUserId] });
  await expect.poll(() => smtp.received[0]).toContain(baron.url());
  const unsubscribeUrl = smtp.received[0]?.match(/List-Unsubscribe: <(\S+)>/)?.[1] ?? "";

  smtp.behavior = webhook.behavior = "hang";
  await startGame([baron, emperor], { clock: slowClock });
  await sendCommand(baron, "webhook", { url: `http://${webhook.address}/secret-hook` });
  await getButton(baron, /^Nudge/).click();
  await expect.poll(() => Math.min(smtp.requestCounts.hang, webhook.requestCounts.hang)).toBeGreaterThan(0);
  await sendCommand(baron, "chat", { text: "Still here" });
  await openTab(emperor, "Chat");
  await expect(getChatLog(emperor)).toContainText("Still here");

  await baron.goto(unsubscribeUrl);
  await expect(getButton(baron, "Stop the mails")).toBeVisible();
  await emperor.goto("/profile");
  await expect(emperor.getByText("send their notices to shaddam@kaitain.example")).toBeVisible();
  const oneClickBody = new URLSearchParams({ "List-Unsubscribe": "One-Click" });
  expect((await fetch(unsubscribeUrl, { method: "POST", body: oneClickBody })).status).toBe(204);
  await emperor.reload();
  await expect(emperor.getByText("can send their notices by mail")).toBeVisible();
});
