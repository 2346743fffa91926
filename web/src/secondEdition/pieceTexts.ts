import type { EditionDifferences } from "../edition/differences";

interface OptionalRules {
  hasSpiceStrength: boolean;
  hasSpiritWorld: boolean;
}

const includeIf = (condition: boolean, passage: string) => (condition ? [passage] : []);

function createFactionTexts({ hasSpiceStrength, hasSpiritWorld }: OptionalRules) {
  const describeSpiritWorld = (cardName: string) =>
    includeIf(hasSpiritWorld, `Spirit World: You may pay for that power with ${cardName} instead of a Karama. (SE-90)`);
  return {
    atreides: [
      "Start: 10 spice, 10 forces in Arrakeen and 10 in reserve. 2 free revivals. (SE-11)",
      "Foresight: You see each card before it is auctioned, and the next Spice card before anyone ships. (ATR-1, ATR-2)",
      hasSpiceStrength
        ? "Prescience: In battle, make your opponent tell you their leader, weapon or defense, or the sum of their dial and spice strength. A Karama can cancel it. (SE-52, SE-80)"
        : "Prescience: In battle, make your opponent tell you their leader, weapon, defense or dial. A Karama can cancel it. (SE-89, SE-80)",
      "Kwisatz Haderach: After you lose 7 forces in battle, he may join a leader, adding 2 and preventing treason. (ATR-6, ATR-8)",
      "Alliance: You may use Prescience in your ally's battles. (ATR-5)",
      "Special Karama: Golden Path. See one combatant's whole plan, in any battle. (ATR-12)",
      ...describeSpiritWorld("Family Atomics"),
    ],
    "bene-gesserit": [
      "Start: 5 spice, 1 force in any territory and 19 in reserve. 1 free revival. You always get 2 spice of charity. (BG-10, BG-8)",
      "Prediction: Secretly name a faction and a turn. If they win then, other than by the Guild or Fremen special victory, you win alone instead. (BG-1, WIN-4, WIN-8)",
      "Advisors: When another faction ships from off-planet, you may send 1 free force to the Polar Sink, or with them as a peaceful advisor. Advisors become fighters only when you flip them, before the shipments begin. (BG-3, SE-57, SE-58)",
      "Voice: In battle, command your opponent to play, or not to play, one kind of weapon or defense. A Karama can cancel it. (SE-54, SE-80)",
      "Worthless cards: Each serves you as a Karama that cancels, or as a Solaris. You have no special Karama power. (SE-55)",
      "Alliance: You may use the Voice in your ally's battles. (BG-7)",
    ],
    emperor: [
      "Start: 10 spice and 20 forces in reserve. 1 free revival. (SE-11)",
      "Income: Other factions pay you for the cards they buy at auction. (SE-60)",
      `Sardaukar: Your 5 count double in battle, except against Fremen. A Karama can cancel that. An ordinary revival brings back only one each turn. (${hasSpiceStrength ? "SE-40" : "SE-89"}, SE-80, SE-33)`,
      hasSpiceStrength
        ? "Alliance: At the end of each phase you may give your ally spice. They pay half price for spice strength. (SE-61, SE-62)"
        : "Alliance: At the end of each phase you may give your ally spice. (SE-61)",
      "Special Karama: War Machine. In Revival, revive up to 4 forces and one leader, free. (SE-63)",
      ...describeSpiritWorld("a Cheap Hero"),
    ],
    fremen: [
      "Start: 4 spice, 10 forces among Sietch Tabr, False Wall South and False Wall West, and 10 in reserve. 3 free revivals. (SE-12, SETUP-6)",
      "Natives: Your reserves arrive free, within two territories of the Great Flat. You move 2 territories. (FRE-1, FRE-3)",
      "Storm: You see the next storm card, and lose only half to the storm. Once in your turn you may ship or move into it, losing half. (SE-16, SE-64, SE-65, SE-66)",
      "Worms: They do not devour you, and after the Nexus you may ride each one anywhere. You place a blow's further worms. (FRE-5, SE-67, SE-68)",
      hasSpiceStrength
        ? "Battle Edge: You get, free, the highest spice strength that your dial allows. A Karama can cancel it. Your 3 Fedaykin count double. (SE-70, FRE-11)"
        : "Battle Edge: You fight at full strength without spice. A Karama can cancel it. Your 3 Fedaykin count double. (SE-89, FRE-11)",
      "Special victory: If nobody has won after turn 10, you win if no rival occupies Sietch Tabr or the Cave of Birds, and no rival Atreides, Harkonnen or Emperor occupies Tuek's Sietch. (SE-48)",
      "Alliance: You may spare your ally from worms, let them ride, and give them 3 free revivals. They share your special victory. (SE-69, FRE-9, FRE-10)",
      "Special Karama: Bless the Maker. In Spice Blow, from turn 2, call a worm. It strikes as if drawn, or you place it after the Nexus. (SE-71, SE-72)",
      ...describeSpiritWorld("Hajr"),
    ],
    guild: [
      "Start: 8 spice and 20 forces in reserve, of which you ship at least one as setup ends. 1 free revival. (SE-12, SE-14)",
      "Income: Other factions pay you for their shipments from off-planet. (SE-75)",
      "Transport: You ship from reserves at half price. You may instead ship across the planet at full price, or back to reserves at 1 spice for 2 forces. (GLD-2, SE-73)",
      "Timing: You ship and move when you like: first, last or between any two players. A Karama can cancel it. (GLD-9, SE-80)",
      "Special victory: If nobody has won after turn 10 and the Fremen miss theirs, you win unless a rival controls more strongholds than you. With an ally, alliances are counted together. (SE-49)",
      "Alliance: Your ally has all your shipments at your prices, and shares your special victory. (SE-74, SE-49)",
      "Special Karama: Blockade. Stop one shipment from off-planet. (GLD-11)",
      ...describeSpiritWorld("Weather Control"),
    ],
    harkonnen: [
      "Start: 10 spice, 10 forces in Carthag and 10 in reserve. 2 free revivals. (SE-11)",
      "Traitors: You keep all four that you are dealt. Once, you may show those that are your own leaders and draw new ones. (SE-13)",
      "Treachery: You start with 2 cards, may hold 8, and draw a free one with each you buy, if you have room. (HAR-2, HAR-3)",
      "Captives: After a win, capture a random leader of the loser. Execute them for 2 spice, or keep them for one battle. A Karama can cancel it. (HAR-7, SE-76, SE-77)",
      "Alliance: You may call your traitors in your ally's battles. (HAR-5)",
      "Special Karama: Vendetta. As Bidding ends, take a random card from each player and one from the deck, then give each of them a card of your choice. (SE-78)",
      ...describeSpiritWorld("a Solaris"),
    ],
  };
}

