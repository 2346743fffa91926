import { createLazyComponent } from "../ui/lazyComponent";

export const PieceText = createLazyComponent(async () => (await import("../reference/PieceText")).PieceText);
export const RuleText = createLazyComponent(async () => (await import("../reference/RuleText")).RuleText);
