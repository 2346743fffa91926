import { batch, computed, signal } from "@preact/signals";
import { api, getBackoffMs, sendWithRetry } from "../api/client";
import { createCommandQueue } from "../api/queue";
import type { Line, Message, Move, Options, Update, View } from "../api/types";
import type { Session } from "../game/session";
import { createStoredSignal } from "../ui/storedSignal";
import { createUpdateDecoder } from "./updateDecoder";

/** The WebSocket close code for a missing table. 4409 means that the table is quarantined. */
const notFoundCloseCode = 4404;
/** The close code for a device that has signed in or out, and so may see other lines. */
const identityChangedCloseCode = 4401;
const permanentCloseCodes = [notFoundCloseCode, 4409];
/** The socket is assumed dead if a move's update does not arrive within this time. */
const moveResultTimeoutMs = 3000;
/** Scripts cannot observe WebSocket pings, so a socket without messages for this long is replaced. */
const idleTimeoutMs = 90_000;
/** The time limit for a new socket to deliver its first update. */
const connectTimeoutMs = 20_000;

/** The client's copy of a table's state, updated over a WebSocket that reconnects automatically. */
export class TableConnection implements Session {
  readonly update = signal<Update | undefined>(undefined);
  readonly events = signal<Line[]>([]);
  readonly chat = signal<Message[]>([]);
  /** The number of chat messages that this browser has displayed. */
  readonly readMessageCount;
  /** The unsent chat message and its recipients. It is stored here to survive a tab switch. */
  readonly chatDraft = signal({ text: "", to: "", group: [] as number[] });
  readonly state = signal<"connecting" | "live" | "lost">("connecting");
  /** The server's reason for closing the socket permanently, or "". */
  readonly closeReason = signal("");
  /** Whether the table was deleted after this page loaded it. */
  readonly isDeleted = signal(false);
  /** Valid only after the game has started. */
  readonly view = computed(() => this.update.value?.game as View);
  readonly isInputNeeded = computed(() => !!this.update.value?.table.you?.waiting);
  /** The path parameters of this table's routes. */
  readonly params;
  /** How far the server's clock is ahead of this one, in milliseconds. */
  clockSkewMs = 0;
  readonly enqueue = createCommandQueue();
  private lifetime?: AbortSignal;
  /** The last view as JSON. An identical view, as sent with a chat message, causes no rerender. */
  private lastViewJson = "";
  private socket?: WebSocket;
  private reconnectTimer?: ReturnType<typeof setTimeout>;
  private failureCount = 0;

  constructor(readonly id: string) {
    this.params = { path: { id } };
    this.readMessageCount = createStoredSignal(`chat.${id}`, 0);
  }

  /** Opens the socket and keeps it connected until the returned function is called. */
  connect() {
    const lifetime = new AbortController();
    const { signal } = lifetime;
    this.lifetime = signal;
    addEventListener("online", () => this.reconnect(), { signal });
    addEventListener("offline", () => this.handleDisconnect(), { signal });
    // After a device sleeps, its socket may be dead without a close event.
    document.addEventListener("visibilitychange", () => document.hidden || this.reconnect(), { signal });
    this.reconnect();
    return () => {
      lifetime.abort();
      this.closeSocket();
    };
  }

  private closeSocket() {
    clearTimeout(this.reconnectTimer);
    if (!this.socket) return;
    this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
  }

  /** Opens a new socket that resumes after the log lines and chat messages already received. */
  private reconnect() {
    this.closeSocket();
    if (this.lifetime?.aborted) return;
    this.reconnectTimer = setTimeout(() => this.handleDisconnect(), connectTimeoutMs);
    const url = new URL(`/api/tables/${encodeURIComponent(this.id)}/live`, location.href.replace("http", "ws"));
    url.search = `log=${this.events.peek().length}&chat=${this.chat.peek().length}&edits=true`;
    this.socket = new WebSocket(url);
    const decodeUpdate = createUpdateDecoder();
    this.socket.onmessage = ({ data }) => this.applyUpdate(decodeUpdate(JSON.parse(data)));
    this.socket.onclose = ({ code, reason }) => {
      if (code === identityChangedCloseCode) return location.reload();
      if (!permanentCloseCodes.includes(code)) return this.handleDisconnect();
      clearTimeout(this.reconnectTimer);
      batch(() => {
        this.closeReason.value = reason;
        this.isDeleted.value = code === notFoundCloseCode && !!this.update.peek();
        this.state.value = "connecting";
      });
    };
  }

  private handleDisconnect() {
    this.closeSocket();
    this.state.value = "lost";
    this.lastViewJson = ""; // makes an open form refetch its options after reconnecting
    this.reconnectTimer = setTimeout(() => this.reconnect(), getBackoffMs(this.failureCount++));
  }

  private applyUpdate(update: Update) {
    this.failureCount = 0;
    clearTimeout(this.reconnectTimer);
    this.reconnectTimer = setTimeout(() => document.hidden || this.reconnect(), idleTimeoutMs);
    const view = JSON.stringify(update.game);
    if (view === this.lastViewJson) update.game = this.view.peek();
    this.lastViewJson = view;
    this.clockSkewMs = Date.parse(update.now) - Date.now();
    batch(() => {
      this.state.value = "live";
      this.closeReason.value = "";
      this.isDeleted.value = false;
      this.events.value = replaceTail(this.events.value, update.log_from, update.log);
      this.chat.value = replaceTail(this.chat.value, update.chat_from, update.chat);
      this.update.value = update;
    });
  }

  /** Fetches the argument options for `move`. If `draft` is set, they are for the seat's upcoming turn. */
  fetchOptions(move: Move, draft?: boolean): Promise<Options> {
    return sendWithRetry((init) =>
      api.POST("/api/tables/{id}/options", { params: this.params, body: { move, draft }, ...init }),
    );
  }

  /** Resolves once the move's result has arrived, so that the old offers cannot be clicked again. */
  async playMove(move: Move, anyTime: boolean) {
    const prompt = this.update.peek()?.table.you?.prompt;
    const body = { move, prompt: anyTime ? undefined : prompt };
    await sendWithRetry((init) => api.POST("/api/tables/{id}/moves", { params: this.params, body, ...init }));
    let [unsubscribe, timeoutId] = [() => {}, 0];
    await new Promise<void>((resolve) => {
      unsubscribe = this.update.subscribe((update) => update?.table.you?.prompt !== prompt && resolve());
      timeoutId = window.setTimeout(() => resolve(this.reconnect()), moveResultTimeoutMs);
    });
    unsubscribe();
    clearTimeout(timeoutId);
  }
}

const replaceTail = <T>(existing: T[], startIndex: number, received: T[] | undefined) =>
  startIndex === existing.length && !received?.length ? existing : existing.slice(0, startIndex).concat(received ?? []);
