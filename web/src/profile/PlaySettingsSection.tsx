import { api, unwrapResponse } from "../api/client";
import type { Preferences } from "../api/types";
import { describeOrder } from "../social/describeOrder";
import { createSubmitHandler, Field, Fieldset, Switch } from "../ui/controls";
import { useRequest } from "../ui/useRequest";
import { RefusalMessage } from "../words/Sentence";
import { setCurrentProfile, updatePreferences } from "./currentProfile";
import { type ProfileProps, ProfileSection } from "./ProfileSection";

type DefaultOrderKind = NonNullable<Preferences["default_orders"]>[number];

const defaultOrderKinds: DefaultOrderKind[] = ["charity", "revival", "traitor", "quiet"];

const renameProfile = async (name: string) =>
  setCurrentProfile(await unwrapResponse(api.POST("/api/profile/name", { body: { name } })));

/** The profile's name and default orders. */
export function PlaySettingsSection({ profile }: ProfileProps) {
  const [runRequest, failure] = useRequest();
  const orders = profile.preferences.default_orders ?? [];
  const setOrder = (kind: DefaultOrderKind, isEnabled: boolean) =>
    updatePreferences({ default_orders: isEnabled ? [...orders, kind] : orders.filter((other) => other !== kind) });
  return (
    <ProfileSection title="At new tables">
      <form
        class="row profile-form"
        onSubmit={createSubmitHandler(({ name = "" }) => runRequest(() => renameProfile(name)))}
      >
        <Field label="Your name">
          <input name="name" required autocomplete="nickname" defaultValue={profile.name} />
        </Field>
        <button type="submit" class="btn">
          Rename
        </button>
      </form>
      <Fieldset class="stack" legend="Standing orders that each game starts with" legendClass="muted">
        {defaultOrderKinds.map((kind) => (
          <Switch key={kind} on={orders.includes(kind)} onChange={(on) => runRequest(() => setOrder(kind, on))}>
            {describeOrder({ kind })}
          </Switch>
        ))}
      </Fieldset>
      <RefusalMessage content={failure} />
    </ProfileSection>
  );
}
