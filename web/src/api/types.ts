export type * from "./schema";
export type { Event as GameEvent } from "./schema";