function createCardTexts({ hasSpiceStrength, hasSpiritWorld }: OptionalRules) {
  const describeSpiritWorld = (factionName: string) =>
    includeIf(hasSpiritWorld, `${factionName}: May instead discard it for their special Karama power. (SE-90)`);
  const worthlessText = [
    "Worthless: Does nothing in battle. Play it as your weapon or defense to be rid of it. Even a winner discards it. (CARD-9, SE-44)",
    "Bene Gesserit: May play it as a Karama that cancels, or as a Solaris. (SE-55)",
  ];
  const cheapHeroText = [
    "Fights instead of a leader, with strength 0, and may carry a weapon and a defense. With no leader left, you may still hold it back. (SE-39)",
    "It is discarded after the battle, win or lose, unless you win by a traitor. (CARD-11, SE-44)",
    ...describeSpiritWorld("Emperor"),
  ];
  return {
    baliset: worthlessText,
    "jubba-cloak": worthlessText,
    kulon: worthlessText,
    "la-la-la": worthlessText,
    "trip-to-gamont": worthlessText,
    "cheap-hero": cheapHeroText,
    "cheap-heroine": cheapHeroText,
    lasgun: [
      "Special weapon: Kills the opposing leader, whatever their defense. (CARD-6)",
      "A Shield in either plan makes it explode: both sides lose, and all forces and spice in the territory are destroyed, with every leader who has fought there this turn. (CARD-8, SE-45)",
    ],
    shield: [
      "Projectile defense: Protects your leader from projectile weapons. (CARD-4)",
      "It explodes with a Lasgun in either plan, and both sides lose. (SE-45)",
    ],
    snooper: ["Poison defense: Protects your leader from poison weapons. (CARD-4)"],
    "family-atomics": [
      "From turn 2, play it before or after the storm card is turned up. You need a force on the Shield Wall, or next to it with no storm between. (SE-16, SE-20)",
      "All forces on the wall die. From then on the storm strikes Arrakeen, Carthag and the Imperial Basin. The card leaves the game. (CARD-14, SE-21)",
      ...describeSpiritWorld("Atreides"),
    ],
    hajr: [
      "Play it in your Shipment and Movement turn to make one extra move, with the same forces or others. (CARD-16)",
      ...describeSpiritWorld("Fremen"),
    ],
    karama: [
      "Cancel: Stop one use of Prescience, the Voice, the Sardaukar's strength, Battle Edge, the Guild's timing or a Harkonnen capture. (SE-80)",
      "Special power: Or, once per game, use your faction's special Karama power. (KARAMA-17)",
    ],
    solaris: [
      "Buy: On your turn to bid, take the card on sale for nothing. (SE-81)",
      "Rate: Or halve the price of one shipment from reserves, anyone's. The bank is paid, not the Guild. Fremen may then ship anywhere. (SE-82)",
      ...includeIf(
        hasSpiceStrength,
        "Pay: Or, once plans are revealed, pay for your spice strength, even if you could not afford it. (SE-83, SE-84)",
      ),
      ...describeSpiritWorld("Harkonnen"),
    ],
    "tleilaxu-ghola": [
      "In any phase but the Mentat Pause, revive one of your leaders or up to 5 of your forces, elite or not, free and on top of your usual revivals. (SE-33, SE-47)",
    ],
    truthtrance: [
      "In any phase but the Mentat Pause, ask another player one public yes-or-no question. They must answer truthfully. (CARD-21, SE-47)",
      "Ask about a fact, or a plan that is already sealed. It cannot bind anyone to a future action. (SE-85)",
      "If they cannot know the answer, ask again or keep the card. (TRUTH-25)",
    ],
    "weather-control": [
      "From turn 2, move the storm 0 to 10 sectors of your choice. Play it after the storm card is turned up, or before, which leaves that card for the next turn. (SE-16, SE-19)",
      ...describeSpiritWorld("Spacing Guild"),
    ],
  };
}

