// The SVG paths of the line icons, each in a 24 by 24 box.

const shieldPath = "M12 2l8 3v6c0 5-3 9-8 11-5-2-8-6-8-11V5z";
const snooperPath = "M12 2v4M6 12a6 6 0 0 1 12 0zM8 12l-3 5 1 4M16 12l3 5-1 4M12 12v3M10.5 19a1.5 1.5 0 1 0 3 0L12 17z";
const bustPath = "M8 8a4 4 0 1 0 8 0 4 4 0 0 0-8 0M4 21c0-5 4-7 8-7s8 2 8 7z";
const flaskPath = "M9 2h6M10 2v7L4 20l1 2h14l1-2-6-11V2M7 15h10";
const bladePath = "M21 2C13 4 9 9 7.5 14.5l2.5 2C16 14 20 9 21 2zM5 13l6.5 6M8.5 16L3 21.5";
const dropPath = "M12 2c3 5 7 8 7 13a7 7 0 0 1-14 0c0-5 4-8 7-13z";
const eyePath = "M2 12c5-8 15-8 20 0-5 8-15 8-20 0zM9 12a3 3 0 1 0 6 0 3 3 0 0 0-6 0";
const stormPath = "M3 5c5-2 14-2 18 0M4 9c5 2 11 2 15 0M7 13c3 1.5 7 1.5 10 0M9 17c2 1 4 1 5 0M10 21h1";
const thopterPath = "M12 3c2 2 2 6 1 9l-1 10-1-10c-1-3-1-7 1-9zM11 8L2 5l1 3 8 2M13 8l9-3-1 3-8 2M11 11l-7 3M13 11l7 3";
const mushroomPath =
  "M6 11a3.5 3.5 0 0 1 1-6c2-4 8-4 10 0a3.5 3.5 0 0 1 1 6zM10 11c0 5-1 8-3 10M14 11c0 5 1 8 3 10M3 21h18M7 15h10";
const lutePath = "M21 3l-9 9M19 2l3 3M13 8C8 7 2 12 3 17l4 4c5 1 10-5 9-10zM6 15l3 3";
const tankPath =
  "M7 6c0-5 10-5 10 0v13H7zM5 22h14v-3H5zM10.5 8a1.5 1.5 0 1 0 3 0 1.5 1.5 0 0 0-3 0M12 10v6M10 13l2-2 2 2";

