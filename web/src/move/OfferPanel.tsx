import "./offers.css";
import type { Offered } from "../api/types";
import { Emblem } from "../art/Emblem";
import { Icon } from "../art/Icon";
import { RefusalMessage, RuleLink } from "../words/Sentence";
import type { MoveController } from "./controller";
import { MoveForm } from "./MoveForm";
import { getOfferHeading, getOfferKey, isOneClickOffer, isSideAction, spendsPiece } from "./offers";

function OfferIcon({ offer: { move, cards } }: { offer: Offered }) {
  if (move.do === "karama") return <Icon name={cards?.includes("karama") ? "karama" : (cards?.[0] ?? "karama")} />;
  if (move.do === "play-nexus") return <Emblem faction={`${move.card}`} />;
  return move.do === "play" ? <Icon name={`${move.card}`} /> : null;
}

function OtherOffers({ controller }: { controller: MoveController }) {
  const { otherOffers } = controller.offers.value;
  if (!otherOffers.length) return null;
  return (
    <details class="others">
      <summary>Deals and other actions</summary>
      <ul>
        {otherOffers.map((offer) => (
          <li key={getOfferKey(offer)}>
            <button
              type="button"
              class="btn small"
              disabled={!!offer.refusal}
              onClick={(event) => {
                event.currentTarget.closest("details")?.removeAttribute("open");
                controller.chooseOffer(offer);
              }}
            >
              <OfferIcon offer={offer} />
              {offer.label}
            </button>
            {offer.refusal && (
              <span class="muted">
                {offer.refusal.text}
                <RuleLink id={offer.refusal.rule} />
              </span>
            )}
          </li>
        ))}
      </ul>
    </details>
  );
}

function OfferButton({
  controller,
  offer,
  className,
  open,
}: {
  controller: MoveController;
  offer: Offered;
  className: string;
  open?: boolean;
}) {
  return (
    <button
      type="button"
      class={className}
      data-offer={offer.any_time || offer.refusal ? undefined : offer.declines ? "decline" : offer.move.do}
      aria-pressed={open}
      aria-disabled={!!offer.refusal}
      title={offer.refusal?.text}
      disabled={controller.isSubmitting.value}
      onClick={() => controller.chooseOffer(offer)}
    >
      <OfferIcon offer={offer} />
      {offer.label}
    </button>
  );
}

/** Renders the seat's offers: the answers to its prompt, the open form, and a collapsed list of the rest. */
export function OfferPanel({ controller }: { controller: MoveController }) {
  const { answers, refusedAnswers, anyTimeOffers, defaultOffer } = controller.offers.value;
  const declines = controller.hasTurn.value ? controller.offers.value.declines : [];
  const draft = controller.draft.value;
  const busy = controller.isSubmitting.value;
  const isOpen = (offer: Offered) => !!draft && getOfferKey(offer) === getOfferKey(draft.offer);
  const renderButton = (offer: Offered, className: string, open?: boolean) => (
    <OfferButton key={getOfferKey(offer)} controller={controller} offer={offer} className={className} open={open} />
  );
  const isSideForm = draft && isSideAction(draft.offer);
  const canGoBack = draft && controller.isOpenedByPlayer.value && (isSideForm || !defaultOffer);
  // Tabs only open forms. The first one-click offer is rendered beside the submit button.
  const tabOffers = [
    ...answers.filter((offer) => !spendsPiece(offer) && !isOneClickOffer(offer)),
    ...refusedAnswers.filter(({ complete }) => !complete),
  ];
  const [alternativeOffer, ...otherInstantOffers] = [...declines, ...answers.filter(isOneClickOffer)];
  // An any-time form does not answer the prompt, so the prompt's answers stay visible above it.
  const showsAnswers = !draft || !!draft.offer.any_time;
  const secondaryOffers =
    draft && !isSideForm
      ? [
          ...otherInstantOffers,
          ...answers.filter(spendsPiece),
          ...anyTimeOffers,
          ...refusedAnswers.filter(({ complete }) => complete),
        ]
      : anyTimeOffers;
  return (
    <div class="offers" aria-busy={busy}>
      {showsAnswers && (
        <div class="row">
          {answers.map((offer) => renderButton(offer, isOneClickOffer(offer) ? "btn primary grow" : "btn grow"))}
          {declines.map((offer) => renderButton(offer, answers.length ? "btn grow" : "btn primary grow"))}
        </div>
      )}
      {isSideForm && (
        <h3>
          <OfferIcon offer={draft.offer} /> {getOfferHeading(draft.offer)}
          <RuleLink id={draft.offer.rule} />
        </h3>
      )}
      {draft && !isSideForm && (
        <div class="row tabs">
          {tabOffers.length > 1 && tabOffers.map((offer) => renderButton(offer, "chip", isOpen(offer)))}
        </div>
      )}
      {!draft &&
        refusedAnswers.map(({ label, refusal }) => (
          <p key={label} class="barred muted">
            <s>{label}</s> {refusal?.text}
            <RuleLink id={refusal?.rule} />
          </p>
        ))}
      <RefusalMessage content={controller.refusal.value} />
      {draft && (
        <MoveForm key={getOfferKey(draft.offer)} draft={draft}>
          {canGoBack ? (
            <button type="button" class="btn" data-back onClick={() => controller.closeForm()}>
              Back
            </button>
          ) : (
            alternativeOffer && renderButton(alternativeOffer, "btn")
          )}
        </MoveForm>
      )}
      <div class="row ready">
        {secondaryOffers.map((offer) => !isOpen(offer) && renderButton(offer, "btn small"))}
        <OtherOffers controller={controller} />
      </div>
    </div>
  );
}
