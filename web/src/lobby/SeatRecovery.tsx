import { useProfile } from "../profile/currentProfile";
import { SeatLinks } from "../social/DeviceSettings";
import { formatTimeLeft, useServerTime } from "../table/Clock";
import { runsLobby, type TableProps, useTableCommands } from "../table/commands";
import { SmallButton } from "../ui/controls";
import { RefusalMessage } from "../words/Sentence";

function TimeUntil({ time, ...tableProps }: TableProps & { time: string }) {
  return <span role="timer">{formatTimeLeft((Date.parse(time) - useServerTime(tableProps)) / 1000)}</span>;
}

/** The controls to request the host role, and to accept or refuse a pending request. */
function HostRequest(tableProps: TableProps) {
  const { sendCommand, failure } = useTableCommands(tableProps.connection);
  const { you, seats, moderators, starts } = tableProps.update.table;
  const isHostExpected = !starts || Date.parse(starts) <= Date.now() + tableProps.connection.clockSkewMs;
  const ownSeat = seats[you?.seat ?? -1];
  const candidate = seats.find(({ host_from }) => host_from);
  return (
    <>
      {candidate?.host_from ? (
        <section class="stack" aria-label="Request to be the host">
          <p>
            <bdi>{candidate.name}</bdi> becomes the host in <TimeUntil time={candidate.host_from} {...tableProps} />,
            unless someone refuses.
          </p>
          <div class="row">
            {runsLobby(tableProps.update.table) && (
              <SmallButton onClick={() => sendCommand("host", { action: "accept" })}>Hand over now</SmallButton>
            )}
            <SmallButton primary={ownSeat?.host} onClick={() => sendCommand("host", { action: "refuse" })}>
              {candidate === ownSeat ? "Withdraw" : "Refuse"}
            </SmallButton>
          </div>
        </section>
      ) : (
        ownSeat &&
        !ownSeat.host &&
        isHostExpected && (
          <div class="row">
            <span class="muted">Has the {moderators ? "moderator" : "host"} gone?</span>
            <SmallButton onClick={() => sendCommand("host", { action: "request" })}>Ask to be the host</SmallButton>
          </div>
        )
      )}
      <RefusalMessage content={failure} />
    </>
  );
}

/** The lobby's controls for recovering from lost cookies: host requests and recovery links. */
export function SeatRecovery(tableProps: TableProps) {
  const { you, moderating } = tableProps.update.table;
  const isGuest = useProfile() === null;
  const needsLink = you || (moderating && isGuest);
  return (
    <>
      <HostRequest {...tableProps} />
      {needsLink && (
        <SeatLinks kinds={["recovery"]} {...tableProps}>
          <span class="muted">To keep your {you ? "seat" : "role"} if this browser forgets it</span>
        </SeatLinks>
      )}
    </>
  );
}
