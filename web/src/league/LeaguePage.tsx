import "./league.css";
import { useState } from "preact/hooks";
import { NewRecoveryCodeSection } from "../profile/RecoverySection";
import { Page } from "../shell/Page";
import { ChipGroup } from "../ui/controls";
import { useFragmentParams } from "../ui/useFragmentParams";
import { getQueryParameter, useUrlQuery } from "../ui/useUrlQuery";
import { RefusalMessage } from "../words/Sentence";
import { InvitationPage } from "./InvitationPage";
import { LogTab } from "./LogTab";
import { isCurrentSeason, type LeagueProps, useLeague } from "./leagueApi";
import { MembersTab } from "./MembersTab";
import { NextRoundPanel } from "./NextRoundPanel";
import { SelectField } from "./RequestForm";
import { RoundsTab } from "./RoundsTab";
import { RulesTab, SettingsTab } from "./SettingsTab";
import { StandingsTab } from "./StandingsTab";
import { TableCard } from "./TableCard";

/** The viewer's tables that have no result yet, and their bye. */
function OwnTables({ league, members }: LeagueProps) {
  const hasBye = !league.round?.draft && league.round?.byes.includes(league.you ?? 0);
  return (
    <>
      {hasBye && <p class="muted">You have a bye in round {league.round?.number}.</p>}
      {league.your_tables.length > 0 && (
        <section class="league-tables" aria-label="Your tables">
          {league.your_tables.map((table) => (
            <TableCard
              key={`${table.round} ${table.number}`}
              table={table}
              members={members}
              viewerId={league.you}
              hasRound
            />
          ))}
        </section>
      )}
    </>
  );
}

function listTabs({ league, isOrganiser }: LeagueProps): [string, string][] {
  const claimCount = league.claims?.length;
  const tabs: [string, string][] = [
    ["standings", "Standings"],
    ["rounds", "Rounds"],
    ["members", claimCount ? `Members (${claimCount} waiting)` : "Members"],
    ["settings", isOrganiser ? "Settings" : "Rules"],
  ];
  return league.you ? [...tabs, ["log", "Log"]] : tabs;
}

function LeagueContent({ id }: { id: string }) {
  const [tab, setTab] = useState(getQueryParameter("tab") || "standings");
  const [season, setSeason] = useState(Number(getQueryParameter("season")) || 0);
  const [round, setRound] = useState(0);
  useUrlQuery({ tab: tab === "standings" ? "" : tab, season: season ? `${season}` : "" });
  const [props, failure] = useLeague(id, season, round);
  if (!props) return <RefusalMessage content={failure} />;
  const { league, isOrganiser } = props;
  function showSeason(number: number) {
    setSeason(number === league.seasons.length ? 0 : number);
    setRound(0);
  }
  function showLastRound() {
    setRound(0);
    setTab("rounds");
  }
  return (
    <div class="league stack">
      <div class="row">
        <h1 class="grow">
          <bdi>{league.settings.name}</bdi>
        </h1>
        <SelectField
          label="Season"
          isLabelHidden
          options={league.seasons.map((name, index) => [index + 1, name])}
          value={league.season}
          onChange={showSeason}
        />
      </div>
      <RefusalMessage content={failure} />
      <OwnTables {...props} />
      {isOrganiser && isCurrentSeason(league) && <NextRoundPanel {...props} onRoundMade={showLastRound} />}
      <nav class="league-tabs" aria-label="League">
        <ChipGroup label="Show" options={listTabs(props)} value={tab} onChange={setTab} />
      </nav>
      {tab === "standings" && <StandingsTab {...props} />}
      {tab === "rounds" && <RoundsTab {...props} onSelectRound={setRound} />}
      {tab === "members" && <MembersTab {...props} />}
      {tab === "settings" && (isOrganiser ? <SettingsTab {...props} /> : <RulesTab {...props} />)}
      {tab === "log" && <LogTab {...props} />}
    </div>
  );
}

export default function LeaguePage({ id }: { id: string }) {
  const [fragmentParams, clearFragment] = useFragmentParams();
  const secret = fragmentParams.get("invite");
  return (
    <Page>
      <NewRecoveryCodeSection />
      {secret ? (
        <InvitationPage id={id} secret={secret} onJoined={clearFragment} />
      ) : (
        <LeagueContent key={id} id={id} />
      )}
    </Page>
  );
}
