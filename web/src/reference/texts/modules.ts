import components from "../../data/components.json";

// A skill is shown while its leader stays out of the battle, and hidden when that leader may fight.
const createCardBonusText = (card: string, rule: string) => [
  `While shown: Your other leaders get +1 when they play ${card}. (${rule})`,
  `When this leader fights: +3 when played with ${card}. (${rule})`,
];

export const skillTexts = {
  bureaucrat: [
    "While shown: Once per phase, when one other faction pays another 5 or more spice, you may divert 2 of it to the bank. (SKILL-24)",
    "When this leader fights: Your opponent's total drops by 1 for each stronghold they occupy. (SKILL-26)",
  ],
  diplomat: [
    "While shown or fighting: If you played no defense, a Worthless card in your plan may copy your opponent's. It is then discarded. (SKILL-30, SKILL-31)",
    "When this leader fights: If you lose and the leader lives, retreat undialed forces, up to the leader's strength, to an empty adjacent territory that is no stronghold. (SKILL-32)",
  ],
  "killer-medic": createCardBonusText("a poison defense", "SKILL-19"),
  "master-of-assassins": createCardBonusText("a poison weapon", "SKILL-17"),
  mentat: [
    "While shown: Before plans, name a weapon. Your opponent must show it to you if they hold it, or else another card. (SKILL-34)",
    "When this leader fights: +2 strength. (SKILL-36)",
  ],
  planetologist: [
    "While shown: A move goes 1 territory further, to at most 3, or gathers forces from two territories. (SKILL-37)",
    "When this leader fights: Play a special card such as Hajr in the weapon slot for +2. It is then discarded. (SKILL-38)",
  ],
  "prana-bindu-adept": createCardBonusText("a projectile defense", "SKILL-18"),
  "rihani-decipherer": [
    "While shown: After a win, see 2 random cards of the Traitor deck. (SKILL-39)",
    "When this leader fights: After a win, draw 2 Traitor cards. You may keep one by showing and giving up an unused traitor. (SKILL-40)",
  ],
  sandmaster: [
    "While shown: A move may take 1 spice from each territory that it enters or crosses. (SKILL-42)",
    "When this leader fights: Win in a territory with spice, with a force left there, and 3 more spice appear. (SKILL-44)",
  ],
  smuggler: [
    "While shown: Add 1 free force when you ship from off-planet to an empty territory. (SKILL-45)",
    "When this leader fights: If the leader lives, take spice from the territory up to their strength, win or lose. (SKILL-46)",
  ],
  "spice-banker": [
    "While shown: Once per phase, gain 1 spice when another faction pays the bank 4 or more. Collect it in the Mentat Pause. (SKILL-27)",
    "When this leader fights: Pay up to 3 spice to add as much strength. (SKILL-29)",
  ],
  "suk-graduate": [
    "While shown: After a win, one of your lost forces goes to reserves instead of the tanks. (SKILL-47)",
    "When this leader fights: After a win, save up to 3 lost forces. One stays and the others go to reserves. (SKILL-48)",
  ],
  "swordmaster-of-ginaz": createCardBonusText("a projectile weapon", "SKILL-16"),
  warmaster: createCardBonusText("a Worthless card", "SKILL-20"),
};

const createStrongholdCardText = (effect: string) => [
  effect,
  "It goes to whoever controls the stronghold at the end of each turn. (HOLD-1)",
];

export const strongholdTexts = {
  arrakeen: createStrongholdCardText(
    "In your battles here, the bank pays the first 2 spice to support your forces. (HOLD-6)",
  ),
  carthag: createStrongholdCardText(
    "In your battles here, your defense is also a Snooper, unless you play a poison weapon. (HOLD-8)",
  ),
  "habbanya-sietch": createStrongholdCardText("You win ties in your battles here. (HOLD-10)"),
  "hidden-mobile-stronghold": createStrongholdCardText(
    "In each of your battles here, copy one other Stronghold Card that you hold. (HOLD-13, HOLD-14)",
  ),
  "sietch-tabr": createStrongholdCardText(
    "When you win a battle here, take spice equal to your opponent's dial, rounded down. (HOLD-11)",
  ),
  "tueks-sietch": createStrongholdCardText(
    "In your battles here, take 2 spice for each Worthless card that you play, win or lose. (HOLD-12)",
  ),
};

const lowPopulationCharityText =
  "When low or occupied: The native gets 1 more free revival and 1 more spice of charity. (HOME-8, HOME-9)";

