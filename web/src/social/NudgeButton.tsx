import { isAway, useServerTime } from "../table/Clock";
import type { CommandSender, TableProps } from "../table/commands";
import { SmallButton } from "../ui/controls";

/** Renders nothing unless the viewer can nudge the seat now. */
export function NudgeButton({
  seatIndex,
  sendCommand,
  hidesName,
  ...tableProps
}: TableProps & { seatIndex: number; sendCommand: CommandSender; hidesName?: boolean }) {
  const now = useServerTime(tableProps);
  const { seats, you, moderating, paused } = tableProps.update.table;
  const seatView = seats[seatIndex];
  const canSend = !paused && (you ? you.seat !== seatIndex && !seats[you.seat]?.muted : moderating);
  if (!canSend || !seatView?.waiting || seatView.level || isAway(seatView, now)) return null;
  if (Date.parse(seatView.nudge_from ?? "") > now) return null;
  return (
    <SmallButton onClick={() => sendCommand("nudge", { seat: seatIndex })}>
      Nudge <bdi class={hidesName ? "sr-only" : ""}>{seatView.name}</bdi>
    </SmallButton>
  );
}
