import { useMemo } from "preact/hooks";
import { edition } from "../data/catalog";
import { portraitTraits } from "./portraitTraits";

const skinColors: Record<string, string> = {
  fair: "#f3d0b0",
  tan: "#dba87a",
  brown: "#b57a4e",
  dark: "#855236",
  ashen: "#cfc8c0",
};
const hairColors: Record<string, string> = {
  black: "#231a1c",
  chestnut: "#5c3620",
  copper: "#ad4a1f",
  blond: "#e6c067",
  grey: "#8f8b8e",
  white: "#f1ece4",
};

const goldColor = "#e9bd62";
const steelColor = "#aab0bb";
const shadowColor = "#2a1812";

/** An SVG path and its color (a CSS color, "hair", "skin" or "cloth"). It is stroked if it has a width, else filled. */
type Layer = [path: string, color: string, width?: number];

const partedHairLayer: Layer = ["M-12-3C-16-30 16-30 12-3 10-10 5-13 1-18-2-12-9-10-12-3z", "hair"];
const getCirclePath = (x: number, y: number, radius: number) =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0 ${radius} ${radius} 0 1 0 ${-2 * radius} 0`;
const getEyesPath = (radius: number) => getCirclePath(-4.6, -5.5, radius) + getCirclePath(4.6, -5.5, radius);

const behindHeadLayers: Record<string, Layer[]> = {
  long: [["M0-25c17 0 14 22 18 40H-18C-14-3-17-25 0-25z", "hair"]],
  bob: [["M0-24C16-24 16-6 15 6H-15C-16-6-16-24 0-24z", "hair"]],
  bun: [[getCirclePath(0, -23.5, 6.5), "hair"]],
  curls: [
    [
      getCirclePath(-11, -9, 5) + getCirclePath(11, -9, 5) + getCirclePath(-10, -2, 4) + getCirclePath(10, -2, 4),
      "hair",
    ],
  ],
  hood: [["M0-28C16-24 19-4 18 15H-18C-19-4-16-24 0-28z", shadowColor]],
};

const bustLayers: Layer[] = [
  ["M-5 4H5l1 9-6 6-6-6z", "skin"],
  ["M-5 4H5l.6 5Q0 13-5.6 9z", "#0003"],
  ["M-25 20c3-6 12-7 19-10l6 7 6-7c7 3 16 4 19 10A32 32 0 0 1-25 20z", "cloth"],
  ["M-7 10l7 9 7-9M0 19v12", goldColor, 1.2],
  [`${getCirclePath(-11, -4.5, 2.2)}${getCirclePath(11, -4.5, 2.2)}`, "skin"],
  ["M-11-9c0-16 22-16 22 0C11 1 6 9 0 9S-11 1-11-9z", "skin"],
  ["M0-21c6 0 11 4 11 12C11 1 6 9 0 9 6 3 7-4 6-10 6-15 3-19 0-21z", "#40100022"],
  ["M.6-4.5L1.8.3H-.8", "#40100066", 0.9],
  ["M-2.8 3.8q2.8.9 5.6 0", "#6b2f22", 1],
  [getEyesPath(1.25), shadowColor],
];

/** The layers drawn over the bust, in paint order. */
const foregroundLayers: Record<string, Layer[]> = {
  calm: [["M-7.5-8.5q2.5-1.7 5-.6M7.5-8.5q-2.5-1.7-5-.6", shadowColor, 1]],
  stern: [["M-7.8-9.6l5.6 1.8M7.8-9.6L2.2-7.8", shadowColor, 1.5]],
  ibad: [
    [getEyesPath(1.9), "#1f7bff"],
    [getEyesPath(0.8), "#0a2a7a"],
  ],
  lined: [["M-4-13h8M-3.5 0l-2 4M3.5 0l2 4M-7-2.8l3 .4M7-2.8l-3 .4", "#40100055", 0.8]],
  scar: [["M-8.5-3l3 3-1 2 3 4", "#8d2a3a", 1.2]],
  diamond: [["M0-15l2 2.7-2 2.7-2-2.7z", shadowColor]],
  lips: [["M-3 3.7q3-1.9 6 0-3 3-6 0", "#a8323c"]],
  stained: [["M-3.8 3.7q3.8-2.2 7.6 0-3.8 3-7.6 0", "#6e1238"]],
  beard: [["M-11-5C-9 0-6 2 0 1 6 2 9 0 11-5 12 6 6 14 0 15-6 14-12 6-11-5zM-3 3.6q3 2.4 6 0z", "hair"]],
  goatee: [["M-4.5 3.5Q0-.5 4.5 3.5 0 2-4.5 3.5M-3 6h6L0 13z", "hair"]],
  moustache: [["M0 1C4 0 7 3 7 7 5 4 2 3.5 0 3-2 3.5-5 4-7 7-7 3-4 0 0 1z", "hair"]],
  tube: [["M0 1C-5 3-10 1-11-3", shadowColor, 1.3]],
  mask: [["M-11-3L0-2l11-1C10 4 5 10 0 10S-10 4-11-3z", "cloth"]],
  patch: [
    ["M-11-13L11-3", shadowColor, 1],
    [getCirclePath(4.6, -5.5, 3.2), shadowColor],
  ],
  monocle: [[`${getCirclePath(4.6, -5.5, 3.4)}M8-5q3 8 1 16`, goldColor, 1]],
  goggles: [
    [`${getEyesPath(3.6)}M-11-6h22`, shadowColor, 2],
    [getEyesPath(2.9), "#8fdde0"],
  ],
  short: [["M-11.5-6C-15-28 15-28 11.5-6 10-10 9-13 8-15 3-13-4-14-8-16-10-13-10-10-11.5-6z", "hair"]],
  peak: [["M-11.5-6C-14-28 14-28 11.5-6L8-17 0-13.5-8-17z", "hair"]],
  spikes: [["M-11-6l-3-12 4 1-1-8 5 3 2-7 4 5 5-5 1 7 6-2-2 7 4-1-3 12-3-9H-8z", "hair"]],
  fringe: [["M-11-3c-4-5-2-11 1-14l1 8zM11-3c4-5 2-11-1-14l-1 8z", "hair"]],
  curls: [
    [
      getCirclePath(-8.5, -16, 5) +
        getCirclePath(-3, -19.5, 5.5) +
        getCirclePath(3.5, -19.5, 5.5) +
        getCirclePath(9, -16, 5),
      "hair",
    ],
  ],
  long: [partedHairLayer],
  bun: [partedHairLayer],
  bob: [["M-12-2C-17-30 17-30 12-2L9-12H-9z", "hair"]],
  circlet: [["M-11-13L-11-19l5 2.5L0-23l6 6.5 5-2.5v6Q0-17-11-13z", goldColor]],
  hood: [
    ["M0-29C17-25 20-4 19 15L4 16C17 4 14-14 0-18-14-14-17 4-4 16L-19 15C-20-4-17-25 0-29z", "cloth"],
    ["M4 16C17 4 14-14 0-18-14-14-17 4-4 16", goldColor, 0.8],
  ],
  helmet: [
    ["M-13-9c0-21 26-21 26 0V4L9 1v-11L0-8l-9-2V1l-4 3z", steelColor],
    ["M0-25c7 0 13 5 13 16V4L9 1v-11L0-8z", "#0003"],
    ["M-2-13v-15l2-2 2 2v15l-2 2z", goldColor],
  ],
  cap: [
    ["M-11-13l-4-8q15-9 30 0l-4 8z", "cloth"],
    ["M-12-13h24Q0-6-12-13z", shadowColor],
    [getCirclePath(0, -18.5, 2.3), goldColor],
  ],
  turban: [
    ["M-12-7C-21-31 21-31 12-7L0-13z", "#efe2c8"],
    ["M0-13l11-8M-6-10L4-24M0-13l-11-7", "#0003", 1],
    [getCirclePath(0, -15, 2), "#c2372a"],
  ],
  mitre: [
    ["M-11-11l2-16 9-4 9 4 2 16Q0-15-11-11z", "cloth"],
    ["M-11-12Q0-16 11-12M0-14v-15", goldColor, 1.4],
  ],
};

function renderPortrait(id: string, cloth: string) {
  const [skin = "", hair = "", ...traits] = (
    portraitTraits[id] ??
    edition.portraitTraits?.[id] ??
    "ashen grey hood mask"
  ).split(" ");
  if (!traits.includes("stern")) traits.push("calm");
  const colorsByRole: Record<string, string | undefined> = { skin: skinColors[skin], hair: hairColors[hair], cloth };
  const selectLayers = (layersByTrait: typeof foregroundLayers) =>
    Object.entries(layersByTrait).flatMap(([trait, layers]) => (traits.includes(trait) ? layers : []));
  return (
    <g stroke-linecap="round">
      {[...selectLayers(behindHeadLayers), ...bustLayers, ...selectLayers(foregroundLayers)].map(
        ([path, colorOrRole, width], i) => {
          const color = colorsByRole[colorOrRole] ?? colorOrRole;
          return (
            <path
              key={i}
              d={path}
              fill={width ? "none" : color}
              stroke={width ? color : undefined}
              stroke-width={width}
            />
          );
        },
      )}
    </g>
  );
}

/** Draws a leader's head and shoulders within a radius of 32 around the origin. */
export const Portrait = ({ id, cloth }: { id: string; cloth: string }) =>
  useMemo(() => renderPortrait(id, cloth), [id, cloth]);
