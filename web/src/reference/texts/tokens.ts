export const tokenTexts = {
  storm: [
    "Moves counterclockwise each turn, destroying all spice, and all forces on open sand, in each sector it enters. (STORM-8, STORM-7)",
    "Nothing ships or moves into, out of or through it. The player it will reach next goes first. (STORM-9, STORM-2)",
  ],
  advisor: [
    "A peaceful Bene Gesserit force. It does not fight, collect spice, or hold or block a stronghold, but storms, worms and explosions kill it. (BG-12)",
    "Advisors may turn into fighters before Shipment and Movement, and do so whenever they are alone. Fighters may turn into advisors when a rival arrives. (BG-17, BG-19, BG-16)",
  ],
  "no-field": [
    "Hides 0, 3 or 5 Richese forces, and counts as one force until it is revealed. (RICH-18, RICH-21)",
    "A battle or anything that would kill it reveals it. Richese may also do so before the Battle phase. (RICH-24, RICH-23, RICH-22)",
  ],
  "hidden-mobile-stronghold": [
    "A stronghold that counts toward victory, safe from storms and worms. (IX-16, IX-19)",
    "Only Ixians ship into it; others walk in from the sector it points at. (IX-20, IX-18)",
    "With a force inside, Ixians may move it up to 3 territories before each storm. (IX-21, IX-22)",
  ],
  inflation: [
    "Doubles or cancels the next turn's charity, CHOAM's income included. It then flips for one more turn and leaves the game. (CHOAM-37, CHOAM-38)",
    "No bribes may be paid while it shows Double. (CHOAM-39)",
  ],
  aftermath: ["Nobody may ship into this territory for the rest of the game. Moving in is still allowed. (MOR-10)"],
  ambassador: [
    "Ecaz may trigger it when a faction enters this stronghold, other than their ally, advisors or the faction it shows. (ECAZ-7)",
  ],
  terror: [
    "When a faction other than their ally enters, Moritani may reveal it against them or offer an alliance. (MOR-6, MOR-16)",
  ],
  discovery: [
    "Occupy its territory in Spice Collection to see it, and reveal it if you wish. (DISC-12)",
    "Fremen may always look at Hiereg tokens, and the Guild at Smuggler tokens. (DISC-11)",
  ],
};

const createTechTokenText = (trigger: string) => [
  trigger,
  "It pays once per turn, 1 spice for each Tech Token you hold. (TECH-2)",
  "Whoever beats you in battle takes one. All three together count as a stronghold. (TECH-6, TECH-7)",
];

export const techTexts = {
  "axlotl-tanks": createTechTokenText(
    "Pays in Revival, if a faction other than the Tleilaxu revives for free. (TECH-4)",
  ),
  heighliners: createTechTokenText(
    "Pays in Shipment and Movement, if a faction other than the Guild ships from off-planet. (TECH-5)",
  ),
  "spice-production": createTechTokenText("Pays if a faction other than the Bene Gesserit receives charity. (TECH-3)"),
};

export const ambassadorTexts = {
  atreides: ["See the hand of the faction that entered. (ECAZ-12)"],
  "bene-gesserit": [
    "Use the effect of any Ambassador outside Ecaz's current set. This token then leaves the game. (ECAZ-13, ECAZ-9)",
  ],
  choam: ["Discard any of your Treachery cards for 3 spice each. (ECAZ-14)"],
  ecaz: [
    "Take Duke Vidal, or offer an alliance to the faction that entered if neither of you has an ally. This token returns to the supply. (ECAZ-22, ECAZ-26, ECAZ-9)",
  ],
  emperor: ["Take 5 spice from the bank. (ECAZ-15)"],
  fremen: ["Move forces from one territory to any other, however far. (ECAZ-23)"],
  guild: ["Ship up to 4 forces from your reserves, free. (ECAZ-24)"],
  harkonnen: ["See one random traitor of the faction that entered. (ECAZ-18)"],
  ixians: ["Discard one Treachery card and draw another. (ECAZ-19)"],
  richese: ["Pay the bank 3 spice to draw a Treachery card, if you have room. (ECAZ-20)"],
  tleilaxu: ["Revive one of your leaders or up to 4 forces, free. (ECAZ-25)"],
};

export const terrorTexts = {
  assassination: ["A random leader of the faction that entered dies. Moritani collect that leader's strength. (MOR-9)"],
  atomics: [
    "Every force in the territory dies, and nobody may ship there again. (MOR-10)",
    "From then on Moritani and their ally hold one card fewer. (MOR-11)",
  ],
  extortion: [
    "Moritani get 5 spice from the bank in the Mentat Pause. They then regain this token, unless a player pays them 3. (MOR-12)",
  ],
  robbery: ["Moritani take half the spice of the faction that entered, rounded up, or draw a Treachery card. (MOR-13)"],
  sabotage: ["The faction that entered discards a random card. Moritani may then give them one of theirs. (MOR-14)"],
  "sneak-attack": ["Moritani put up to 5 forces from reserves into this stronghold, free. (MOR-15)"],
};

const discoveredLocationText =
  "A territory of its own, safe from storms and worms. Shipping in costs as to a stronghold. Only Jacurutu Sietch is limited to two factions. (DISC-14, DISC-15, DISC-17, DISC-18)";

export const discoveryTexts = {
  cistern: ["Each faction that occupies it takes 2 spice in Spice Collection. (DISC-22)", discoveredLocationText],
  "ecological-testing-station": [
    "An occupier may make the storm move 1 sector more or less, unless Weather Control is played. (DISC-23)",
    discoveredLocationText,
  ],
  "jacurutu-sietch": [
    "A stronghold that counts toward victory. The winner of a battle here takes 1 spice for each undialed force of the loser that dies. (DISC-20, DISC-21)",
    discoveredLocationText,
  ],
  shrine: ["An occupier may play Truthtrance as Karama, and Karama as Truthtrance. (DISC-24)", discoveredLocationText],
  "orgiz-processing-station": [
    "Its occupier takes 1 of the spice that another faction collects from each pile on the board. (DISC-25)",
    discoveredLocationText,
  ],
  ornithopter: ["Keep it, and spend it in a later turn to give one move a range of 3. (DISC-29)"],
  "spice-stash": ["Take 7 spice from the bank. (DISC-27)"],
  "treachery-card-stash": ["Draw a Treachery card. If that puts you over your limit, discard one. (DISC-28)"],
};
