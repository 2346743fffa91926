import type { ComponentChildren } from "preact";
import { getServerInfo } from "../api/about";
import { disablePush, enablePush, isPushSupported, type SubscriptionSaver } from "../social/push";
import { Switch } from "../ui/controls";
import { useRequest } from "../ui/useRequest";
import { RefusalMessage } from "../words/Sentence";

interface Props {
  isOn?: boolean;
  save: SubscriptionSaver;
  children: ComponentChildren;
}

/** The Web Push switch for this device. */
export function PushSwitch({ isOn, save, children }: Props) {
  const [runRequest, failure] = useRequest();
  const pushKey = getServerInfo()?.push_key ?? "";
  const isSupported = isPushSupported();
  return (
    <>
      <Switch
        on={isOn}
        disabled={!isSupported || !pushKey}
        hint={
          isSupported
            ? "It works with this page closed, and holds no secret."
            : "This needs HTTPS, and on an iPhone the site added to the Home Screen."
        }
        onChange={(on) => runRequest(() => (on ? enablePush(save, pushKey) : disablePush(save)))}
      >
        {children}
      </Switch>
      <RefusalMessage content={failure} />
    </>
  );
}