export const glyphPaths: Record<string, string> = {
  // Treachery cards
  crysknife: `${bladePath}M17 7l-6 7`,
  "maula-pistol": "M3 7h17l2 2-2 2H10l-2 9H3l2-9H3zM10 11v3h3l1-3M7 7V5M18 7V5",
  "slip-tip": "M22 2L9 12l3 3zM6 11l7 7M9.5 14.5L4 20M2 19l3 3",
  stunner: "M2 9h11v5H8l-1 6H3l1-6H2zM13 11.5h3M18 8l3-2M19 11.5h3M18 15l3 2",
  "hunter-seeker": "M22 4l-9 3-3 4 3 2 4-2zM13 7l-3-1M17 11v3M9 14c-6 1-1 6-7 7",
  chaumas: "M2 18h20M4 18a8 8 0 0 1 16 0M12 10V8M6 21h12M7 7c-2-2 2-3 0-5M17 7c-2-2 2-3 0-5",
  chaumurky: "M5 6h14c0 6-3 9-7 9S5 12 5 6zM12 15v6M8 21h8M6 10c4-2 8 2 12 0M12 1.5v2",
  "ellaca-drug": "M9 2h6v3H9zM10 5v3C3 11 4 22 12 22s9-11 2-14V5M6 15c4-3 8 3 12 0",
  "gom-jabbar": "M3 17l4 4 6-6c1-3-1-5-4-4zM5 15l4 4M13 11l8-8M20 8c2 3 2 4 0 4s-2-1 0-4z",
  "basilia-weapon": `${dropPath}M9 14l6 4M15 14l-6 4`,
  lasgun: "M1 11h13v4H7l-2 5H2l1-5H1zM5 11V8h6v3M14 13h9M19 9l1-3M19 17l1 3",
  "artillery-strike": "M3 21h18M6 21l-1-5 4 2 3-5 3 5 4-2-1 5M5 3l3 7M11 2l2 6M17 3l2 7",
  "poison-blade": `${bladePath}M19 15c3 4 2 6 0 6s-3-2 0-6z`,
  "poison-tooth": "M12 5C5 0 2 7 6 13c0 11 4 11 5 3h2c1 8 5 8 5-3 4-6 1-13-6-8zM12 8v3",
  "weirding-way": "M12 12c0-3 4-2 4 1s-8 6-9-1 12-10 14 0-11 13-17 6M2 13v-2",
  "mirror-weapon": "M12 2v20M9 6L2 12l7 6zM15 6l7 6-7 6z",
  "stone-burner": "M12 2c1 5 7 7 7 13a7 7 0 0 1-14 0c0-3 2-4 3-7l2 3c2-3 1-6 2-9zM12 14l3 4-3 3-3-3z",
  shield: `${shieldPath}M12 6l4.5 2v3c0 3-2 5.5-4.5 7-2.5-1.5-4.5-4-4.5-7V8z`,
  snooper: snooperPath,
  "portable-snooper": "M7 9h10v13H7zM12 9V6M8 4c2-2 6-2 8 0M10 13h4M12 17v1",
  "shield-snooper": `${shieldPath}M12 7c4 5 4 9 0 9s-4-4 0-9z`,
  chemistry: flaskPath,
  baliset: lutePath,
  "jubba-cloak": "M12 2C8 3 8 7 8 9L3 21c6 1 12 1 18 0L16 9c0-2 0-6-4-7zM8 9l4 3 4-3M12 12l-2 9M12 12l2 9",
  kulon: "M8 9L5 2c4 0 5 4 5 6h4c0-2 1-6 5-6l-3 7-1 9c1 5-7 5-6 0zM10.5 12v1M13.5 12v1M9 18h6",
  "la-la-la":
    "M9 18V5l11-2v13M9 9l11-2M4 18a2.5 2.5 0 1 0 5 0 2.5 2.5 0 0 0-5 0M15 16a2.5 2.5 0 1 0 5 0 2.5 2.5 0 0 0-5 0",
  "trip-to-gamont": "M6 12a6 6 0 1 0 12 0 6 6 0 0 0-12 0M6 12c-8 7 0 6 7 2s14-9 4-6M5 3v2M19 19v2",
  "kull-wahad": "M12 2l2 4 5-2-1 5 4 3-4 3 1 5-5-2-2 4-2-4-5 2 1-5-4-3 4-3-1-5 5 2zM12 9v4M12 15.5v.1",
  "cheap-hero": `${bustPath}M8 7h8M12 4V1.5`,
  "cheap-heroine": `${bustPath}M8 7c0 4-1 5-3 6M16 7c0 4 1 5 3 6`,
  "family-atomics": mushroomPath,
  hajr: "M3 5l7 7-7 7M9 5l7 7-7 7M15 5l7 7-7 7",
  karama: "M12 1l2.5 8.5L23 12l-8.5 2.5L12 23l-2.5-8.5L1 12l8.5-2.5zM5 5l2 2M19 5l-2 2M5 19l2-2M19 19l-2-2",
  "tleilaxu-ghola": tankPath,
  truthtrance: `${eyePath}M12 1.5V3M5 3l1 2M19 3l-1 2M12 22.5V21M5 21l1-2M19 21l-1-2`,
  "weather-control": stormPath,
  amal: "M3 21h18M5 18h14M7 18V9M12 18v-6M17 18V7M4 6l15-4 1 3",
  harvester: "M3 15V9h9V5h5l4 6v4zM5 15a2.5 2.5 0 0 0 0 5h14a2.5 2.5 0 0 0 0-5M6 9V5",
  thumper: "M10 2h4v8h-4zM12 10v11M8 16c-2 1-2 4 0 5M16 16c2 1 2 4 0 5M4 14c-3 3-3 6 0 8M20 14c3 3 3 6 0 8",
  distrans: "M12 18c-1-3-3-4-5-2-1-3-3-3-5-2 0-4 2-7 6-8l2 4 1-3h2l1 3 2-4c4 1 6 4 6 8-2-1-4-1-5 2-2-2-4-1-5 2z",
  "juice-of-sapho": "M6 6h12l-2 16H8zM7 12h10M12 17l2-15h4",
  "nullentropy-box": "M12 2l9 5v10l-9 5-9-5V7zM3 7l9 5 9-5M12 12v10",
  ornithopter: thopterPath,
  "residual-poison": "M6 2h12M6 22h12M7 2c0 9 10 11 10 20M17 2C17 11 7 13 7 22M12 17v2",
  "semuta-drug": "M2 12c2-9 3-9 5 0s3 9 5 0 3-9 5 0 3 9 5 0",
  "harass-and-withdraw": "M8 3L3 8l5 5M3 8h12a6 6 0 0 1 0 12H7",
  recruits: "M6 22V2M6 3h14l-4 5 4 5H6",
  reinforcements: "M5 9l7-6 7 6M5 15l7-6 7 6M5 21l7-6 7 6",

  // Phases, pieces and controls
  storm: stormPath,
  worm: "M4 22C3 14 5 9 9 5M14 22c-1-4 0-7 3-9M9 5c3-5 13-1 12 5s-14 3-12-5M15 7.5l-3-2M15 7.5l1-3M15 7.5l4 1M15 7.5l-1 3M4 17c3-1 7 0 10 2M5.5 12c3 0 7 1 9.5 4M2 22h20",
  charity: "M2 15l4-2 7 2v2H9M2 21l4-1 7 2 9-5-1-2-8 2M14 2l4 4.5-4 4.5-4-4.5z",
  card: "M6 3h12a1 1 0 0 1 1 1v16a1 1 0 0 1-1 1H6a1 1 0 0 1-1-1V4a1 1 0 0 1 1-1zM12 8l3 4-3 4-3-4z",
  tank: tankPath,
  thopter: thopterPath,
  battle:
    "M3 3l4 1 12 12M3 3l1 4 12 12M21 3l-4 1-5 5M21 3l-1 4-5 5M5 16l4-4M8 19l4-4M14 21l7-7M3 14l7 7M18 18l3 3M6 18l-3 3",
  eye: eyePath,
  leader: bustPath,
  reserves: "M4 7c0-4 16-4 16 0S4 11 4 7v10c0 4 16 4 16 0V7M4 12c0 4 16 4 16 0",
  stronghold: "M4 21V4h4v3h2V4h4v3h2V4h4v17h-5v-4c0-4-6-4-6 0v4z",
  skull: "M8 21v-4C0 13 4 3 12 3s12 10 4 14v4zM8.5 11v1.5M15.5 11v1.5M12 18v3",
  alliance: "M3 12a6 6 0 1 0 12 0 6 6 0 0 0-12 0M9 12a6 6 0 1 0 12 0 6 6 0 0 0-12 0",
  tech: "M8 3h8l5 9-5 9H8l-5-9zM12 9a3 3 0 1 0 0 6 3 3 0 0 0 0-6zM12 3v6M12 15v6",
  unknown: "M8 8c0-6 9-6 9 0 0 4-5 3-5 8M12 20v.5",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  sound: "M3 9h4l5-5v16l-5-5H3zM16 9c2 2 2 4 0 6M19 6c4 4 4 8 0 12",
  muted: "M3 9h4l5-5v16l-5-5H3zM16 9l6 6M22 9l-6 6",
  close: "M6 6l12 12M18 6L6 18",
  play: "M8 21h8M9 21c0-4 1-7 1.5-9.5a4 4 0 1 1 3 0C14 14 15 17 15 21",
  autoplay: "M7 4l13 8-13 8z",
  pause: "M8 5v14M16 5v14",
  link: "M9 15l6-6M11 7l2-2a4.2 4.2 0 0 1 6 6l-2 2M13 17l-2 2a4.2 4.2 0 0 1-6-6l2-2",
  review: "M3 4v16h18M7 15l4-6 4 4 6-8",
  hand: "M9 4h10v15H9zM9 7L3 9l4 12 6-2M14 9l2 2.5-2 2.5-2-2.5z",
  log: "M9 6h11M9 12h11M9 18h7M4 6h.5M4 12h.5M4 18h.5",
  notes: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  chat: "M4 5h16v11h-9l-5 4v-4H4z",
  moderate: "M13 3l8 8M9 7l8 8M15 5l-4 4M19 9l-4 4M13 11l-9 9M12 21h9",
  orders: "M3 12a9 9 0 1 0 18 0 9 9 0 0 0-18 0M12 7v5l3 3",
  book: "M12 6C9 4 6 4 2 4v15c4 0 7 0 10 2 3-2 6-2 10-2V4c-4 0-7 0-10 2v15",
};
