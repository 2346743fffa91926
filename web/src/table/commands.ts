import { api, sendWithRetry, type unwrapResponse } from "../api/client";
import type { paths, Table, Update } from "../api/types";
import { useRequest } from "../ui/useRequest";
import type { TableConnection } from "./connection";

/** The props shared by all components of a table's page. */
export interface TableProps {
  connection: TableConnection;
  update: Update;
}

/** Whether the table has at most one human player. */
export const isSoloGame = ({ table }: Update) => table.seats.filter(({ person }) => person).length < 2;

/** Whether the viewer is the host or a moderator. */
export const runsLobby = ({ you, seats, moderating }: Table) => !!(moderating || seats[you?.seat ?? -1]?.host);

type CommandPath<V extends string> = `/api/tables/{id}/${V}`;
type CommandNameOf<P> =
  P extends CommandPath<infer V> ? (paths[P & keyof paths]["post"] extends object ? V : never) : never;
type CommandName = CommandNameOf<keyof paths>;
type PostOperation<V extends CommandName> = paths[CommandPath<V> & keyof paths]["post"];
type JsonContent<T> = { content: { "application/json": T } };
type CommandBody<V extends CommandName> = PostOperation<V> extends { requestBody: JsonContent<infer B> } ? [B] : [];
type CommandResponse<V extends CommandName> =
  PostOperation<V> extends { responses: { 200: JsonContent<infer A> } } ? A : undefined;

/** Queues a POST to the table's `commandName` route. Retries are idempotent. */
export function sendTableCommand<V extends CommandName>(
  { params, enqueue }: TableConnection,
  commandName: V,
  ...[body]: CommandBody<V>
) {
  // openapi-fetch cannot infer types for a generic path. This function's signature enforces the schema instead.
  const post = api.POST as (path: string, init: object) => Parameters<typeof unwrapResponse<CommandResponse<V>>>[0];
  const send = () => sendWithRetry((init) => post(`/api/tables/{id}/${commandName}`, { params, body, ...init }));
  return enqueue(commandName + JSON.stringify(body), send);
}

/** Returns functions that send commands from event handlers, and the last failure. */
export function useTableCommands(connection: TableConnection) {
  const [runRequest, failure] = useRequest();
  const sendCommand = <V extends CommandName>(commandName: V, ...body: CommandBody<V>) =>
    runRequest(() => sendTableCommand(connection, commandName, ...body));
  return { sendCommand, runRequest, failure };
}

export type CommandSender = ReturnType<typeof useTableCommands>["sendCommand"];
