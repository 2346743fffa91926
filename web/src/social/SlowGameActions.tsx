import "./social.css";
import { useEffect, useState } from "preact/hooks";
import { api, unwrapResponse } from "../api/client";
import { useQuery } from "../record/useQuery";
import { describeAbsence, isAway, useServerTime } from "../table/Clock";
import { type TableProps, useTableCommands } from "../table/commands";
import { RefusalMessage } from "../words/Sentence";
import { NudgeButton } from "./NudgeButton";

const refreshIntervalMs = 60_000;

/** Links to the viewer's other game that has waited longest for them, if there is one. */
function NextGameLink({ connection, update }: TableProps) {
  const [refreshCount, setRefreshCount] = useState(0);
  useEffect(() => {
    const refresh = () => document.hidden || setRefreshCount((count) => count + 1);
    const timer = setInterval(refresh, refreshIntervalMs);
    document.addEventListener("visibilitychange", refresh);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", refresh);
    };
  }, []);
  const isAwaitedHere = !!update.table.you?.waiting;
  const { data } = useQuery(() => unwrapResponse(api.GET("/api/tables")), [refreshCount, isAwaitedHere]);
  // The list has the latest activity first.
  const waitingTables = data?.mine.filter(({ id, your_turn }) => your_turn && id !== connection.id) ?? [];
  const nextTable = waitingTables.at(-1);
  if (!nextTable) return null;
  return (
    <a class={isAwaitedHere ? "btn small" : "btn small primary"} href={`/t/${nextTable.id}`} title={nextTable.name}>
      Next game where it is my turn ({waitingTables.length})
    </a>
  );
}

/** For a game over days: who is away, nudges, and the way to the next game. */
export function SlowGameActions(tableProps: TableProps) {
  const { sendCommand, failure } = useTableCommands(tableProps.connection);
  const now = useServerTime(tableProps);
  const { seats, you } = tableProps.update.table;
  return (
    <>
      <div class="row shortcuts">
        {you && <NextGameLink {...tableProps} />}
        {seats.map((seatView, seatIndex) =>
          seatView.waiting && isAway(seatView, now) ? (
            <span key={seatIndex} class="muted">
              {seatIndex === you?.seat ? "You are" : [<bdi key="name">{seatView.name}</bdi>, " is"]}{" "}
              {describeAbsence(seatView, now)}.
            </span>
          ) : (
            <NudgeButton key={seatIndex} seatIndex={seatIndex} sendCommand={sendCommand} {...tableProps} />
          ),
        )}
      </div>
      <RefusalMessage content={failure} />
    </>
  );
}
