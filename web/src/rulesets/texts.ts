/** One sentence for each module of the printed game, by its rule option. */
export const moduleDescriptions: Record<string, string> = {
  advanced: "Spice in battle, two blows a turn, and every faction's full powers.",
  "ix-cards": "New weapons, defenses and tricks.",
  sandtrout: "A Spice card that breaks every alliance.",
  "cheap-hero-traitor": "Even a Cheap Hero may betray you.",
  "tech-tokens": "Extra income; all three count as a stronghold.",
  "choam-richese-cards": "Further Treachery cards.",
  "leader-skills": "One leader of each faction learns a skill.",
  "stronghold-cards": "A home advantage in each stronghold.",
  "ecaz-moritani-cards": "Recruits, Reinforcements, and Harass & Withdraw.",
  homeworlds: "Reserves live on worlds that can be invaded.",
  "nexus-cards": "A secret edge for those without an ally.",
  discoveries: "Hidden places and stashes in the desert.",
};

/** The same for the optional rules of the Second Edition. */
export const editionVariantDescriptions: Record<string, string> = {
  "classic-spice-dialing": "Forces are supported with spice as in the first edition, and there is no spice strength.",
  "spirit-world-karama": "Each faction has one more card that pays for its special Karama power.",
};

/** The same for the house rules, by the title of their group. */
export const houseRuleGroups: Record<string, Record<string, string>> = {
  Victory: {
    "shield-wall-stronghold": "After the fourth worm, the Shield Wall counts towards victory.",
    "contested-strongholds-count": "A stronghold counts for every side in it, even with an enemy there.",
    "no-default-victory": "The Guild's last-turn victory is gone, so the most strongholds usually decide.",
    "play-on-after-tie": "When several sides win at once, the table may vote to keep playing.",
  },
  Setup: {
    "harkonnen-mulligan": "Harkonnen may redraw their traitors while two are their own leaders.",
    "harkonnen-free-mulligan": "Harkonnen may redraw their traitors once, whatever they hold.",
    "harkonnen-traitors-last": "Harkonnen draw their traitors after the others have returned theirs.",
    "ixians-see-extra-card": "The Ixians see both starting cards that the Harkonnen can get.",
    "early-discoveries": "The Discovery cards and the Great Maker start in the top half of the Spice deck.",
  },
  Storm: {
    "storm-deck": "Cards move the storm instead of the dials.",
    "neutral-mobile-stronghold": "Without the Ixians, their stronghold is still on the board, empty and still.",
    "fremen-cross-storm": "Fremen may move through the storm, and lose half of the group.",
    "battles-in-storm": "Enemies who stand together in the storm must fight.",
    "whole-territory-battles": "A battle takes in all your forces in the territory, on either side of the storm.",
    "storm-isolates-advisors": "Advisors whom the storm cuts off from everyone else become fighters.",
  },
  "Spice Blow and Nexus": {
    "thumper-either-pile": "Thumper may call its worm to the second Spice pile too.",
    "nexus-ends-alliances": "Every alliance must be made again at each Nexus.",
  },
  "Alliances and movement": {
    "advisors-coexist-with-ally": "Advisors may share a territory with the Bene Gesserit's ally.",
    "first-ally-leaves": "Of two allies in one territory, the one who moves first must leave.",
    "ornithopters-from-phase-start": "Whoever holds Arrakeen or Carthag as movement begins flies for that phase.",
    "guild-share-returns": "What the Guild pay towards their ally's shipment comes back to them.",
  },
  "Spice and deals": {
    "immediate-bribes": "A bribe can be spent as soon as it is paid.",
    "no-bribes": "No deal has a price.",
    "card-gifts": "A player may offer a Treachery card to any other.",
    "emperor-funds-bids": "The Emperor may pledge spice to any bidder, ally or not.",
    "public-spice": "Everyone sees how much spice each player has.",
    "stronghold-income": "Arrakeen, Carthag and Tuek's Sietch pay spice in the Basic game too.",
    "spice-production-on-collection": "The Spice Production token pays when spice is collected, not for charity.",
    "fremen-trigger-spice-production": "Spice that the Fremen collect triggers that token too.",
  },
  "Karama and battle": {
    "full-phase-karama": "A power that a Karama cancels stays off for the rest of the phase.",
    "voice-names-special-cards": "The Voice reaches an unusual weapon or defense only by its name.",
    "leaderless-plans": "You may fight without a leader although you have one.",
    "fremen-ally-refund": "The Fremen's ally gets back the spice that it spends on its forces in battle.",
    "fremen-ally-full-strength": "The Fremen's ally fights at full strength without spice.",
    "captives-are-traitors": "A captured leader is a traitor to the Harkonnen when facing their own faction.",
    "advisors-stay-after-battle": "Advisors left alone by a battle become fighters only as the turn ends.",
  },
};

export const optionDescriptions: Record<string, string> = Object.assign(
  {},
  moduleDescriptions,
  { "second-edition": "The revised game, in place of the first edition's rules." },
  editionVariantDescriptions,
  ...Object.values(houseRuleGroups),
);

/** One sentence for each preset that is not a themed game. */
export const presetDescriptions: Record<string, string> = {
  basic: "The six factions and the core rules. Start here.",
  advanced: "How experienced groups play.",
  "all-factions": "Advanced, with twelve factions and their cards.",
  everything: "Every faction and module.",
  "short-evening": "Basic in six turns, and allies need only three strongholds.",
  "second-edition": "The 2026 box: new leaders, Storm cards, spice strength and Solaris.",
  "future-pastimes": "The designers' tournament: eight factions, Tech Tokens and the Shield Wall.",
  wbc: "Close to the World Boardgaming Championships of 2016 to 2018.",
  "server-classic": "The classic house rules of treachery.online.",
};
