import { setTimeout as sleep } from "node:timers/promises";
import type { Locator, Page } from "@playwright/test";

/** Slightly more than the 500 ms within which the client ignores a second tap at the same point. */
const doubleTapIntervalMs = 550;
const doubleTapTimers = new WeakMap<Page, Promise<void>>();

/** Taps `locator` late enough after the page's previous `singleTap` that the two are not a double tap. */
export async function singleTap(locator: Locator) {
  await doubleTapTimers.get(locator.page());
  await locator.tap();
  doubleTapTimers.set(locator.page(), sleep(doubleTapIntervalMs));
}
