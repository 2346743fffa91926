import type { PublicSignUp } from "../api/types";
import { NameForm } from "../lobby/NameForm";
import { runsLobby, sendTableCommand, type TableProps, useTableCommands } from "../table/commands";
import { SmallButton } from "../ui/controls";
import { RefusalMessage } from "../words/Sentence";

type Answer = "yes" | "maybe" | "no";

/** The yes, maybe and no of a viewer who has no seat. */
export function SignUpForm({ connection, update }: TableProps) {
  const { sendCommand, failure } = useTableCommands(connection);
  const { seats, starts, sign_ups: signUps = [], your_sign_up: ownId } = update.table;
  const ownSignUp = signUps.find(({ id }) => id === ownId);
  const isFull = seats.every(({ name }) => name);
  const yesLabel = isFull ? "Join the waiting list" : "Take a seat";
  if (!ownSignUp)
    return (
      <>
        {isFull && <p class="muted">Every seat is taken. Stay to watch the game.</p>}
        <NameForm
          submitLabel={yesLabel}
          alternativeLabel={starts && "Maybe"}
          onSubmit={(name, isAlternative) =>
            sendTableCommand(connection, "sign-ups", { name, answer: isAlternative ? "maybe" : "yes" })
          }
        />
      </>
    );
  const sendAnswer = (answer: Answer) => sendCommand("sign-ups", { answer });
  const waitingNumber = signUps.filter(({ maybe }) => !maybe).indexOf(ownSignUp) + 1;
  return (
    <>
      <p role="status">
        {ownSignUp.maybe
          ? "You are a maybe."
          : `You are number ${waitingNumber} on the waiting list, and move up when a seat is free.`}
      </p>
      <div class="row">
        {ownSignUp.maybe && (
          <SmallButton primary onClick={() => sendAnswer("yes")}>
            {yesLabel}
          </SmallButton>
        )}
        {!ownSignUp.maybe && starts && <SmallButton onClick={() => sendAnswer("maybe")}>Maybe</SmallButton>}
        <SmallButton onClick={() => sendAnswer("no")}>I cannot come</SmallButton>
      </div>
      <RefusalMessage content={failure} />
    </>
  );
}

function SignUpList({
  title,
  signUps,
  connection,
  update: { table },
}: TableProps & { title: string; signUps: PublicSignUp[] }) {
  const { sendCommand, failure } = useTableCommands(connection);
  if (!signUps.length) return null;
  const canManage = runsLobby(table) && !table.draft;
  return (
    <section aria-label={title}>
      <h3 class="eyebrow">{title}</h3>
      <ol class="listing">
        {signUps.map(({ id, name }) => (
          <li key={id}>
            <bdi class="grow">{name}</bdi>
            {canManage && table.moderating && (
              <select
                aria-label={`Seat for ${name}`}
                value=""
                onChange={({ currentTarget }) =>
                  sendCommand("assignments", { sign_up: id, seat: Number(currentTarget.value) })
                }
              >
                <option value="">Give a seat…</option>
                {table.seats.map((seatView, seatIndex) => (
                  <option key={seatIndex} value={seatIndex}>
                    {seatIndex + 1}. {seatView.name ?? "Open seat"}
                  </option>
                ))}
              </select>
            )}
            {canManage && (
              <button
                type="button"
                class="btn small quiet"
                aria-label={`Remove ${name}`}
                onClick={() => sendCommand("remove-sign-up", { sign_up: id })}
              >
                ✕
              </button>
            )}
          </li>
        ))}
      </ol>
      <RefusalMessage content={failure} />
    </section>
  );
}

/** The waiting list and the maybes. */
export function SignUpLists(tableProps: TableProps) {
  const signUps = tableProps.update.table.sign_ups ?? [];
  return (
    <>
      <SignUpList title="Waiting list" signUps={signUps.filter(({ maybe }) => !maybe)} {...tableProps} />
      <SignUpList title="Maybe" signUps={signUps.filter(({ maybe }) => maybe)} {...tableProps} />
    </>
  );
}
