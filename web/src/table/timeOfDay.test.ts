import { expect, test } from "vitest";
import { findNextOccurrence, formatTimeInputValue } from "./timeOfDay";

const evening = new Date(2030, 0, 31, 20, 15);

test.each([
  ["23:30", new Date(2030, 0, 31, 23, 30)],
  ["00:30", new Date(2030, 1, 1, 0, 30)],
  ["20:15", new Date(2030, 1, 1, 20, 15)],
])("the next %s after 20:15", (timeOfDay, expected) => {
  const actual = findNextOccurrence(timeOfDay, evening);
  expect(actual).toEqual(expected);
  expect(formatTimeInputValue(actual)).toBe(timeOfDay);
});
