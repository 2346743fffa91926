import { execFileSync } from "node:child_process";
import { getBinaryPath } from "./build";
import { TestServer } from "./server";

/** The ID of the game in testdata: six turns of Advanced between six bots, which release 1.0 exported. */
export const finishedGameId = "qmmc2u4ko6luafe5";

/** Starts a server whose only game is the finished one. */
export async function startServerWithFinishedGame() {
  const server = new TestServer();
  execFileSync(getBinaryPath("arrakis"), ["import", "--db", server.databasePath, "e2e/testdata/finished-game.json.gz"]);
  await server.start();
  return server;
}
