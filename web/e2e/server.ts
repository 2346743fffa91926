import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import type { Readable } from "node:stream";
import { getBinaryPath } from "./build";

/** Returns the origin that a server prints on `stdout` once it is listening. */
export async function readServerUrl(stdout: Readable) {
  for await (const line of createInterface(stdout)) return new URL(line.replace("Arrakis is at ", "")).origin;
  throw new Error("The server exited before printing its URL.");
}

/** An arrakis process with its own temporary SQLite database. */
export class TestServer {
  url = "";
  private process?: ChildProcess;
  private readonly dataDirectory = mkdtempSync(join(tmpdir(), "arrakis-"));
  readonly databasePath = join(this.dataDirectory, "games.db");

  constructor(private readonly flags: string[] = []) {}

  /** Starts the process. A restart reuses the port and the database. */
  async start() {
    const listenAddress = this.url ? new URL(this.url).host : "127.0.0.1:0";
    const flags = ["--listen", listenAddress, "--db", this.databasePath, "--no-limits", "--log-level", "warn"];
    const process = spawn(getBinaryPath("arrakis"), [...flags, ...this.flags], {
      stdio: ["ignore", "pipe", "inherit"],
    });
    this.process = process;
    this.url = await readServerUrl(process.stdout);
  }

  async kill() {
    if (this.process?.kill("SIGKILL")) await once(this.process, "exit");
  }

  async dispose() {
    await this.kill();
    rmSync(this.dataDirectory, { recursive: true });
  }
}
