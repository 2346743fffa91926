import { spawnSync } from "node:child_process";
import type { LaunchOptions } from "@playwright/test";

/** Returns the options that launch $CHROMIUM or, if it is unset, the first of `executableNames` found on PATH. */
export function getLaunchOptions(...executableNames: string[]): LaunchOptions {
  const executablePath =
    process.env.CHROMIUM ?? spawnSync("which", executableNames, { encoding: "utf8" }).stdout.split("\n")[0];
  if (!executablePath) throw new Error(`None of ${executableNames.join(", ")} is on PATH, and CHROMIUM is unset.`);
  return { executablePath, args: ["--disable-gpu", "--disable-quic"] };
}
