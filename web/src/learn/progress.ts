import { createStoredSignal } from "../ui/storedSignal";

/** The IDs of the completed lessons, stored in localStorage. */
export const finishedLessonIds = createStoredSignal<string[]>("lessons", []);
