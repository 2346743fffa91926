import { expect } from "@playwright/test";
import { createTable, disableDelays, expectAccessible, fetchUpdate, phone, saveScreenshot, test } from "./fixtures";
import { clickUntil, gameEnd, RandomClicker } from "./randomClicker";

test("two people and four bots play to the end, through a crash of the server", async ({ openUserPage, server }) => {
  const [paul, chani] = [await openUserPage(), await openUserPage(phone)];
  await createTable(paul);
  await disableDelays(paul);
  await paul.getByLabel("Your faction").selectOption("atreides");
  await chani.goto(await paul.getByLabel("Send friends this link").inputValue());
  await chani.getByLabel("Your name").fill("<i>Chani</i>");
  await chani.getByRole("button", { name: "Take a seat" }).click();
  await chani.getByLabel("Your faction").selectOption("fremen");
  await chani.getByRole("button", { name: "I am ready" }).click();
  await expect(paul.getByText("<i>Chani</i> ready")).toBeVisible();
  for (const page of [paul, chani]) await saveScreenshot(page, "lobby");
  await paul.getByRole("button", { name: "Start the game" }).click();

  const clickers = [new RandomClicker(paul), new RandomClicker(chani)];
  await clickUntil("movement", ...clickers);
  const updateBeforeCrash = await fetchUpdate(paul);
  await server.kill();
  for (const page of [paul, chani]) await expect(page.getByText("Connection lost")).toBeVisible();
  await server.start();
  for (const page of [paul, chani]) await expect(page.getByText("Connection lost")).toBeHidden();
  expect((await fetchUpdate(paul)).log.slice(0, updateBeforeCrash.log.length)).toEqual(updateBeforeCrash.log);

  await clickUntil(gameEnd, ...clickers);
  for (const page of [paul, chani]) {
    await expect(page.getByRole("dialog")).toContainText("win the game");
    await expect(page.getByRole("img", { name: /by turn/ })).toHaveCount(3);
    await saveScreenshot(page, "ending");
  }
  await expectAccessible(paul);
  expect(clickers.flatMap(({ playedVerbs: played }) => [...played])).toEqual(
    expect.arrayContaining(["keep-traitor", "ship"]),
  );
});
