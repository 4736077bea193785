// The service worker: shows pushed notices, and a plain page when there is no network.
// It keeps only that page and its files. A table or an API answer is never stored.

/** From /sw.js. @type {{version: string, offline: string, files: string[], icon: string, badge: string}} */
const site = self.site;

self.addEventListener("install", (event) => {
  const stored = caches.open(site.version).then((cache) => cache.addAll([site.offline, ...site.files]));
  event.waitUntil(stored.then(() => self.skipWaiting()));
});

self.addEventListener("activate", (event) => event.waitUntil(takeOver()));

self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET") return;
  if (request.mode === "navigate") event.respondWith(page(event));
  else if (site.files.includes(new URL(request.url).pathname)) {
    event.respondWith(caches.match(request, { ignoreVary: true }).then((kept) => kept ?? fetch(request)));
  }
});

self.addEventListener("push", (event) => {
  const { title, body, url, tag } = event.data.json();
  const options = { body, tag, renotify: true, icon: site.icon, badge: site.badge, data: { url } };
  event.waitUntil(self.registration.showNotification(title, options));
});

self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(show(new URL(event.notification.data.url, location.origin).href));
});

async function takeOver() {
  // A page's request then leaves at once, without waiting for this worker to wake.
  await self.registration.navigationPreload?.enable();
  const old = (await caches.keys()).filter((name) => name !== site.version);
  await Promise.all(old.map((name) => caches.delete(name)));
}

/** @param {FetchEvent} event */
async function page(event) {
  try {
    return (await event.preloadResponse) ?? (await fetch(event.request));
  } catch {
    return (await caches.match(site.offline, { ignoreVary: true })) ?? Response.error();
  }
}

/** Another table's tab is left alone: a live game may be running in it. @param {string} url */
async function show(url) {
  const tabs = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const open = tabs.find((tab) => tab.url.split(/[?#]/)[0] === url);
  await (open ? open.focus() : self.clients.openWindow(url));
}
