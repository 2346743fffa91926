import { useProfile } from "../profile/currentProfile";
import { createSubmitHandler } from "../ui/controls";
import { useExclusiveRequest } from "../ui/useRequest";
import { RefusalMessage } from "../words/Sentence";
import { playerName } from "./createTable";

/** A form that asks for the player's name and passes it to `onSubmit`. */
export function NameForm({
  submitLabel,
  alternativeLabel,
  onSubmit,
}: {
  submitLabel: string;
  /** The label of a second submit button. */
  alternativeLabel?: string;
  onSubmit: (name: string, isAlternative: boolean) => Promise<unknown>;
}) {
  useProfile(); // fills in the name
  const [runRequest, failure] = useExclusiveRequest();
  return (
    <form
      class="stack name-form"
      onSubmit={createSubmitHandler(({ alternative }) => runRequest(() => onSubmit(playerName.value, !!alternative)))}
    >
      <div class="row">
        <input
          class="grow"
          aria-label="Your name"
          placeholder="Your name"
          autocomplete="nickname"
          required
          value={playerName.value}
          onInput={({ currentTarget }) => {
            playerName.value = currentTarget.value;
          }}
        />
        <button type="submit" class="btn primary">
          {submitLabel}
        </button>
        {alternativeLabel && (
          <button type="submit" class="btn" name="alternative" value="on">
            {alternativeLabel}
          </button>
        )}
      </div>
      <RefusalMessage content={failure} />
    </form>
  );
}
