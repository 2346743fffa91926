import { execFileSync } from "node:child_process";

const outputDirectory = new URL("../../bin/seeded/", import.meta.url).pathname;

export const getBinaryPath = (name: "arrakis" | "gallery" | "stage") => outputDirectory + name;

/** Builds the test binaries, which embed web/dist and use a fixed random seed. */
export default function buildBinaries() {
  const packages = ["../cmd/arrakis", "./e2e/gallery", "./e2e/stage"];
  execFileSync("go", ["build", "-tags", "seeded", "-ldflags=-s -w", "-o", outputDirectory, ...packages], {
    stdio: "inherit",
  });
}
