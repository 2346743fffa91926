import { expect, test } from "vitest";
import { createCommandQueue } from "./queue";

test("commands go in order, also after a refusal, and a double click sends one", async () => {
  const enqueue = createCommandQueue();
  const actual: string[] = [];
  const send = (name: string) =>
    enqueue(name, async () => {
      actual.push(name);
      await Promise.resolve();
      actual.push("answered");
      if (name === "release") throw new Error("Refused");
    });
  await Promise.allSettled(["hold", "hold", "release", "hold"].map(send));
  await send("hold");
  expect(actual).toEqual(["hold", "release", "hold", "hold"].flatMap((name) => [name, "answered"]));
});
