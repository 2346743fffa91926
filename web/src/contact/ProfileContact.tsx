import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { api, unwrapResponse } from "../api/client";
import type { ContactSettings } from "../api/types";
import { ProfileSection } from "../profile/ProfileSection";
import { useQuery } from "../record/useQuery";
import { RefusalMessage } from "../words/Sentence";
import { AvailabilityForms } from "./AvailabilityForms";
import { PushSwitch } from "./PushSwitch";
import { DiscordUserSetting, TextSetting } from "./TextSetting";

const contactSettings = signal<ContactSettings | undefined>(undefined);

/** Keeps the settings that every contact route responds with. */
async function storeSettings(request: Parameters<typeof unwrapResponse<ContactSettings>>[0]) {
  contactSettings.value = await unwrapResponse(request);
  return true;
}

/** Reloads the settings, and then renders them with `children`. */
function WithSettings({ children }: { children: (settings: ContactSettings) => ComponentChildren }) {
  const { data: isLoaded, failure } = useQuery(() => storeSettings(api.GET("/api/profile/contact")), []);
  return isLoaded && contactSettings.value ? children(contactSettings.value) : <RefusalMessage content={failure} />;
}

function MailSetting({ settings: { mail, pending_mail } }: { settings: ContactSettings }) {
  return (
    <TextSetting
      label="Your mail address"
      submitLabel="Send a link"
      removeLabel={!!(mail ?? pending_mail) && "Stop mail"}
      input={{ inputMode: "email", autocomplete: "email" }}
      onSave={(address) => storeSettings(api.POST("/api/profile/mail", { body: { address } }))}
    >
      {mail ? `Games over days send their notices to ${mail}.` : "Games over days can send their notices by mail."}{" "}
      {pending_mail && `To confirm ${pending_mail}, open the link that was sent to it.`}
    </TextSetting>
  );
}

/** The push, mail and Discord settings for all of the profile's games. */
export function ProfileNotices() {
  return (
    <WithSettings>
      {(settings) => (
        <>
          <PushSwitch isOn={settings.push} save={(body) => storeSettings(api.POST("/api/profile/push", { body }))}>
            Notify this device when any of my games waits for me
          </PushSwitch>
          {(settings.mail_available || settings.mail) && <MailSetting settings={settings} />}
          <DiscordUserSetting
            userId={settings.discord_id}
            onSave={(discord_id) => storeSettings(api.POST("/api/profile/discord", { body: { discord_id } }))}
          />
        </>
      )}
    </WithSettings>
  );
}

/** The sleeping hours and holiday for all of the profile's games. */
export function ProfileAvailability() {
  return (
    <WithSettings>
      {({ availability }) => (
        <AvailabilityForms
          availability={availability}
          onSave={(body) => storeSettings(api.POST("/api/profile/availability", { body }))}
        />
      )}
    </WithSettings>
  );
}

export function ContactSections() {
  return (
    <>
      <ProfileSection title="Notifications">
        <ProfileNotices />
      </ProfileSection>
      <ProfileSection title="Sleep and holidays">
        <ProfileAvailability />
      </ProfileSection>
    </>
  );
}