/** Returns the texts that replace those of `reference/texts`, in the same format. */
export const createPieceTexts = (optionalRules: OptionalRules): EditionDifferences["pieceTexts"] => ({
  faction: createFactionTexts(optionalRules),
  card: createCardTexts(optionalRules),
  leader: {
    "kwisatz-haderach": [
      "Awakens once Atreides have lost 7 forces in battle, and may join their leader or Cheap Hero in one territory each turn. (ATR-6, ATR-7)",
      "Adds 2 if that leader survives, and they cannot turn traitor. Dies only in an explosion, and can be revived for 2 spice. (ATR-8, SE-45, SE-53)",
    ],
  },
  token: {
    storm: [
      "A card moves it counterclockwise each turn. It destroys all spice, and all forces on open sand, in each sector it enters. (STORM-8, SE-10)",
      "Only Fremen ship or move into it, and nobody out of or through it. The player it will reach next goes first. (SE-65, STORM-2)",
    ],
    advisor: [
      "A peaceful Bene Gesserit force. It does not fight, collect spice, or hold or block a territory, but storms, worms and explosions kill it. (SE-35, SE-56)",
      "Advisors may turn into fighters until the shipments begin, and stay advisors even when alone. Fighters may turn into advisors when a rival arrives. (SE-58, SE-59, BG-16)",
    ],
    "little-maker": [
      "A Spice card. The last player in storm order puts 10 spice on an empty spice icon outside the storm. A Nexus follows, with no worm. (SE-26)",
    ],
  },
});
