import { getFactionColorVariables, getFactionStyle } from "../data/factions";

// SVG paths in a 24 by 24 box. Each silhouette is distinct, so factions are identifiable without color.
const symbolPaths: Record<string, string> = {
  // A hawk.
  atreides:
    "M12 4l3.4 1.7-1.9 1v2.5L23 5l-2 5-4 1.7 3 .1-2 2.7-4.3.5 1.8 5L12 22l-3.5-2 1.8-5-4.3-.5-2-2.7 3-.1L3 10 1 5l9.3 4.2V5.8z",
  // An eye beneath a hood.
  "bene-gesserit":
    "M12 1c6 4 9 10 9 20l-3-2.2C18 12 16 7.5 12 4.5 8 7.5 6 12 6 18.8L3 21C3 11 6 5 12 1zM12 9c4 4 4 9 0 13-4-4-4-9 0-13zm0 4.8a1.6 1.6 0 1 0 0 3.2 1.6 1.6 0 0 0 0-3.2z",
  // A crown.
  emperor: "M12 2l4 8.5L22 6l-2.5 10.5h-15L2 6l6 4.5zM4.8 18h14.4v2.8H4.8zM12 10l-1.6 2.4 1.6 2.4 1.6-2.4z",
  // A drop of water over dunes.
  fremen:
    "M12 1c3.5 5 7.5 9 7.5 14a7.5 7.5 0 0 1-15 0c0-5 4-9 7.5-14zM7 14v2.4c3.5-3.4 6 3 10-.4v-2.4c-4 3.4-6.5-3-10 .4z",
  // An infinity symbol.
  guild:
    "M12 10C9 5 1 5.5 1 12s8 7 11 2c3 5 11 4.5 11-2s-8-7-11-2zM10 12c-2 3.6-6.2 3.4-6.2 0S8 8.4 10 12zm4 0c2-3.6 6.2-3.4 6.2 0S16 15.6 14 12zM12 1.5l2 3-2 3-2-3zm0 15l2 3-2 3-2-3z",
  // A horned beast.
  harkonnen:
    "M5.5 2C4.5 6 6 8 9 8h6c3 0 4.5-2 3.5-6 5 4 4 9.5-1.5 10l-2 6.5-3 4-3-4L7 12C1.5 11.5.5 6 5.5 2zM8.5 11.5l.8 2.5 2 .4zm7 0l-2.8 2.9 2-.4z",
  // A cog.
  ixians:
    "M10 1.5h4l.6 3.3 2.4 1.4 3.1-1.2 2 3.5-2.5 2.1v2.8l2.5 2.1-2 3.5-3.1-1.2-2.4 1.4-.6 3.3h-4l-.6-3.3L7 17.8 3.9 19l-2-3.5 2.5-2.1v-2.8L1.9 8.5l2-3.5L7 6.2l2.4-1.4zM12 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8z",
  // A mask with two halves.
  tleilaxu:
    "M4 4c5-2.3 11-2.3 16 0 .5 9-2 15-8 18.5C6 19 3.5 13 4 4zm8 .2v16c4-3 6.2-8 6.2-15-2-.7-4-1-6.2-1zM6 9c1 2.6 3 2.8 4.6 1.8C9.5 9 8 8.5 6 9zm11.4 0c-1.8-.5-3.2 0-4.2 1.8 1.6 1 3.3.8 4.2-1.8z",
  // Scales.
  choam:
    "M12 1.5l1.5 3H20V6l3 7.5c-1 3.5-7 3.5-8 0l3-7h-4.8V19H17v2.5H7V19h3.8V6.5H6l3 7c-1 3.5-7 3.5-8 0L4 6V4.5h6.5zM5 8l-2.1 5h4.2zm14 0l-2.1 5h4.2z",
  // Nested squares.
  richese: "M12 1l11 11-11 11L1 12zM7.5 7.5v9h9v-9zM12 8.8l3.2 3.2-3.2 3.2L8.8 12z",
  // Three leaves.
  ecaz: "M12 1c4 4 4 9 0 13.5C8 10 8 5 12 1zM1.5 9.5c5.5 0 9 3 9.3 8-5.5.5-8.8-2.5-9.3-8zm21 0c-.5 5.5-3.8 8.5-9.3 8 .3-5 3.8-8 9.3-8zM11 16h2v6.5h-2z",
  // A throwing star.
  moritani:
    "M14 .5c-1 4 0 6.5 2 8.5 3 .5 5.5 2 7.5 5-4-1-6.5 0-8.5 2-.5 3-2 5.5-5 7.5 1-4 0-6.5-2-8.5-3-.5-5.5-2-7.5-5 4 1 6.5 0 8.5-2 .5-3 2-5.5 5-7.5zM12 10a2 2 0 1 0 0 4 2 2 0 0 0 0-4z",
};

/** Draws a faction's symbol inside an SVG, `size` units wide and centered on (`x`, `y`). */
export function FactionSymbol(props: { faction: string; size: number; x?: number; y?: number; fill?: string }) {
  const { faction, size, x = 0, y = 0, fill = getFactionStyle(faction).contrastColor } = props;
  const transform = `translate(${x - size / 2} ${y - size / 2}) scale(${size / 24})`;
  return <path d={symbolPaths[faction]} fill={fill} fill-rule="evenodd" transform={transform} />;
}

/** A faction's symbol on a colored disc. It is hidden from screen readers, so callers must also render the name. */
export function Emblem({ faction, size = "1.2em" }: { faction: string; size?: number | string }) {
  const { fill, contrastColor } = getFactionStyle(faction);
  // The view box is in the symbol's own units, because the browser paints each transformed path apart.
  return (
    <svg class="emblem" viewBox="-6.3 -6.3 36.6 36.6" width={size} height={size} aria-hidden="true">
      <circle cx="12" cy="12" r="17.5" fill={fill} stroke="#fff6" stroke-width="1.4" />
      <path d={symbolPaths[faction]} fill={contrastColor} fill-rule="evenodd" />
    </svg>
  );
}

export function FactionName({ faction }: { faction: string }) {
  return (
    <span class="faction-name" style={getFactionColorVariables(faction)}>
      <Emblem faction={faction} />
      {getFactionStyle(faction).name}
    </span>
  );
}
