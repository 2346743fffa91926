export const botLevels = ["gentle", "easy", "medium", "hard", "brutal"] as const;
