import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { toRefusal } from "../api/apiError";
import type { Move, Offered, Refusal } from "../api/types";
import type { LocationPicker } from "../board/ClickTargets";
import type { Session } from "../game/session";
import { getBoardSelection } from "./boardSelection";
import { Draft } from "./draft";
import { findOfferForMove, getOfferKey, groupOffers, isOneClickOffer } from "./offers";

/** Manages a seat's offers, its open draft and the submission of moves. */
export class MoveController {
  readonly offers = computed(() => groupOffers(this.session.view.value.offers ?? []));
  /** Whether the seat must answer the prompt or has a legal reaction. */
  readonly hasTurn = computed(
    () =>
      this.session.isInputNeeded.value ||
      (!!this.session.view.value.prompt?.yours && this.offers.value.answers.length > 0),
  );
  readonly draft = signal<Draft | undefined>(undefined);
  /** The draft that the board displays. It changes only when the open draft has no pending request. */
  private readonly boardDraft = computed(() => {
    const draft = this.draft.value;
    if (!draft?.isPending.value) this.lastBoardDraft = draft;
    return this.lastBoardDraft;
  });
  private lastBoardDraft: Draft | undefined;
  /**
   * The board's selectable locations. The object is reused while they are unchanged, to avoid re-rendering the
   * board.
   */
  readonly boardSelection = computed(() => {
    const selection = getBoardSelection(this.boardDraft.value);
    if (JSON.stringify(selection) !== JSON.stringify(this.lastBoardSelection)) {
      this.lastBoardSelection = selection && { ...selection, onPick: (location) => this.selectLocation(location) };
    }
    return this.lastBoardSelection;
  });
  private lastBoardSelection: LocationPicker | undefined;
  readonly isPlanningBattle = computed(() => this.draft.value?.offer.move.do === "plan");
  /** Whether the player opened the current form, as opposed to it being the prompt's default. */
  readonly isOpenedByPlayer = signal(false);
  readonly playerOpenedDraft = computed(() => (this.isOpenedByPlayer.value ? this.draft.value : undefined));
  /** The open draft, if the player has opened or edited it. */
  private readonly activeDraft = computed(() => {
    const draft = this.draft.value;
    return this.isOpenedByPlayer.value || draft?.isEdited.value ? draft : undefined;
  });
  readonly isSubmitting = signal(false);
  readonly refusal = signal<Refusal | undefined>(undefined);
  /**
   * Drafts by offer key. They survive interruptions such as a Truthtrance. All are cleared when the phase ends; all
   * but any-time drafts when the seat answers.
   */
  private readonly draftsByKey = new Map<string, Draft>();
  private phase = "";

  constructor(readonly session: Session) {}

  /**
   * Applies a board click to the open draft, first waiting for its choices if the board still displays another
   * draft.
   */
  private async selectLocation(location: string) {
    const draft = this.draft.value;
    if (draft !== this.boardDraft.value) await draft?.waitForMove();
    getBoardSelection(draft)?.onPick(location);
  }

  /** Synchronizes the open draft with the view, and returns a function that stops doing so. */
  startSync() {
    const stopReporting = this.activeDraft.subscribe((draft) => this.session.setFormActive?.(!!draft));
    const stopSync = effect(() => {
      const { turn, phase } = this.session.view.value;
      if (this.phase !== `${turn} ${phase}`) {
        this.phase = `${turn} ${phase}`;
        this.draftsByKey.clear();
        this.refusal.value = undefined;
      }
      if (this.isSubmitting.value) return;
      untracked(() => {
        const { answers, defaultOffer } = this.offers.value;
        const openOffer = this.draft.value?.offer;
        const isStillOffered =
          openOffer && (openOffer.any_time || answers.some((offer) => getOfferKey(offer) === getOfferKey(openOffer)));
        if (isStillOffered && this.activeDraft.value) this.openForm(openOffer, this.isOpenedByPlayer.value);
        else this.openForm(defaultOffer, false);
      });
    });
    return () => {
      stopSync();
      stopReporting();
      this.session.setFormActive?.(false);
    };
  }

  private openForm(offer: Offered | undefined, isOpenedByPlayer = offer !== this.offers.value.defaultOffer) {
    batch(() => {
      this.isOpenedByPlayer.value = isOpenedByPlayer;
      this.draft.value = offer && this.refreshDraft(offer);
    });
  }

  /** Returns the new or cached draft of `offer`, and starts resolving it. */
  private refreshDraft(offer: Offered) {
    const current = this.draft.peek();
    const cachedDraft = current?.offer === offer ? current : this.draftsByKey.get(getOfferKey(offer));
    const draft = cachedDraft ?? new Draft(offer, (move) => this.session.fetchOptions(move));
    this.draftsByKey.set(getOfferKey(offer), draft);
    draft.refresh();
    return draft;
  }

  chooseOffer(offer: Offered) {
    this.refusal.value = offer.refusal;
    if (offer.refusal) return;
    if (isOneClickOffer(offer)) this.playMove(offer.move, offer);
    else this.openForm(offer, true);
  }

  /** Opens a form prefilled with `move`, without submitting it. Returns the matching offer. */
  async prefillMove(move: Move) {
    const offer = await findOfferForMove(move, this.session.view.value.offers ?? [], (candidate) =>
      this.session.fetchOptions(candidate),
    );
    if (!offer || isOneClickOffer(offer)) return offer;
    this.openForm(offer);
    this.draft.value?.setMove(move);
    return offer;
  }

  closeForm() {
    this.refusal.value = undefined;
    this.openForm(this.offers.value.defaultOffer);
  }

  /** Submits `draft` once its last input is resolved, unless the prompt that it answers has changed meanwhile. */
  async submitDraft(draft: Draft) {
    const promptId = this.session.view.value.prompt?.id;
    const move = await draft.confirmMove();
    if (move && (draft.offer.any_time || promptId === this.session.view.value.prompt?.id))
      this.playMove(move, draft.offer);
  }

  private async playMove(move: Move, offer: Offered) {
    if (this.isSubmitting.value) return;
    this.isSubmitting.value = true;
    this.refusal.value = undefined;
    try {
      await this.session.playMove(move, !!offer.any_time);
      this.draftsByKey.delete(getOfferKey(offer));
      for (const [key, draft] of this.draftsByKey) {
        if (!offer.any_time && !draft.offer.any_time) this.draftsByKey.delete(key);
      }
      this.draft.value = undefined;
    } catch (error) {
      this.refusal.value = toRefusal(error);
    }
    this.isSubmitting.value = false;
  }
}

export const MoveControllerContext = createContext<MoveController | undefined>(undefined);

/** Returns the move controller of the enclosing game screen. */
export const useMoveController = () => useContext(MoveControllerContext) as MoveController;
