import "../social/social.css";
import { useEffect, useState } from "preact/hooks";
import { api, unwrapResponse } from "../api/client";
import type { Message } from "../api/types";
import type { TableProps } from "../table/commands";
import { Dialog } from "../ui/Dialog";
import { useRequest } from "../ui/useRequest";
import { RefusalMessage } from "../words/Sentence";

/** The spectators' chat of a finished game, for its players. */
export function SpectatorChatDialog({
  connection: { params },
  onClose,
}: Pick<TableProps, "connection"> & { onClose: () => void }) {
  const [messages, setMessages] = useState<Message[]>();
  const [runRequest, failure] = useRequest();
  useEffect(() => {
    runRequest(() => unwrapResponse(api.GET("/api/tables/{id}/spectator-chat", { params })).then(setMessages));
  }, [params]);
  return (
    <Dialog title="What the spectators said" onClose={onClose}>
      <RefusalMessage content={failure} />
      {messages?.length === 0 && <p class="muted">No spectator said anything.</p>}
      <ul class="listing">
        {messages?.map(({ name, text, at: sentAt }, index) => (
          <li key={index} title={new Date(sentAt).toLocaleString()}>
            <span>
              <b>
                <bdi>{name}</bdi>
              </b>{" "}
              <bdi>{text}</bdi>
            </span>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
