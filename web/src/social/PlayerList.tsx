import type { Motion, Place } from "../api/types";
import { Emblem } from "../art/Emblem";
import { describeAbsence, formatTimeLeft, isAway, useServerTime } from "../table/Clock";
import { type TableProps, useTableCommands } from "../table/commands";
import { SmallButton } from "../ui/controls";
import { RefusalMessage } from "../words/Sentence";
import { NudgeButton } from "./NudgeButton";

/** Lists the players, with buttons that call a vote on an absent player's seat. */
export function PlayerList({ proposeMotion, ...tableProps }: TableProps & { proposeMotion: (motion: Motion) => void }) {
  const now = useServerTime(tableProps);
  const { sendCommand, failure } = useTableCommands(tableProps.connection);
  const { seats, you, status, settings } = tableProps.update.table;
  const renderSeatRow = (seatView: Place, seatIndex: number) => {
    const isAbsent = Date.parse(seatView.absent_from ?? "") <= now;
    const canCallVote = isAbsent && !!you && status === "playing" && seatIndex !== you.seat;
    const voterCount = seats.filter((other) => other.person && other !== seatView).length;
    const statusLabels = [
      seatIndex === you?.seat && "you",
      seatView.person && isAbsent && "absent",
      seatView.level && (seatView.person ? "a bot plays" : `${seatView.level} bot`),
      seatView.person && settings.clock.move_seconds > 0 && `bank ${formatTimeLeft(seatView.bank_seconds ?? 0)}`,
      isAway(seatView, now) && describeAbsence(seatView, now),
      seatView.always_ask && "always asked",
      seatView.open && "open to a new player",
      seatView.muted && "muted",
    ];
    return (
      <li key={seatIndex}>
        <Emblem faction={seatView.faction ?? ""} size={26} />
        <span class="grow">
          <bdi>{seatView.name}</bdi> <small class="muted">{statusLabels.filter(Boolean).join(" · ")}</small>
        </span>
        <NudgeButton hidesName seatIndex={seatIndex} sendCommand={sendCommand} {...tableProps} />
        {canCallVote && (!seatView.level || seatView.open) && (
          <SmallButton onClick={() => proposeMotion({ bot: seatIndex })}>
            {seatView.open ? "Close the seat" : "Give to a bot"}
          </SmallButton>
        )}
        {canCallVote && !seatView.open && voterCount > 1 && (
          <SmallButton onClick={() => proposeMotion({ open: seatIndex })}>Open the seat</SmallButton>
        )}
      </li>
    );
  };
  return (
    <>
      <ul class="listing" aria-label="Players">
        {seats.map(renderSeatRow)}
      </ul>
      <RefusalMessage content={failure} />
    </>
  );
}
