/** The new leaders, in the format of `art/portraitTraits.ts`. */
export const portraitTraits = {
  "lady-anirul-corrino": "tan chestnut bob circlet lips lined",
  "bashar-garon": "brown grey cap beard scar stern",
  "colonel-kolona": "dark black helmet moustache stern",
  "wensicia-corrino": "fair blond bob lips stern",
  "starguide-serello": "ashen grey mitre ibad tube",
  ertun: "ashen black mask ibad stern",
  olar: "brown white fringe goggles",
  crozeed: "tan black hood goatee ibad",
  loyxo: "fair copper peak monocle tube",
};

/** The new icons, each in a 24 by 24 box. */
export const glyphPaths = {
  // A sun on a coin.
  solaris:
    "M2 12a10 10 0 1 0 20 0 10 10 0 0 0-20 0M9 12a3 3 0 1 0 6 0 3 3 0 0 0-6 0M12 5v2M12 17v2M5 12h2M17 12h2M7 7l1.5 1.5M15.5 15.5L17 17M7 17l1.5-1.5M15.5 8.5L17 7",
  // A wheel with a pointer.
  "storm-dial": "M3 12a9 9 0 1 0 18 0 9 9 0 0 0-18 0M12 12l4-4M12 3v2M3 12h2M19 12h2M12 19v2",
  // An arc that lands on a marker.
  "storm-next-marker": "M3 19C3 3 17 1 18 12M14.5 9.5L18 12.5l3-3.5M15 19a3 3 0 1 0 6 0 3 3 0 0 0-6 0",
  reshuffle: "M4 12a8 8 0 0 1 14-5M19 2v5h-5M20 12a8 8 0 0 1-14 5M5 22v-5h5",
};
