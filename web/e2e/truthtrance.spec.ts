import { expect } from "@playwright/test";
import { expectAccessible, fetchUpdate, phone, saveScreenshot, test } from "./fixtures";
import { skipToDecision, startGame } from "./table";
import { singleTap } from "./tap";

test("a compound claim is built as a sentence, and binds whoever makes it", async ({ openUserPage }) => {
  const [baron, emperor] = [await openUserPage(phone), await openUserPage()];
  await startGame([baron, emperor]);
  await skipToDecision("bids", [baron, emperor]);
  await singleTap(baron.getByText("Deals and other actions"));
  await singleTap(baron.getByRole("button", { name: "Make a binding promise" }));
  const form = baron.getByRole("form", { name: "Make a binding promise" });
  await form.getByLabel("Detail").selectOption({ label: "Sietch Tabr" });
  await form.getByLabel("Number").fill("2");
  await singleTap(form.getByRole("button", { name: "+ or" }));
  await form.getByLabel("Subject").last().selectOption({ label: "you will dial" });
  await expect(form.getByRole("alert")).toContainText("both a shipment and a battle plan");
  await form.getByLabel("Subject").last().selectOption({ label: "you will ship" });
  await form.getByLabel("Detail").last().selectOption({ label: "Polar Sink" });
  await singleTap(form.getByRole("button", { name: "Yes" }));
  await saveScreenshot(baron, "claim");
  await expectAccessible(baron);
  await singleTap(form.locator("[type=submit]"));

  const expectedText = "you will ship at least 2 to Sietch Tabr or you will ship at least 1 to Polar Sink";
  await expect(emperor.getByRole("list", { name: "Promises" })).toContainText(expectedText);
  await expect(baron.getByRole("list", { name: "Promises" })).toContainText("One way to keep your word: ship");
  await expect(emperor.getByText("One way to keep")).toBeHidden();

  while ((await skipToDecision("turn", [baron, emperor])) !== baron) {
    await emperor.getByRole("button", { name: "End your turn" }).click();
    await expect(emperor.getByRole("button", { name: "End your turn" })).toBeHidden();
  }
  await singleTap(baron.getByRole("button", { name: "Fill it in" }));
  await singleTap(baron.locator("form.move [type=submit]"));
  await expect.poll(async () => (await fetchUpdate(baron)).game?.truths?.[0]?.promise).toBe("fulfilled");
});
