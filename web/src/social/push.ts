import { useEffect, useState } from "preact/hooks";
import { getServerInfo } from "../api/about";
import { api, unwrapResponse } from "../api/client";
import type { Subscribe } from "../api/types";
import { sendTableCommand, type TableProps } from "../table/commands";
import type { TableConnection } from "../table/connection";

export const isPushSupported = () => "PushManager" in window && "serviceWorker" in navigator;

const encodeBase64Url = (bytes: ArrayBuffer) =>
  btoa(String.fromCharCode(...new Uint8Array(bytes)))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");

/** Subscribes with `key`. The Push API rejects that while a subscription with another key exists. */
async function subscribeWithKey(pushManager: PushManager, key: string) {
  const existing = await pushManager.getSubscription();
  const existingKey = existing?.options.applicationServerKey;
  if (existing && (!existingKey || encodeBase64Url(existingKey) !== key)) await existing.unsubscribe();
  return pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key });
}

/** Stores this device's subscription for a seat or a profile, or removes it. */
export type SubscriptionSaver = (body: Subscribe) => Promise<unknown>;

export const createSeatSaver =
  (connection: TableConnection): SubscriptionSaver =>
  (body) =>
    sendTableCommand(connection, "push", body);

async function sendSubscription(save: SubscriptionSaver, key: string) {
  await navigator.serviceWorker.register("/sw.js");
  const { pushManager } = await navigator.serviceWorker.ready;
  const { endpoint = "", keys } = (await subscribeWithKey(pushManager, key)).toJSON();
  await save({ subscription: { endpoint, p256dh: keys?.p256dh ?? "", auth: keys?.auth ?? "", site: location.origin } });
}

export async function enablePush(save: SubscriptionSaver, key: string) {
  if ((await Notification.requestPermission()) !== "granted") {
    throw new Error("This browser blocks notifications from this site. Allow them in its settings.");
  }
  await sendSubscription(save, key);
}

/** Keeps the browser's subscription, which other tables may use. */
export const disablePush = (save: SubscriptionSaver) => save({});

/** Replaces the stored subscription with a working one, or removes it if permission was revoked. */
export const renewPush = (save: SubscriptionSaver, key: string) =>
  Notification.permission === "granted" ? sendSubscription(save, key) : disablePush(save);

/** Calls renewPush for the profile of this device, if it has a profile and that has a subscription here. */
async function renewProfilePush() {
  const { data: own } = await api.GET("/api/profile");
  if (!own?.profile || !(await unwrapResponse(api.GET("/api/profile/contact"))).push) return;
  const { push_key: key = "" } = await unwrapResponse(api.GET("/api/server"));
  await renewPush((body) => unwrapResponse(api.POST("/api/profile/push", { body })), key);
}

/** Calls renewPush if push is on when the table opens: the server's key or the browser's endpoint may have changed since it was stored. */
export function usePushRenewal({ connection, update }: TableProps) {
  // A renewal straight after the switch is turned on could finish after it is turned off again, and undo that.
  const [wasEnabledOnOpen] = useState(update.table.you?.push);
  const key = wasEnabledOnOpen && isPushSupported() ? getServerInfo()?.push_key : undefined;
  useEffect(() => {
    // After a failure the stored subscription stays, until the push service refuses it.
    if (key) renewPush(createSeatSaver(connection), key).catch(() => {});
  }, [connection, key]);
  useEffect(() => {
    if (isPushSupported() && Notification.permission === "granted") renewProfilePush().catch(() => {});
  }, []);
}
