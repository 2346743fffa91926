import type { Move, Offered, Options, View } from "../api/types";
import { capitalize } from "../data/catalog";
import { formatWord } from "../words/format";

export const getOfferKey = ({ move, label }: Offered) => label + JSON.stringify(move);

/** Reports whether the offer spends a card or a skill. Such a form is never opened by default. */
export const spendsPiece = ({ category }: Offered) => category === "piece";

/** Reports whether `offer` is submitted by one click, without a form. */
export const isOneClickOffer = (offer: Offered) =>
  !!offer.complete && !spendsPiece(offer) && !offer.any_time && offer.category !== "irreversible";

/** Reports whether `offer` is not a direct answer to the prompt. Its form has a heading. */
export const isSideAction = (offer: Offered) => !!offer.any_time || spendsPiece(offer);

/** Returns the part of the label before the colon: "Hajr" for "Hajr: one more move". */
export const getOfferHeading = ({ label }: Offered) => label.split(": ")[0];

/** Returns the label of the submit button. For the Voice it includes the command. */
export function getSubmitLabel(offer: Offered, move?: Move) {
  const command = move?.must ?? move?.must_not;
  if (command) return offer.label.replace("…", ` ${formatWord(`${command}`)}`);
  return isSideAction(offer) ? capitalize(offer.label.replace(/^.*?: /, "")) : offer.label;
}

/** Deals are almost always available to every seat, so they go in the collapsed list. */
const isDeal = ({ category }: Offered) => category === "deal";

/** Returns the offers that play card `id`, including refused ones. */
export const findCardOffers = ({ offers = [] }: View, kind: string, id: string) =>
  offers.filter(
    ({ move, cards }) =>
      cards?.includes(id) || (move.do === (kind === "nexus" ? "play-nexus" : "play") && move.card === id),
  );

/** Groups `offers` by the panel section that displays them. */
export function groupOffers(offers: Offered[]) {
  const legalOffers = offers.filter(({ refusal }) => !refusal);
  const answers = legalOffers.filter((offer) => !offer.any_time && !offer.declines);
  const formOffers = answers.filter((offer) => !offer.complete && !spendsPiece(offer));
  const refused = offers.filter(({ refusal }) => refusal);
  const refusedAnswers = refused.filter((offer) => !offer.any_time && !spendsPiece(offer));
  return {
    answers,
    declines: legalOffers.filter(({ declines }) => declines),
    /** Answers to the prompt that are refused. */
    refusedAnswers,
    /** Any-time cards and powers that are legal now. */
    anyTimeOffers: legalOffers.filter((offer) => offer.any_time && !isDeal(offer)),
    otherOffers: [
      ...legalOffers.filter((offer) => offer.any_time && isDeal(offer)),
      ...refused.filter((offer) => !refusedAnswers.includes(offer)),
    ],
    /** The offer whose form is open until the player selects another. */
    defaultOffer: formOffers.find(({ category }) => category === "reply") ?? formOffers[0],
  };
}

/**
 * Returns the offer that matches `move`. If several match and `move.way` is unset, the engine decides which accepts
 * it.
 */
export async function findOfferForMove(move: Move, offers: Offered[], fetchOptions: (move: Move) => Promise<Options>) {
  const matchesMove = (offer: Offered) =>
    Object.entries(offer.move).every(([name, value]) => name === "way" || move[name] === value);
  const candidates = offers.filter((offer) => !offer.refusal && matchesMove(offer));
  if (candidates.length < 2 || move.way) return candidates.find((offer) => !move.way || offer.move.way === move.way);
  for (const offer of candidates) {
    if ((await fetchOptions({ ...move, ...offer.move }).catch(() => undefined))?.complete) return offer;
  }
  return undefined;
}
