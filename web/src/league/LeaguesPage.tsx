import "./league.css";
import { useLocation } from "preact-iso";
import { api, sendWithRetry } from "../api/client";
import { useProfile } from "../profile/currentProfile";
import { NewRecoveryCodeSection } from "../profile/RecoverySection";
import { Page } from "../shell/Page";
import { LeagueList } from "./LeagueList";
import { ProfileRequired } from "./ProfileRequired";
import { RequestForm, TextField } from "./RequestForm";

export default function LeaguesPage() {
  const { route } = useLocation();
  const profile = useProfile();
  async function createLeague({ name = "" }) {
    const { id } = await sendWithRetry((init) => api.POST("/api/leagues", { ...init, body: { name } }));
    route(`/leagues/${id}?tab=members`);
  }
  return (
    <Page>
      <h1>Leagues</h1>
      <p class="muted">
        Run seasons for your club, live or over days. One click pairs a round and makes its tables, and the standings
        follow by themselves. To join a league, ask its organiser for the link.
      </p>
      <LeagueList />
      <NewRecoveryCodeSection />
      {profile === null && <ProfileRequired />}
      {profile && (
        <section class="panel stack">
          <h2>Found a league</h2>
          <RequestForm submitLabel="Found the league" onSubmit={createLeague}>
            <TextField label="Name of the league" name="name" required />
          </RequestForm>
        </section>
      )}
    </Page>
  );
}
