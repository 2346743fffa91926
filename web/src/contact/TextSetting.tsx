import "./contact.css";
import type { ComponentChildren, JSX } from "preact";
import { createSubmitHandler, Field, SmallButton } from "../ui/controls";
import { useExclusiveRequest } from "../ui/useRequest";
import { RefusalMessage } from "../words/Sentence";

interface Props {
  label: string;
  submitLabel: string;
  /** The label of the button that saves "". Without it there is no such button. */
  removeLabel?: string | false;
  input?: Pick<JSX.IntrinsicElements["input"], "inputMode" | "autocomplete">;
  onSave: (text: string) => Promise<unknown>;
  /** Describes the stored value. */
  children: ComponentChildren;
}

/** A form that replaces or removes one text value on the server. */
export function TextSetting({ label, submitLabel, removeLabel, input, onSave, children }: Props) {
  const [runRequest, failure] = useExclusiveRequest();
  const saveText = ({ text = "" }: Record<string, string>, form: HTMLFormElement) =>
    runRequest(() => onSave(text).then(() => form.reset()));
  return (
    <div class="stack">
      <div class="row text-setting-value">
        <p role="status">{children}</p>
        {removeLabel && <SmallButton onClick={() => runRequest(() => onSave(""))}>{removeLabel}</SmallButton>}
      </div>
      <form class="row text-setting" onSubmit={createSubmitHandler(saveText)}>
        <Field label={label}>
          <input name="text" required autocomplete="off" autocapitalize="none" spellcheck={false} {...input} />
        </Field>
        <button type="submit" class="btn small">
          {submitLabel}
        </button>
      </form>
      <RefusalMessage content={failure} />
    </div>
  );
}

/** The form for the Discord user that a table's webhook mentions. */
export function DiscordUserSetting({ userId, onSave }: { userId?: string; onSave: Props["onSave"] }) {
  return (
    <TextSetting
      label="Your Discord user ID"
      submitLabel="Mention me"
      removeLabel={!!userId && "Stop mentions"}
      input={{ inputMode: "numeric" }}
      onSave={onSave}
    >
      {userId
        ? `A table's webhook mentions Discord user ${userId} when it waits for you.`
        : "A table's webhook can mention you on Discord when it waits for you."}
    </TextSetting>
  );
}