const homeworldEffects: Record<string, string[]> = {
  caladan: [
    "High: After a win, Atreides may add 1 force from reserves to their survivors. (HOME-37)",
    "Low: Atreides do not see the next Spice card. (HOME-38)",
    "Occupied: The occupier also sees each card at auction. (HOME-38)",
    lowPopulationCharityText,
  ],
  "giedi-prime": [
    "High: Harkonnen take 2 more spice in a turn when they collect from the desert or an occupied world. (HOME-39)",
    "Occupied: Harkonnen's extra card for each purchase goes to the occupier or their ally. (HOME-40)",
    lowPopulationCharityText,
  ],
  "southern-hemisphere": [
    "High: Revived Fedaykin may go straight to a territory with Fremen forces. (HOME-41)",
    "Occupied: The occupier takes half of what Fremen collect in Spice Collection, rounded down. (HOME-42)",
    lowPopulationCharityText,
  ],
  kaitain: [
    "High: After Bidding, the Emperor may pay 2 spice each to discard Treachery cards. (HOME-43)",
    "Low: The Emperor gets only half of each payment for a card, rounded up. (HOME-44)",
    "Occupied: The occupier gets the other half. (HOME-45)",
    lowPopulationCharityText,
  ],
  "salusa-secundus": [
    "High: Sardaukar fight at full strength without spice. Only they count toward this threshold. (HOME-47, HOME-46)",
    "Low: A Sardaukar cannot be a free revival. (HOME-48)",
    "Occupied: Sardaukar fight as ordinary forces. (HOME-49)",
  ],
  junction: [
    "High: The Guild may offer others a shipment between any territories or worlds, at full or half price. (HOME-50, HOME-51)",
    "Low: The Guild gets only half of each payment for shipping, rounded up. (HOME-52)",
    "Occupied: The occupier gets the other half. (HOME-53)",
    lowPopulationCharityText,
  ],
  "wallach-ix": [
    "High: Bene Gesserit may send 2 spiritual advisors to the Polar Sink instead of 1. (HOME-54)",
    "Low: They send no spiritual advisors. (HOME-54)",
    "Occupied: The occupier and their ally are immune to the Voice. (HOME-55)",
    lowPopulationCharityText,
  ],
  ix: [
    "High: Each cyborg that Ixians pay to revive brings back 2 suboids, free. (HOME-56)",
    "Low: The Hidden Mobile Stronghold cannot move. (HOME-57)",
    "Occupied: The occupier, not the Ixians, sees the cards for Bidding and puts one back. (HOME-57)",
    lowPopulationCharityText,
  ],
  tleilax: [
    "High: Tleilaxu may send their free revivals straight to a territory or foreign world. (HOME-58)",
    "Low: They earn nothing from other factions' free revivals. (HOME-59)",
    "Occupied: No Face Dancer can be revealed when the occupier or their ally wins. (HOME-59)",
    lowPopulationCharityText,
  ],
  tupile: [
    "High: CHOAM cannot sell Worthless cards, except by its special Karama. (HOME-60)",
    "Low: Once per faction, CHOAM may learn the spice and the number of weapons or of defenses of a faction on Tupile, or on whose world CHOAM has forces. (HOME-61)",
    "Occupied: The occupier and their ally may hold 1 more card, and CHOAM loses every benefit of being low. (HOME-62)",
    "When low and not occupied: CHOAM gets 1 free revival and 1 more spice of charity. (HOME-8, HOME-9)",
  ],
  richese: [
    "High: Richese may ship forces openly with their No-Field, paying for those forces only. (HOME-63)",
    "Low: The No-Field cannot move. (HOME-63)",
    "Occupied: The occupier picks the cache card to auction, and takes half of each payment to Richese for a card. (HOME-64)",
    lowPopulationCharityText,
  ],
  ecaz: [
    "High: Ecaz take 3 spice for each poison weapon discarded. They and their ally win by sharing a stronghold and occupying two other factions' worlds. (HOME-65, HOME-66)",
    "Low: In a joint battle, the opponent chooses whether Ecaz or their ally fights. (HOME-67)",
    "Occupied: The occupier takes Duke Vidal. (HOME-68)",
    lowPopulationCharityText,
  ],
  grumman: [
    "High: Moritani may stack Terror tokens, and in Spice Collection may take one back for 4 spice. (HOME-69, HOME-70)",
    "Low: Terror is triggered only by 3 or more forces entering at once. (HOME-71)",
    "Occupied: The occupier and their ally never trigger Terror. (HOME-71)",
    lowPopulationCharityText,
  ],
};

export const homeworldTexts = Object.fromEntries(
  components.homeworlds.map(({ id, highThreshold }) => {
    const [counted, rule] = id === "salusa-secundus" ? ["Sardaukar", "HOME-46"] : ["native forces", "HOME-4"];
    const threshold = `Threshold: High with ${highThreshold} or more ${counted} on it; low with fewer, or while occupied. (${rule}, HOME-6)`;
    return [id, [threshold, ...(homeworldEffects[id] ?? [])]];
  }),
);
