import { FactionName } from "../art/Emblem";
import { getDisplayName } from "../data/catalog";
import { Notice } from "../social/Notice";
import { type TableProps, useTableCommands } from "../table/commands";
import { SmallButton } from "../ui/controls";
import { RefusalMessage } from "../words/Sentence";

/** The requests for the viewer's faction, and the control that asks for another player's. */
export function FactionTrades({ connection, update }: TableProps) {
  const { sendCommand, failure } = useTableCommands(connection);
  const { you, seats } = update.table;
  const ownSeat = you && seats[you.seat];
  const partners = seats.filter((seat) => seat !== ownSeat && seat.person && seat.faction && !seat.assigned);
  if (!ownSeat?.faction || ownSeat.assigned || partners.length === 0) return null;
  const requesters = partners.filter((seat) => seat.asks_for === ownSeat.faction);
  const requestedSeat = partners.find((seat) => seat.faction === ownSeat.asks_for);
  return (
    <>
      {requesters.map(({ name, faction = "" }) => (
        <Notice
          key={faction}
          actions={
            <>
              <SmallButton primary onClick={() => sendCommand("trade", { faction })}>
                Trade
              </SmallButton>
              <SmallButton onClick={() => sendCommand("trade", { faction, decline: true })}>Decline</SmallButton>
            </>
          }
        >
          <bdi>{name}</bdi> offers you <FactionName faction={faction} /> for your faction.
        </Notice>
      ))}
      {requestedSeat ? (
        <Notice actions={<SmallButton onClick={() => sendCommand("trade", {})}>Withdraw</SmallButton>}>
          You have asked <bdi>{requestedSeat.name}</bdi> to trade factions.
        </Notice>
      ) : (
        <select
          aria-label="Trade factions"
          value=""
          onChange={({ currentTarget }) => sendCommand("trade", { faction: currentTarget.value })}
        >
          <option value="">Ask to trade factions with…</option>
          {partners.map(({ name, faction = "" }) => (
            <option key={faction} value={faction}>
              {getDisplayName(faction)}: {name}
            </option>
          ))}
        </select>
      )}
      <RefusalMessage content={failure} />
    </>
  );
}
