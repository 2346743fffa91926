import type { Vote } from "../api/types";
import { findMainEvent } from "../log/history";
import { formatTimeLeft, useServerTime } from "../table/Clock";
import { type TableProps, useTableCommands } from "../table/commands";
import { SmallButton } from "../ui/controls";
import { insertListSeparators } from "../words/format";
import { Sentence } from "../words/Sentence";
import { Notice } from "./Notice";

const botSeatReason = " A bot never votes for the player whose seat it holds, and this vote needs them.";

function GracePeriod({ vote, ...tableProps }: TableProps & { vote: Vote }) {
  useServerTime(tableProps);
  const remainingSeconds = (Date.parse(vote.grace ?? "") - Date.now() - tableProps.connection.clockSkewMs) / 1000;
  const outcomeText = vote.motion.bot === undefined ? "With a majority it passes" : "It passes";
  return remainingSeconds > 0
    ? `${outcomeText} in ${formatTimeLeft(remainingSeconds)}, unless someone refuses.`
    : "It needs a majority.";
}

/** Shows the vote in progress and its ballot buttons. */
export function VoteNotice({ vote, ...tableProps }: TableProps & { vote: Vote }) {
  const { sendCommand, failure } = useTableCommands(tableProps.connection);
  const { you, seats, moderating } = tableProps.update.table;
  const { undo, bot, open, substitute } = vote.motion;
  const isByModerator = vote.by < 0;
  const undoneEvent = undo !== undefined && findMainEvent(tableProps.connection.events.value, undo);
  const castBallot = (yes: boolean) => sendCommand("ballots", { vote: vote.id, yes });
  const targetsOwnSeat = !!you && (bot ?? open ?? substitute?.seat) === you.seat;
  const renderSeatName = (seat: number, selfLabel: string) =>
    seat === you?.seat ? selfLabel : <bdi key={seat}>{seats[seat]?.name}</bdi>;
  const awaitedSeats = vote.needs.filter((seat) => !vote.spared?.includes(seat));
  const hasBotSeat = awaitedSeats.some((seat) => seats[seat]?.level);
  const moderatorActions = moderating && isByModerator && (
    <SmallButton onClick={() => castBallot(false)}>Withdraw</SmallButton>
  );
  const actions = you && (
    <>
      {(!targetsOwnSeat || isByModerator) && vote.needs.includes(you.seat) && (
        <SmallButton primary onClick={() => castBallot(true)}>
          Agree
        </SmallButton>
      )}
      <SmallButton primary={targetsOwnSeat && !isByModerator} onClick={() => castBallot(false)}>
        {targetsOwnSeat && !isByModerator ? "I am here" : vote.by === you.seat ? "Withdraw" : "Refuse"}
      </SmallButton>
    </>
  );
  return (
    <Notice label="Vote" actions={actions || moderatorActions} failure={failure}>
      {isByModerator ? "The moderator" : renderSeatName(vote.by, "You")}{" "}
      {vote.by === you?.seat ? "propose" : "proposes"} to {vote.text}
      {undoneEvent && [": ", <Sentence key="undone" content={undoneEvent} />]}.{" "}
      {open !== undefined && "Whoever takes it sees its secrets. "}
      {substitute && "They will see its secrets, so agree only if you know who they are. "}
      <span class="muted">
        {vote.grace ? (
          <GracePeriod vote={vote} {...tableProps} />
        ) : (
          [
            "Waiting for ",
            insertListSeparators(awaitedSeats.map((seat) => renderSeatName(seat, "you"))),
            ".",
            hasBotSeat && botSeatReason,
          ]
        )}
      </span>
    </Notice>
  );
}
