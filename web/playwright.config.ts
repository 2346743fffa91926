import { defineConfig } from "@playwright/test";
import { getLaunchOptions } from "./e2e/browser";

export default defineConfig({
  testDir: "e2e",
  globalSetup: "./e2e/build.ts",
  grepInvert: process.env.FULL ? [] : /@long/,
  workers: 2,
  timeout: 300_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: {
    actionTimeout: 15_000,
    screenshot: "only-on-failure",
    // The headless shell opens a browser context with about a tenth of the CPU time of the full browser.
    launchOptions: getLaunchOptions("chromium-headless-shell", "chromium"),
  },
});
