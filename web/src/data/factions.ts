/**
 * A faction's display data. `fill` is the token color, `contrastColor` is drawn on the token, and `textColor` is for
 * text on dark panels.
 */
interface FactionStyle {
  name: string;
  fill: string;
  contrastColor: string;
  textColor: string;
  /** The name of the faction's elite forces, if it has any. */
  eliteName?: string;
  /** A one-sentence summary of the faction's advantages, addressed to its player. */
  summary?: string;
}

const lightContrastColor = "#fff8ec";
const darkContrastColor = "#211a12";

export const factionStyles: Record<string, FactionStyle> = {
  atreides: {
    name: "Atreides",
    fill: "#237a3f",
    contrastColor: lightContrastColor,
    textColor: "#7fd694",
    summary: "You see what others cannot: each card at auction, and a part of your enemy’s plan.",
  },
  "bene-gesserit": {
    name: "Bene Gesserit",
    fill: "#3350b5",
    contrastColor: lightContrastColor,
    textColor: "#a3b6ff",
    summary: "You command your enemy with the Voice, and steal the win that you foretold.",
  },
  emperor: {
    name: "Emperor",
    fill: "#c62f28",
    contrastColor: lightContrastColor,
    textColor: "#ff958c",
    eliteName: "Sardaukar",
    summary: "Every card that the others buy makes you richer.",
  },
  fremen: {
    name: "Fremen",
    fill: "#f5cb3c",
    contrastColor: darkContrastColor,
    textColor: "#f5d565",
    eliteName: "Fedaykin",
    summary: "You arrive for free, cross the desert quickly and ride the worms.",
  },
  guild: {
    name: "Spacing Guild",
    fill: "#f08426",
    contrastColor: darkContrastColor,
    textColor: "#ffad66",
    summary: "The others pay you to ship, and you win if nobody else does.",
  },
  harkonnen: {
    name: "Harkonnen",
    fill: "#17161c",
    contrastColor: lightContrastColor,
    textColor: "#cfcbd8",
    summary: "You hold four traitors, and twice as many cards.",
  },
  ixians: {
    name: "Ixians",
    fill: "#b4c783",
    contrastColor: darkContrastColor,
    textColor: "#c9dc9a",
    eliteName: "Cyborgs",
    summary: "Your cyborgs fight from a stronghold that moves.",
  },
  tleilaxu: {
    name: "Tleilaxu",
    fill: "#7239b3",
    contrastColor: lightContrastColor,
    textColor: "#cda4ff",
    summary: "The others pay you to revive, and your Face Dancers steal their victories.",
  },
  choam: {
    name: "CHOAM",
    fill: "#741531",
    contrastColor: "#ffd98a",
    textColor: "#f5a0a9",
    summary: "You profit from charity, and even Worthless cards serve you.",
  },
  richese: {
    name: "Richese",
    fill: "#dbe1ec",
    contrastColor: darkContrastColor,
    textColor: "#e3ebfa",
    summary: "You sell your own inventions, and hide your numbers in No-Fields.",
  },
  ecaz: {
    name: "Ecaz",
    fill: "#b93a8c",
    contrastColor: lightContrastColor,
    textColor: "#ff9fdb",
    summary: "Your Ambassadors guard the strongholds, and you fight beside your ally.",
  },
  moritani: {
    name: "Moritani",
    fill: "#0d7889",
    contrastColor: lightContrastColor,
    textColor: "#68d6e6",
    summary: "You hide Terror in the strongholds, for whoever walks in.",
  },
};

const neutralStyle: FactionStyle = {
  name: "Nobody",
  fill: "#4a4356",
  contrastColor: lightContrastColor,
  textColor: "#b1a6b3",
};

export const getFactionStyle = (faction = ""): FactionStyle => factionStyles[faction] ?? neutralStyle;

/** Returns the faction's colors as the CSS variables --fill, --ink and --tint. */
export function getFactionColorVariables(faction?: string) {
  const { fill, contrastColor, textColor } = getFactionStyle(faction);
  return { "--fill": fill, "--ink": contrastColor, "--tint": textColor };
}
