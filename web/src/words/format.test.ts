import { expect, test } from "vitest";
import type { Facts } from "../api/types";
import { formatPlainText } from "./format";

test.each<[string, Facts, string]>([
  [
    "{by} bring {troops} from {from} to {to}",
    { by: "emperor", troops: { forces: 1, elite: 2 }, from: "reserves", to: "tueks-sietch:5" },
    "Emperor bring 1 force and 2 Sardaukar from reserves to Tuek's Sietch",
  ],
  ["{by} lose {troops}", { by: "ixians", troops: { elite: 1 } }, "Ixians lose 1 Cyborg"],
  ["{amount} spice in {from}", { from: "old-gap:10" }, "0 spice in Old Gap (sector 10)"],
  ["ship {troops}", { no_field: true }, "ship a No-Field"],
  ["ship {troops}", { no_field: true, troops: { forces: 2 } }, "ship a No-Field and 2 forces"],
  ["{by} dial {dial}", { by: "guild", dial: 2.5 }, "Spacing Guild dial 2½"],
  ["Keep {cards}", { cards: ["shield", "shield", "gom-jabbar"] }, "Keep Shield, Shield and Gom Jabbar"],
  ["Next: {word}", { word: "mentat-pause" }, "Next: Mentat Pause"],
  ["do not play {word}", { word: "poison-weapon" }, "do not play poison weapon"],
  ["as their {word}", { word: "weapon" }, "as their weapon"],
])("%s", (template, params, expected) => {
  expect(formatPlainText(template, params)).toBe(expected);
});
