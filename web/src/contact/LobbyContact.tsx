import "../social/social.css";
import { NotificationSettings } from "../social/NotificationSettings";
import type { TableProps } from "../table/commands";
import { SeatAvailability } from "./SeatAvailability";

/** The notice and clock settings that a player may want before the game starts. */
export function LobbyContact(tableProps: TableProps) {
  const { you, moderating } = tableProps.update.table;
  if (!you && !moderating) return null;
  return (
    <div>
      <details class="fold">
        <summary>Notifications</summary>
        <div class="stack">
          <NotificationSettings {...tableProps} />
        </div>
      </details>
      {you && (
        <details class="fold">
          <summary>Sleep and holidays</summary>
          <div class="stack">
            <SeatAvailability {...tableProps} />
          </div>
        </details>
      )}
    </div>
  );
}
