import "./social.css";
import type { Order, View } from "../api/types";
import { edition } from "../data/catalog";
import { isOneClickOffer } from "../move/offers";
import { type TableProps, useTableCommands } from "../table/commands";
import { NumberForm, SmallButton, Switch } from "../ui/controls";
import { RefusalMessage } from "../words/Sentence";
import { describeOrder } from "./describeOrder";
import { ReactionForm } from "./ReactionForm";

const toggleOrders: [Order["kind"], hint: string][] = [
  ["charity", "You are not asked in that phase."],
  ["revival", "You are still asked when a leader could return."],
  ["traitor", "You are not asked when plans are revealed."],
  ["quiet", "Play does not wait for you. Reactions that you order still happen."],
];
/** Prompts that have a dedicated order kind, or are too important for an automatic answer. */
const excludedPrompts = ["claims", "revivals", "traitors", "nexus"];
const passablePhases = ["bidding", "revival", "movement"];

/** Returns the standing orders to suggest for the viewer's faction and current prompt. */
function getSuggestedOrders(view: View): Order[] {
  const { prompt } = view;
  const isOptionalPrompt = prompt?.yours && prompt.kind === "optional" && !excludedPrompts.includes(prompt.name);
  const instantOffers = isOptionalPrompt
    ? (view.offers ?? []).filter((offer) => isOneClickOffer(offer) && !offer.refusal)
    : [];
  const declineUntil: Order["until"] = edition.declinablePrompts?.[prompt?.name ?? ""] ? undefined : "phase";
  const createAnswerOrder = (prompt: string, move: Order["move"]): Order => ({ kind: "answer", prompt, move });
  return [
    ...(view.you === "bene-gesserit" ? [createAnswerOrder("accompany", { do: "send-advisor", to: "polar-sink" })] : []),
    ...instantOffers.map(({ move }) => createAnswerOrder(prompt?.name ?? "", move)),
    ...(isOptionalPrompt ? [{ ...createAnswerOrder(prompt.name, { do: "pass" }), until: declineUntil }] : []),
    ...passablePhases.map((phase): Order => ({ kind: "pass", phase })),
  ];
}

/** Lists and edits the seat's secret standing orders. */
export function OrdersPanel(tableProps: TableProps) {
  const { connection, update } = tableProps;
  const { sendCommand, failure } = useTableCommands(connection);
  const { you, settings, seats } = update.table;
  const view = connection.view.value;
  const orders = you?.orders ?? [];
  const listedOrders = orders.filter((order) => !toggleOrders.some(([kind]) => kind === order.kind));
  const activeOrderLabels = new Set(orders.filter(({ stopped }) => !stopped).map((order) => describeOrder(order)));
  const suggestionsByLabel = new Map(getSuggestedOrders(view).map((order) => [describeOrder(order), order]));
  return (
    <div class="stack side">
      <p class="muted">Orders are secret, and answer for you at once.</p>
      <RefusalMessage content={failure} />
      {listedOrders.length > 0 && (
        <ul class="listing" aria-label="Your orders">
          {listedOrders.map((order) => (
            <li key={order.id}>
              <span class="grow">
                {order.stopped ? <s>{describeOrder(order, view.you)}</s> : describeOrder(order, view.you)}{" "}
                <small class="muted">{order.stopped}</small>
              </span>
              <SmallButton onClick={() => sendCommand("cancel-order", { id: order.id })}>Remove</SmallButton>
            </li>
          ))}
        </ul>
      )}
      <div>
        {toggleOrders.map(([kind, hint]) => {
          const id = orders.find((order) => order.kind === kind)?.id ?? 0;
          return (
            <Switch
              key={kind}
              on={id > 0}
              hint={hint}
              onChange={(on) => (on ? sendCommand("orders", { kind }) : sendCommand("cancel-order", { id }))}
            >
              {describeOrder({ kind })}
            </Switch>
          );
        })}
        {settings.clock.pace === "slow" && you && (
          <Switch
            on={you.will_ask}
            hint={`Everyone sees this. ${!you.will_ask === !seats[you.seat]?.always_ask ? "A change counts" : "It counts"} from the next turn.`}
            onChange={(on) => sendCommand("always-ask", { on })}
          >
            Ask me at every chance to react
          </Switch>
        )}
      </div>
      <h3 class="eyebrow">React for me</h3>
      <ReactionForm {...tableProps} />
      <h3 class="eyebrow">Bid, pass and answer for me</h3>
      <NumberForm
        label="On each card, bid up to"
        onSubmit={(amount) => sendCommand("orders", { kind: "bid", amount, until: "phase" })}
      />
      <div class="row">
        {[...suggestionsByLabel].map(
          ([label, order]) =>
            !activeOrderLabels.has(label) && (
              <button key={label} type="button" class="chip" onClick={() => sendCommand("orders", order)}>
                {label}
              </button>
            ),
        )}
      </div>
    </div>
  );
}
