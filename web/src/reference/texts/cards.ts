const projectileWeaponText = [
  "Projectile weapon: Kills the opposing leader unless they have a projectile defense. (CARD-4)",
];
const poisonWeaponText = ["Poison weapon: Kills the opposing leader unless they have a poison defense. (CARD-4)"];
const createWorthlessText = (choamEffect: string) => [
  "Worthless: Does nothing in battle. Play it as your weapon or defense to be rid of it. (CARD-9)",
  "Bene Gesserit, Advanced: May play it as a Karama. (KARAMA-15)",
  `CHOAM: ${choamEffect}`,
];
const cheapHeroText = [
  "Fights instead of a leader, with strength 0, and may carry a weapon and a defense. You must field it if you have no leader. (CARD-10)",
  "It is discarded after the battle, win or lose, unless you win by a traitor. (CARD-11, BATTLE-15)",
];

export const cardTexts = {
  crysknife: projectileWeaponText,
  "maula-pistol": projectileWeaponText,
  "slip-tip": projectileWeaponText,
  stunner: projectileWeaponText,
  "hunter-seeker": projectileWeaponText,
  chaumas: poisonWeaponText,
  chaumurky: poisonWeaponText,
  "ellaca-drug": poisonWeaponText,
  "gom-jabbar": poisonWeaponText,
  "basilia-weapon": poisonWeaponText,
  lasgun: [
    "Special weapon: Kills the opposing leader, whatever their defense. (CARD-6)",
    "A Shield in either plan makes it explode: both sides lose, and both leaders and all forces and spice in the territory are destroyed. (CARD-7, CARD-8)",
  ],
  shield: [
    "Projectile defense: Protects your leader from projectile weapons. (CARD-4)",
    "It explodes with a Lasgun in either plan, and both sides lose. (CARD-7)",
  ],
  snooper: ["Poison defense: Protects your leader from poison weapons, except Poison Tooth. (CARD-4, IXCARD-7)"],
  baliset: createWorthlessText(
    "May discard it to stop one player from moving into a territory with CHOAM forces this phase. Shipping there stays legal. (CHOAM-22)",
  ),
  "jubba-cloak": createWorthlessText(
    "May discard it to save its forces in one territory from the coming storm. (CHOAM-25)",
  ),
  kulon: createWorthlessText("May discard it to move one territory further this turn. (CHOAM-30)"),
  "la-la-la": createWorthlessText(
    "May discard it in Revival to deny one player's free force revivals this turn. (CHOAM-31)",
  ),
  "trip-to-gamont": createWorthlessText(
    "May discard it in the Mentat Pause to send one force of another player back to reserves. (CHOAM-34)",
  ),
  "kull-wahad": createWorthlessText(
    "May discard it to stop a Karama being played. That player keeps the card, but can play no Karama this phase. (CHOAM-26, CHOAM-27)",
  ),
  "cheap-hero": cheapHeroText,
  "cheap-heroine": cheapHeroText,
  "family-atomics": [
    "From turn 2, play it just before the storm moves. You need a force on the Shield Wall, or next to it with no storm between. (CARD-13)",
    "All forces on the wall die. From then on the storm strikes Arrakeen, Carthag and the Imperial Basin. (CARD-14)",
    "It is discarded, and leaves the game at the next reshuffle. (CARD-15)",
  ],
  hajr: [
    "Play it in your Shipment and Movement turn to make one extra move, with the same forces or others. (CARD-16)",
  ],
  karama: [
    "Cancel: Stop one use of another faction's power. (KARAMA-1, KARAMA-6)",
    "Bid: Take the card on sale free on your turn to bid, or bid more than you have and pay with this card. (KARAMA-10, KARAMA-11, KARAMA-12)",
    "Ship: Halve the price of one shipment, anyone's. The bank is paid, not the Guild. (KARAMA-14)",
    "Advanced: Or, once per game, use your faction's special Karama power. (KARAMA-17)",
  ],
  "tleilaxu-ghola": [
    "In any phase, revive one of your leaders or up to 5 of your forces, free and on top of your usual revivals. (CARD-18, CARD-19)",
  ],
  truthtrance: [
    "At any time, ask another player one public yes-or-no question about the game. They must answer truthfully. (CARD-21)",
    "An answer about a coming shipment or battle plan is a binding promise. (TRUTH-26)",
    "A player who answers after sealing a plan may change whatever the answer does not fix. (TRUTH-18)",
    "If they cannot know the answer, ask again or keep the card. (TRUTH-25)",
  ],
  "weather-control": [
    "From turn 2, play it once the storm's distance is known, and move the storm 0 to 10 sectors instead. (CARD-12)",
  ],

  "artillery-strike": [
    "Special weapon: Kills each leader without a Shield, yours too. No leader adds strength and no bounty is paid. Even a winner discards it. (IXCARD-9)",
  ],
  "poison-blade": [
    "Projectile and poison weapon: Kills the opposing leader unless they are protected from both. (IXCARD-2)",
  ],
  "poison-tooth": [
    "Poison weapon: After plans are revealed, choose whether to use it. It kills both leaders. Only Chemistry protects; a Snooper does not. (IXCARD-7)",
    "Once used, even a winner discards it. (IXCARD-8)",
  ],
  "weirding-way": [
    "Projectile weapon: Beside another weapon it may be your projectile defense instead. It is never a Shield. (IXCARD-4)",
  ],
  chemistry: [
    "Poison defense: Also stops Poison Tooth. Beside another defense it may be your poison weapon instead. (IXCARD-5, IXCARD-7)",
  ],
  "shield-snooper": [
    "Projectile and poison defense: A Shield and a Snooper in one. It explodes with a Lasgun. (IXCARD-3)",
  ],
  amal: [
    "Play it at the start of any phase. Every faction, yours too, loses half its spice, rounded up. (IXCARD-17, IXCARD-16)",
  ],
  harvester: ["Play it just after a spice blow to double that blow. Older spice there is not doubled. (IXCARD-19)"],
  thumper: [
    "From turn 2, play it at the start of Spice Blow to call a worm, as if Shai-Hulud had been drawn. (IXCARD-18)",
  ],

  "mirror-weapon": [
    "Special weapon: Copies your opponent's weapon and turns it on their leader. Theirs still works. (RCARD-12)",
    "Even a winner discards it. (RCARD-15)",
  ],
  "stone-burner": [
    "Special weapon: The side with more undialed forces wins; dials and leaders add nothing. (RCARD-32)",
    "After plans are revealed, choose whether it also kills both leaders. Even a winner discards it. (RCARD-31, RCARD-15)",
  ],
  "portable-snooper": [
    "Poison defense: Works as a Snooper. You may add it after plans are revealed, if you played a leader, no defense and at most one other card. (RCARD-23)",
    "Even a winner discards it. (RCARD-15)",
  ],
  distrans: [
    "At any time outside a bid, secretly give another card from your hand to a player with room. They cannot refuse. (RCARD-3)",
  ],
  "juice-of-sapho": [
    "Go first or last in something done in turn order, such as an auction, shipping or picking battles. (RCARD-5)",
    "Or become the aggressor in your battle, and so win a tie. (RCARD-10)",
  ],
  "nullentropy-box": [
    "At any time, pay 2 spice to search the discard pile and secretly take one card. The pile is then shuffled. (RCARD-16, RCARD-18)",
  ],
  ornithopter: [
    "Play it with a move: either that group goes up to 3 territories, or two different groups each move their usual range. (RCARD-19)",
  ],
  "residual-poison": [
    "Play it in your battle, before plans. One of your opponent's available leaders dies, at random. No bounty is paid. (RCARD-25)",
  ],
  "semuta-drug": ["Play it just after another player discards, and take one of the cards they discarded. (RCARD-27)"],

  "harass-and-withdraw": [
    "Play it in your weapon or defense slot. Your undialed forces return to reserves, win or lose. Not on your own homeworld. (ECARD-9)",
    "A traitor called against you cancels it. It is always discarded. (ECARD-10, ECARD-6)",
  ],
  recruits: [
    "Play it in Revival. For this turn every faction's free revivals are doubled, and the limit is 7 forces. (ECARD-2)",
  ],
  reinforcements: [
    "Play it in your weapon or defense slot to add 2 to your total. It sends 3 forces from your reserves to the tanks, unless you win by a traitor. (ECARD-7, ECARD-8)",
    "It is always discarded. (ECARD-6)",
  ],
};
