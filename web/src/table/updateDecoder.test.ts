import { expect, test } from "vitest";
import { createUpdateDecoder } from "./updateDecoder";

const logDelta = { now: "2000-01-01T00:00:00Z", log: [], log_from: 3, chat: [], chat_from: 0 };

test("edits count UTF-8 bytes of the previous text, and drop what follows the last one", () => {
  const decodeUpdate = createUpdateDecoder();
  decodeUpdate({ ...logDelta, edits: [[0, 0, '{"table":{"id":"é🪱","step":9},"game":{}}']] });
  const actual = decodeUpdate({
    ...logDelta,
    edits: [
      [31, 1, "10"],
      [1, 0, "}"],
    ],
  });
  expect(actual).toEqual({ table: { id: "é🪱", step: 10 }, ...logDelta });
});
