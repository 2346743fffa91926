import { formatCount } from "../data/catalog";
import { Field } from "../ui/controls";
import type { LeagueProps } from "./leagueApi";
import { CheckboxField, RequestForm } from "./RequestForm";

/** The organiser's button for the next round. */
export function NextRoundPanel({ league, sendCommand, onRoundMade }: LeagueProps & { onRoundMade: () => void }) {
  if (league.has_draft) return <p class="warning">Round {league.rounds} is a draft. Publish it under Rounds.</p>;
  if (league.has_final) return <p class="muted">This season has its final. Start the next one under Settings.</p>;
  const number = league.rounds + 1;
  const activeMembers = league.members.filter(({ status }) => status === "active");
  const unclaimedCount = activeMembers.filter(({ joined }) => !joined).length;
  if (number === 1 && activeMembers.length < 2)
    return <p class="muted">Add players under Members and choose the rules under Settings. Then start round 1 here.</p>;
  async function makeRound({ final, draft, cardboard, startsAt }: Record<string, string>) {
    const starts_at = startsAt ? new Date(startsAt).toISOString() : undefined;
    await sendCommand("rounds", { number, final: !!final, draft: !!draft, cardboard: !!cardboard, starts_at });
    onRoundMade();
  }
  const form = (
    <section class="panel" aria-label="Next round">
      <RequestForm key={number} submitLabel={`Start round ${number}`} onSubmit={makeRound}>
        <details>
          <summary>
            Options for {formatCount(activeMembers.length, "player")}
            {unclaimedCount > 0 && <span class="muted">, of whom {unclaimedCount} must still join to get a seat</span>}
          </summary>
          <div class="stack">
            <CheckboxField name="draft">Let me check the pairings first</CheckboxField>
            <CheckboxField name="cardboard">Played on cardboard: make no online tables</CheckboxField>
            {number > 1 && <CheckboxField name="final">The final: one table for the leaders</CheckboxField>}
            <Field label="Start time, if not now">
              <input type="datetime-local" name="startsAt" />
            </Field>
          </div>
        </details>
      </RequestForm>
    </section>
  );
  if (league.open_tables === 0) return form;
  // The form is collapsed while a round is open, so that a second click cannot start another round.
  return (
    <details key={number}>
      <summary>
        Round {league.rounds} awaits {formatCount(league.open_tables, "result")}. Start another anyway
      </summary>
      {form}
    </details>
  );
}
