import { ProfileNotices } from "../contact/ProfileContact";
import { PushSwitch } from "../contact/PushSwitch";
import { DiscordUserSetting, TextSetting } from "../contact/TextSetting";
import { useProfile } from "../profile/currentProfile";
import { sendTableCommand, type TableProps } from "../table/commands";
import { createSeatSaver } from "./push";

function WebhookSetting({ connection, update }: TableProps) {
  const { webhook } = update.table;
  return (
    <TextSetting
      label="Webhook address"
      submitLabel="Set the webhook"
      removeLabel={!!webhook && "Remove the webhook"}
      input={{ inputMode: "url" }}
      onSave={(url) => sendTableCommand(connection, "webhook", { url })}
    >
      {webhook
        ? "This table tells its webhook whose turn it is. The address is never shown again."
        : "A Discord channel's webhook can be told whose turn it is."}
    </TextSetting>
  );
}

/** Where this table's notices go: to the viewer's seat or profile and, for whoever runs it, to a webhook. */
export function NotificationSettings(tableProps: TableProps) {
  const { connection, update } = tableProps;
  const { you, seats, webhook, moderating } = update.table;
  const profile = useProfile();
  const isGuest = profile === null;
  return (
    <>
      {you && (isGuest || you.push) && (
        <PushSwitch isOn={you.push} save={createSeatSaver(connection)}>
          Notify this device when the table waits for me
        </PushSwitch>
      )}
      {you && profile && <ProfileNotices />}
      {you && ((isGuest && webhook) || you.discord_id) && (
        <DiscordUserSetting
          userId={you.discord_id}
          onSave={(discord_id) => sendTableCommand(connection, "discord", { discord_id })}
        />
      )}
      {(moderating || seats[you?.seat ?? -1]?.host) && <WebhookSetting {...tableProps} />}
    </>
  );
}
