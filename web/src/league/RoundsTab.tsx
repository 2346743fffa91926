import { useState } from "preact/hooks";
import type { LeagueRound, LeagueTable } from "../api/types";
import { SmallButton } from "../ui/controls";
import { Dialog } from "../ui/Dialog";
import { useExclusiveRequest } from "../ui/useRequest";
import { insertListSeparators } from "../words/format";
import { RefusalMessage } from "../words/Sentence";
import { isCurrentSeason, type LeagueProps } from "./leagueApi";
import { PairingsDialog } from "./PairingsDialog";
import { RequestForm, SelectField } from "./RequestForm";
import { ResultDialog } from "./ResultDialog";
import { TableCard } from "./TableCard";
import { formatTime, getMemberName } from "./texts";

function RoundActions(props: LeagueProps & { round: LeagueRound }) {
  const { league, round, sendCommand } = props;
  const [dialog, setDialog] = useState<"pairings" | "result" | "withdraw">();
  const [runRequest, failure] = useExclusiveRequest();
  const closeDialog = () => setDialog(undefined);
  const { number } = round;
  const isOpen = ({ status }: LeagueTable) => status !== "playing" && status !== "finished";
  return (
    <>
      {round.draft && (
        <SmallButton primary onClick={() => runRequest(() => sendCommand("publish-round", { number }))}>
          Publish the round
        </SmallButton>
      )}
      {isCurrentSeason(league) && <SmallButton onClick={() => setDialog("pairings")}>Edit the pairings</SmallButton>}
      {!round.draft && <SmallButton onClick={() => setDialog("result")}>Add a cardboard game</SmallButton>}
      {isCurrentSeason(league) && number === league.rounds && round.tables.every(isOpen) && (
        <SmallButton onClick={() => setDialog("withdraw")}>Withdraw the round</SmallButton>
      )}
      <RefusalMessage content={failure} />
      {dialog === "pairings" && <PairingsDialog {...props} onClose={closeDialog} />}
      {dialog === "result" && <ResultDialog {...props} roundNumber={number} onClose={closeDialog} />}
      {dialog === "withdraw" && (
        <Dialog title={`Withdraw round ${number}?`} onClose={closeDialog}>
          <RequestForm
            submitLabel="Withdraw"
            onSubmit={() => sendCommand("withdraw-round", { number }).then(closeDialog)}
          >
            <p>Its pairings are deleted and its tables are closed.</p>
          </RequestForm>
        </Dialog>
      )}
    </>
  );
}

export function RoundsTab(props: LeagueProps & { onSelectRound: (number: number) => void }) {
  const { league, members, isOrganiser, onSelectRound } = props;
  const { round } = league;
  const [editedTable, setEditedTable] = useState<LeagueTable>();
  if (!round) return <p class="muted">This season has no round yet.</p>;
  const formatRoundName = (number: number) =>
    league.has_final && number === league.rounds ? "Final" : `Round ${number}`;
  return (
    <>
      <div class="row">
        <SelectField
          label="Round"
          isLabelHidden
          options={Array.from({ length: league.rounds }, (_, index) => [index + 1, formatRoundName(index + 1)])}
          value={round.number}
          onChange={(number) => onSelectRound(number === league.rounds ? 0 : number)}
        />
        <span class="muted grow">
          {[round.draft && "Draft", round.cardboard && "On cardboard", round.starts_at && formatTime(round.starts_at)]
            .filter(Boolean)
            .join(" · ")}
        </span>
        {isOrganiser && <RoundActions {...props} round={round} />}
      </div>
      {isOrganiser && round.tables.some(({ status }) => status === "lobby") && (
        <p class="muted">Open each table and start its game once its players are there.</p>
      )}
      <section class="league-tables" aria-label={formatRoundName(round.number)}>
        {round.tables.map((table) => (
          <TableCard key={table.number} table={table} members={members} viewerId={league.you}>
            {isOrganiser && !round.draft && (
              <SmallButton onClick={() => setEditedTable(table)}>
                {table.outcome ? "Amend the result" : "Enter a result"}
              </SmallButton>
            )}
          </TableCard>
        ))}
      </section>
      {round.byes.length > 0 && (
        <p>Bye: {insertListSeparators(round.byes.map((id) => <bdi key={id}>{getMemberName(members, id)}</bdi>))}</p>
      )}
      {editedTable && (
        <ResultDialog
          {...props}
          roundNumber={editedTable.round}
          table={editedTable}
          onClose={() => setEditedTable(undefined)}
        />
      )}
    </>
  );
}
