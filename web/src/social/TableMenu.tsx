import "./social.css";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Motion } from "../api/types";
import { SeatAvailability } from "../contact/SeatAvailability";
import { humanizeId } from "../data/catalog";
import { LeagueLink } from "../league/LeagueLink";
import { botLevels } from "../lobby/botLevels";
import { listMoves } from "../log/history";
import { useProfile } from "../profile/currentProfile";
import { isSoloGame, sendTableCommand, type TableProps, useTableCommands } from "../table/commands";
import { buildTableUrl } from "../table/links";
import { CopyableText, createSubmitHandler, Field } from "../ui/controls";
import { Dialog } from "../ui/Dialog";
import { RefusalMessage } from "../words/Sentence";
import { DeviceSettings, SeatLinks } from "./DeviceSettings";
import { NotificationSettings } from "./NotificationSettings";
import { PaceControls } from "./PaceControls";
import { PlayerList } from "./PlayerList";

interface MotionProps extends TableProps {
  proposeMotion: (motion: Motion) => void;
}

const maxUndoMoves = 40;

function UndoForm({ connection, update, proposeMotion }: MotionProps) {
  // The list is computed once on mount, so that new moves do not shift the options under the pointer.
  const [steps] = useState(() => listMoves(connection.events.peek(), maxUndoMoves));
  if (!steps.length) return <p class="muted">Nothing has been played yet.</p>;
  return (
    <form class="stack" onSubmit={createSubmitHandler(({ step }) => proposeMotion({ undo: Number(step) }))}>
      <Field label="Go back to just before">
        <select name="step">
          {steps.map(({ step, label }) => (
            <option key={step} value={step}>
              {label}
            </option>
          ))}
        </select>
      </Field>
      <button type="submit" class="btn">
        {isSoloGame(update) ? "Go back" : "Ask to go back"}
      </button>
    </form>
  );
}

function PaceChangeForm({ update, proposeMotion }: MotionProps) {
  const [clock, setClock] = useState(update.table.settings.clock);
  return (
    <>
      <PaceControls clock={clock} onChange={setClock} />
      <button type="button" class="btn" onClick={() => proposeMotion({ clock })}>
        Propose this pace
      </button>
    </>
  );
}

function ReportForm({ connection }: TableProps) {
  const { runRequest, failure } = useTableCommands(connection);
  const [isSent, setIsSent] = useState(false);
  if (isSent) return <p role="status">Thank you. The operator has your report.</p>;
  return (
    <form
      class="stack"
      onSubmit={createSubmitHandler(({ text = "" }) =>
        runRequest(() => sendTableCommand(connection, "reports", { text }).then(() => setIsSent(true))),
      )}
    >
      <Field label="What went wrong? The position is sent to the server's operator with it.">
        <textarea name="text" rows={3} required />
      </Field>
      <RefusalMessage content={failure} />
      <button type="submit" class="btn">
        Send the report
      </button>
    </form>
  );
}

function MenuSection({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <details class="fold" name="menu">
      <summary>{title}</summary>
      <div class="stack">{children}</div>
    </details>
  );
}

/** The table's menu dialog: players, pause, autopilot, undo, pace, notifications, devices and reports. */
export function TableMenu({ onClose, ...tableProps }: TableProps & { onClose: () => void }) {
  const { connection, update } = tableProps;
  const { runRequest, failure } = useTableCommands(connection);
  const { you, settings, status, paused, code } = update.table;
  const isGuest = useProfile() === null;
  const runAndClose = (request: () => Promise<unknown>) => runRequest(() => request().then(onClose));
  const motionProps = {
    ...tableProps,
    proposeMotion: (motion: Motion) => runAndClose(() => sendTableCommand(connection, "motions", motion)),
  };
  return (
    <Dialog title={<bdi>{settings.name}</bdi>} onClose={onClose}>
      <div class="stack">
        <PlayerList {...motionProps} />
        <RefusalMessage content={failure} />
        {you && status === "playing" && (
          <div class="row">
            <button
              type="button"
              class="btn"
              onClick={() => runAndClose(() => sendTableCommand(connection, "pause", { on: !paused }))}
            >
              {paused ? "Resume the game" : "Pause the game"}
            </button>
            <select
              aria-label="Autopilot"
              class="grow"
              onChange={({ currentTarget: { value } }) =>
                runAndClose(() => sendTableCommand(connection, "autopilot", { level: value }))
              }
            >
              <option value="">Autopilot: off</option>
              {botLevels.map((level) => (
                <option key={level} value={level} selected={level === update.table.seats[you.seat]?.level}>
                  Autopilot: {humanizeId(level)} bot
                </option>
              ))}
            </select>
          </div>
        )}
        <div>
          {you && status === "playing" && (
            <>
              <MenuSection title="Take back moves">
                <UndoForm {...motionProps} />
              </MenuSection>
              <MenuSection title="Change the pace">
                <PaceChangeForm {...motionProps} />
              </MenuSection>
              <MenuSection title="Sleep and holidays">
                <SeatAvailability {...tableProps} />
              </MenuSection>
            </>
          )}
          {(you || update.table.moderating) && status === "playing" && (
            <MenuSection title="Notifications">
              <NotificationSettings {...tableProps} />
            </MenuSection>
          )}
          {you && (
            <MenuSection title="Your seat and devices">
              <DeviceSettings {...tableProps} />
            </MenuSection>
          )}
          {update.table.moderating && isGuest && (
            <MenuSection title="Moderate on another device">
              <SeatLinks kinds={["recovery"]} {...tableProps} />
            </MenuSection>
          )}
          <MenuSection title="Invite spectators">
            <CopyableText
              label={`They see only what is public. The table's code is ${code}.`}
              value={buildTableUrl(connection.id)}
            />
          </MenuSection>
          {you && (
            <MenuSection title="Report a problem">
              <ReportForm {...tableProps} />
            </MenuSection>
          )}
        </div>
        <LeagueLink table={update.table} />
      </div>
    </Dialog>
  );
}
