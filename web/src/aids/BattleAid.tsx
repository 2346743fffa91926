import { useState } from "preact/hooks";
import { SmallButton } from "../ui/controls";
import { createLazyComponent } from "../ui/lazyComponent";
import type { AidProps } from "./slots";

const BattleCalculator = createLazyComponent(async () => (await import("./BattleCalculator")).BattleCalculator);

/** The button that opens the battle calculator. */
export function BattleAid({ connection }: AidProps) {
  const [isOpen, setOpen] = useState(false);
  return (
    <div class="row">
      <SmallButton onClick={() => setOpen(true)}>Battle calculator</SmallButton>
      {isOpen && <BattleCalculator connection={connection} onClose={() => setOpen(false)} />}
    </div>
  );
}
