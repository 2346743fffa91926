import { capitalize, edition } from "../data/catalog";
import { formatWord } from "./format";

export type OptionTable = Record<string, [label: string, about?: string]>;

const auctionOptions: OptionTable = {
  ordinary: ["Ordinary", "Bids go round until nobody raises."],
  "once-around": ["Once Around", "Each player may bid once, and the seller bids last."],
  silent: ["Silent", "Everyone seals one bid, and the highest wins."],
};

const yesNoOptions: OptionTable = { yes: ["Yes"], no: ["No"] };

/** Word options in display order, keyed by the move's card or skill, or else its verb. */
const choiceLabelsByTopic: Record<string, OptionTable> = {
  "black-market": auctionOptions,
  "auction-cache": auctionOptions,
  "announce-cache": { first: ["Before the other cards"], last: ["After them"] },
  unsold: { keep: ["Take it into your hand"], remove: ["Remove it from the game"] },
  "return-card": { top: ["On top"], bottom: ["At the bottom"] },
  captive: {
    keep: ["Keep", "The leader may fight one battle for you, and then goes home."],
    kill: ["Execute", "The leader goes to the tanks, and you gain 2 spice."],
  },
  thumper: { last: ["The second pile"] },
  inflation: {
    double: ["Doubled", "It is cancelled the turn after."],
    cancel: ["Cancelled", "It is doubled the turn after."],
  },
  "offer-transport": { half: ["Half price"], full: ["Full price"], withdraw: ["Withdraw the offer"] },
  planetologist: {
    range: ["Go further", "One more territory, up to three."],
    "two-territories": ["Gather", "The forces may come from two territories."],
  },
  ornithopter: {
    range: ["Fly further", "One group moves up to three territories."],
    "two-groups": ["Two groups", "Each moves its usual range."],
  },
  activate: {
    use: ["Use it"],
    withhold: ["Hold it back"],
    kill: ["Kill both"],
    spare: ["Spare both"],
  },
  vouch: {
    hand: ["Your hand"],
    lot: ["The card up for bid"],
    blow: ["The next Spice card"],
    storm: ["The next storm"],
  },
  ask: { "": ["Not said"], fact: ["A fact"], "this-turn": ["What they will do this turn"] },
  answer: { ...yesNoOptions, unknown: ["I don't know"] },
  vote: yesNoOptions,
  promise: yesNoOptions,
};

interface WordOption {
  label: string;
  description?: string;
  /** The display index within the topic, or -1 if the word is not listed. */
  sortIndex: number;
}

/** Returns the label, description and display index of `word` under `topic`. */
export function getWordOption(topic: string, word: string): WordOption {
  const topicOptions = edition.optionsByTopic?.[topic] ?? choiceLabelsByTopic[topic] ?? {};
  const [label, description] = topicOptions[word] ?? [word ? capitalize(formatWord(word)) : "None"];
  return { label, description, sortIndex: Object.keys(topicOptions).indexOf(word) };
}
