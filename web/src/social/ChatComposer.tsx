import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { MapMark } from "../api/types";
import { sendTableCommand, type TableProps, useTableCommands } from "../table/commands";
import { createSubmitHandler, Fieldset, SmallButton } from "../ui/controls";
import { RefusalMessage } from "../words/Sentence";
import { MarkChooser, type MarkKind } from "./MarkChooser";

/** Returns the select options for the recipients of a private message. */
function listRecipients(
  { update: { table, game } }: TableProps,
  selectedValue: string,
): [value: string, name: string][] {
  if (!game) return [];
  const { you, seats } = table;
  const ally = game.factions[you?.faction ?? ""]?.ally;
  const candidates = [
    { value: "ally", name: "My ally", hears: seats.some(({ person, faction }) => person && faction === ally) },
    ...seats.map(({ name = "", person }, seat) => ({ value: `${seat}`, name, hears: person && seat !== you?.seat })),
    { value: "group", name: "A group…", hears: seats.filter(({ person }) => person).length > 2 },
  ];
  // Keep the selected recipient. Otherwise a private message would become public if an alliance ended during typing.
  return candidates
    .filter(({ value, hears: canReceive }) => canReceive || value === selectedValue)
    .map(({ value, name }) => [value, name]);
}

/** The toggles for the members of a group. */
function GroupChooser({ connection: { chatDraft }, update: { table } }: TableProps) {
  const { group } = chatDraft.value;
  function toggleMember(seatIndex: number) {
    const members = group.includes(seatIndex) ? group.filter((other) => other !== seatIndex) : [...group, seatIndex];
    chatDraft.value = { ...chatDraft.value, group: members };
  }
  return (
    <Fieldset class="row chat-tools" legend="The group" legendClass="sr-only">
      {table.seats.map(
        ({ name, person }, seatIndex) =>
          (person || group.includes(seatIndex)) &&
          seatIndex !== table.you?.seat && (
            <button
              key={seatIndex}
              type="button"
              class="chip"
              aria-pressed={group.includes(seatIndex)}
              onClick={() => toggleMember(seatIndex)}
            >
              <bdi>{name}</bdi>
            </button>
          ),
      )}
    </Fieldset>
  );
}

/** The form that sends a chat message. `children` are additional buttons. */
export function ChatComposer({ children, ...tableProps }: TableProps & { children: ComponentChildren }) {
  const { chatDraft } = tableProps.connection;
  const { text, to } = chatDraft.value;
  const [markKind, setMarkKind] = useState<MarkKind>();
  const { runRequest, failure } = useTableCommands(tableProps.connection);
  const updateDraft = (change: Partial<typeof chatDraft.value>) => {
    chatDraft.value = { ...chatDraft.value, ...change };
  };
  async function sendMessage(mark?: MapMark) {
    await sendTableCommand(tableProps.connection, "chat", {
      text,
      ally: to === "ally",
      to: /^\d+$/.test(to) ? Number(to) : undefined,
      group: to === "group" ? chatDraft.value.group : undefined,
      mark,
    });
    if (chatDraft.value.text === text) updateDraft({ text: "" });
  }
  function sendMark(mark: MapMark) {
    setMarkKind(undefined);
    runRequest(() => sendMessage(mark));
  }
  const recipients = listRecipients(tableProps, to);
  return (
    <>
      <RefusalMessage content={failure} />
      {to === "group" && <GroupChooser {...tableProps} />}
      <form class="row" onSubmit={createSubmitHandler(() => runRequest(() => sendMessage()))}>
        {recipients.length > 0 && (
          <select
            aria-label="Send to"
            value={to}
            onChange={({ currentTarget }) => updateDraft({ to: currentTarget.value })}
          >
            <option value="">Everyone</option>
            {recipients.map(([value, name]) => (
              <option key={value} value={value}>
                {name}
              </option>
            ))}
          </select>
        )}
        <input
          class="grow"
          aria-label="Message"
          placeholder="Say something"
          autocomplete="off"
          required
          value={text}
          onInput={({ currentTarget }) => updateDraft({ text: currentTarget.value })}
        />
        <button type="submit" class="btn small">
          Send
        </button>
      </form>
      {markKind ? (
        <MarkChooser kind={markKind} onChoose={sendMark} onCancel={() => setMarkKind(undefined)} />
      ) : (
        tableProps.update.game && (
          <div class="row chat-tools">
            <SmallButton onClick={() => setMarkKind("ping")}>Ping…</SmallButton>
            <SmallButton onClick={() => setMarkKind("arrow")}>Arrow…</SmallButton>
            {children}
          </div>
        )
      )}
    </>
  );
}
