// The service worker shows Web Push notifications. It caches nothing.

self.addEventListener("push", (event) => {
  const { title, body, url } = event.data.json();
  // A notification replaces the previous one with the same tag. Without renotify, that would not alert the user.
  const options = { body, tag: url, renotify: true, icon: "/icon-192.png", data: url };
  event.waitUntil(self.registration.showNotification(title, options));
});

self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  const url = new URL(event.notification.data, self.location.origin).href;
  const windowClients = self.clients.matchAll({ type: "window", includeUncontrolled: true });
  event.waitUntil(
    windowClients.then((tabs) => tabs.find((tab) => tab.url === url)?.focus() ?? self.clients.openWindow(url)),
  );
});

async function fetchJson(path) {
  const response = await fetch(path);
  if (!response.ok) throw new Error(`GET ${path} returned ${response.status}`);
  return response.json();
}

const postJson = (path, body) =>
  fetch(path, { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) });

/** Stores `subscription` at the table `id`, if this device has push switched on there. */
async function updateTable(id, subscription) {
  const { table } = await fetchJson(`/api/tables/${id}`);
  if (table.you?.push) await postJson(`/api/tables/${id}/push`, { subscription });
}

/** The same for the profile of this device. It rejects for a guest. */
async function updateProfile(subscription) {
  const { push } = await fetchJson("/api/profile/contact");
  if (push) await postJson("/api/profile/push", { subscription });
}

/** Sends the browser's new subscription to its profile and tables. If `newSubscription` is missing, it subscribes first. */
async function replaceSubscription(newSubscription) {
  const subscribe = async () => {
    const applicationServerKey = (await fetchJson("/api/server")).push_key;
    return self.registration.pushManager.subscribe({ userVisibleOnly: true, applicationServerKey });
  };
  const { endpoint, keys } = (newSubscription ?? (await subscribe())).toJSON();
  const subscription = { endpoint, p256dh: keys.p256dh, auth: keys.auth, site: self.location.origin };
  const { mine } = await fetchJson("/api/tables");
  const activeTables = mine.filter(({ status }) => status !== "finished" && status !== "closed");
  await Promise.allSettled([
    updateProfile(subscription),
    ...activeTables.map(({ id }) => updateTable(id, subscription)),
  ]);
}

self.addEventListener("pushsubscriptionchange", (event) => event.waitUntil(replaceSubscription(event.newSubscription)));
