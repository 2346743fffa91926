import { signal } from "@preact/signals";

const mediaQuery = matchMedia("(max-width: 999px)");

/** Whether the screen is too narrow for panels on both sides of the board. */
export const isCompactLayout = signal(mediaQuery.matches);

mediaQuery.addEventListener("change", () => {
  isCompactLayout.value = mediaQuery.matches;
});
