export const nexusTexts = {
  atreides: [
    "Betrayal: Cancel Prescience for one battle. (NEXUS-11)",
    "Cunning: Ask for a second element of your opponent's plan. (NEXUS-12)",
    "Secret Ally: Make your opponent tell you their leader, weapon, defense or dial. (NEXUS-13)",
  ],
  "bene-gesserit": [
    "Betrayal: Cancel the Voice for one battle. (NEXUS-14)",
    "Cunning: In your Shipment and Movement turn, flip advisors to fighters in any territories. Advanced only. (NEXUS-15)",
    "Secret Ally: Use the Voice on your opponent. (NEXUS-16)",
  ],
  emperor: [
    "Betrayal: Make the Emperor pay for the card their ally just won. Or, in Advanced, cancel Sardaukar for one battle. (NEXUS-17)",
    "Cunning: In a battle without Sardaukar, 5 of your forces fight as Sardaukar. Advanced only. (NEXUS-18)",
    "Secret Ally: Keep your spice for a card you won and could pay for. Or revive 3 more forces, free. (NEXUS-19, NEXUS-20)",
  ],
  fremen: [
    "Betrayal: Stop Fremen from riding worms this turn, or from using their range of 2. (NEXUS-21)",
    "Cunning: When a worm appears where nobody is, ride it from any one desert territory. (NEXUS-22)",
    "Secret Ally: Save your forces from a worm. Or have 3 free revivals this turn. (NEXUS-23)",
  ],
  guild: [
    "Betrayal: Take the whole payment for one shipment, even your own. (NEXUS-24)",
    "Cunning: After your shipment and move, ship again. (NEXUS-25)",
    "Secret Ally: Ship at half price, and across the planet or back to reserves if you wish. (NEXUS-26)",
  ],
  harkonnen: [
    "Betrayal: Cancel a traitor that Harkonnen call. They lose that card, and draw another in the Mentat Pause. (NEXUS-27)",
    "Cunning: Draw a Traitor card, then put back any one of yours. (NEXUS-28)",
    "Secret Ally: In the Mentat Pause, draw 2 Traitor cards, then put back any 2 of yours. (NEXUS-29)",
  ],
  ixians: [
    "Betrayal: Stop Ixians from seeing the cards for Bidding. Or, in Advanced, from swapping one. (NEXUS-31)",
    "Cunning: Your suboids fight as 1 each, without spice, for the rest of the turn. (NEXUS-32)",
    "Secret Ally: Discard a card that you just bought and draw another. (NEXUS-33)",
  ],
  tleilaxu: [
    "Betrayal: Cancel a Face Dancer as it is revealed. It stays spent. (NEXUS-34)",
    "Cunning: Replace your revealed Face Dancers with new ones. (NEXUS-35)",
    "Secret Ally: In Revival, also revive one leader free, and up to 5 forces at 1 spice each. (NEXUS-36)",
  ],
  choam: [
    "Betrayal: CHOAM discards a random card, for no spice. (NEXUS-38)",
    "Cunning: Discard any Treachery card for the effect of any Worthless card. (NEXUS-39)",
    "Secret Ally: In Spice Collection, discard a Worthless card for 2 spice. Or, after a win, see a random card that your opponent did not play. (NEXUS-40, NEXUS-41)",
  ],
  richese: [
    "Betrayal: Send the payment for a Richese sale to the bank, or discard a cache card that Richese won themselves. (NEXUS-42)",
    "Cunning: Ship two No-Fields for the price of one force, revealing one at once. (NEXUS-43)",
    "Secret Ally: Ship up to 5 forces for the price of one. (NEXUS-45)",
  ],
  ecaz: [
    "Betrayal: Before Shipment and Movement, send the forces of Ecaz's ally in one territory that they share back to reserves. (NEXUS-47)",
    "Cunning: Take Duke Vidal for this turn, from wherever he is, even the tanks. (NEXUS-46)",
    "Secret Ally: Learn whether one player holds a traitor among your leaders. (NEXUS-48)",
  ],
  moritani: [
    "Betrayal: Return one Terror token to Moritani's supply, unrevealed. (NEXUS-50)",
    "Cunning: Place this turn's Terror token in any territory, even one that has a token. (NEXUS-49)",
    "Secret Ally: After losing a battle, keep one card that you played. (NEXUS-51)",
  ],
};
