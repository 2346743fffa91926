import "./learn.css";
import { useState } from "preact/hooks";
import { api, unwrapResponse } from "../api/client";
import type { Standing, View } from "../api/types";
import { getDisplayName } from "../data/catalog";
import { useMoveController } from "../move/controller";
import { isOneClickOffer } from "../move/offers";
import type { TableConnection } from "../table/connection";
import { useRequest } from "../ui/useRequest";
import { RefusalMessage } from "../words/Sentence";
import { getAdvice } from "./advice";

/** Returns a warning if a rival is about to win, or else the viewer's stronghold count. */
function describeStanding({ standings, you }: View) {
  const isOwn = ({ side }: Standing) => side.includes(you ?? "");
  const [ownStanding, winningRival] = [
    standings.find(isOwn),
    standings.find((standing) => standing.wins && !isOwn(standing)),
  ];
  if (winningRival)
    return `${winningRival.side.map(getDisplayName).join(" and ")} will win this turn unless a stronghold is taken from them!`;
  return ownStanding && `You hold ${ownStanding.count} of the ${ownStanding.needed} strongholds that you need.`;
}

/** Shows advice for the current prompt and, on request, the move that a bot would make. */
export function Guide({ connection }: { connection: TableConnection }) {
  const controller = useMoveController();
  const view = connection.view.value;
  const [runRequest, failure] = useRequest();
  const [hint, setHint] = useState({ prompt: "", text: "" });
  const { prompt } = view;
  if (!prompt || !controller.hasTurn.value) return null;

  const hintText = hint.prompt === prompt.id && hint.text;

  async function showHint() {
    const offer = await controller.prefillMove(
      (await unwrapResponse(api.GET("/api/tables/{id}/hint", { params: connection.params }))).move,
    );
    const text =
      !offer || isOneClickOffer(offer) ? `Try “${offer?.label ?? "Pass"}”.` : "A good move is filled in below.";
    setHint({ prompt: prompt?.id ?? "", text });
  }

  return (
    <div class="teacher guide">
      <div>
        <p hidden={!!hintText}>
          {view.phase === "movement" && prompt.kind !== "window" && <b>{describeStanding(view)} </b>}
          {getAdvice(prompt, view)}
        </p>
        <p role="status">{hintText}</p>
      </div>
      <button type="button" class="btn small" onClick={() => runRequest(showHint)}>
        Hint
      </button>
      <RefusalMessage content={failure} />
    </div>
  );
}
