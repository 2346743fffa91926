import { useEffect, useState } from "preact/hooks";
import { getServerInfo } from "../api/about";
import { api, unwrapResponse } from "../api/client";
import type { Reaction, View } from "../api/types";
import { cards, getDisplayName } from "../data/catalog";
import { type TableProps, useTableCommands } from "../table/commands";
import { createSubmitHandler, Field } from "../ui/controls";
import { formatOptionLabel } from "../words/format";
import { RefusalMessage } from "../words/Sentence";

function PowerSelect({ view, names }: { view: View; names: string[] }) {
  const cancellablePowers = (getServerInfo()?.powers ?? []).filter(({ name }) => names.includes(name));
  const groups = view.storm_order.map((faction) => ({
    faction,
    powers: cancellablePowers.filter(({ owner }) => owner === faction),
  }));
  return (
    <Field label="Which power">
      <select name="power">
        <option value="">Any power</option>
        {groups.map(
          ({ faction, powers }) =>
            powers.length > 0 && (
              <optgroup key={faction} label={getDisplayName(faction)}>
                {powers.map(({ name }) => (
                  <option key={name} value={name}>
                    {formatOptionLabel(name)}
                  </option>
                ))}
              </optgroup>
            ),
        )}
      </select>
    </Field>
  );
}

function CardSelect() {
  return (
    <Field label="Which card">
      <select name="take">
        <option value="">Any card</option>
        {[...cards.values()]
          .toSorted((a, b) => a.name.localeCompare(b.name))
          .map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
      </select>
    </Field>
  );
}

/** Creates a standing order for one of the seat's reactions. Omitted arguments are prompted for when it triggers. */
export function ReactionForm({ connection }: TableProps) {
  const { sendCommand, runRequest, failure } = useTableCommands(connection);
  const view = connection.view.value;
  const [reactions, setReactions] = useState<Reaction[]>();
  const [label, setLabel] = useState("");
  const loadReactions = () =>
    unwrapResponse(api.GET("/api/tables/{id}/reactions", { params: connection.params })).then(setReactions);
  useEffect(() => void runRequest(loadReactions), [view.phase, JSON.stringify(view.factions[view.you ?? ""]?.shield)]);

  const reaction = reactions?.find((reaction) => reaction.label === label) ?? reactions?.[0];
  if (!reaction)
    return reactions ? <p class="muted">You hold nothing to react with.</p> : <RefusalMessage content={failure} />;
  const submitOrder = createSubmitHandler(({ about, ask, power, take }) =>
    sendCommand("orders", {
      kind: "react",
      about: about || undefined,
      ask: !!ask,
      move: { ...reaction.move, power: power || undefined, take: take || undefined },
    }),
  );
  return (
    <form class="stack reaction" aria-label="Order a reaction" onSubmit={submitOrder}>
      <select
        aria-label="Reaction"
        value={reaction.label}
        onChange={({ currentTarget }) => setLabel(currentTarget.value)}
      >
        {reactions?.map(({ label }) => (
          <option key={label}>{label}</option>
        ))}
      </select>
      <div class="fields">
        {reaction.powers && <PowerSelect view={view} names={reaction.powers} />}
        {reaction.args?.includes("take") && <CardSelect />}
        <Field label="When it is about">
          <select name="about">
            <option value="">Anyone</option>
            {view.storm_order.map((faction) => (
              <option key={faction} value={faction}>
                {faction === view.you ? "Me" : getDisplayName(faction)}
              </option>
            ))}
          </select>
        </Field>
      </div>
      <div class="row">
        <button type="submit" class="btn small grow">
          Play it for me
        </button>
        <button type="submit" class="btn small grow" name="ask" value="yes">
          Hold and ask me
        </button>
      </div>
      <RefusalMessage content={failure} />
    </form>
  );
}
