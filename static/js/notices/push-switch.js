// The switch for notices on this device. It acts at once, unlike the form around it.
import { gettext } from "../i18n.js";
import { api } from "../lib/api.js";

const box = /** @type {HTMLInputElement} */ (document.getElementById("push-switch"));
const note = document.getElementById("push-note");
const key = Uint8Array.from(atob(box.dataset.key.replace(/-/g, "+").replace(/_/g, "/")), (c) => c.charCodeAt(0));
let device = box.dataset.device;
let busy = false;

class Refused extends Error {}

async function pushManager() {
  await navigator.serviceWorker.register("/sw.js");
  return (await navigator.serviceWorker.ready).pushManager;
}

/** The browser's subscription, unless it was made for a key that the site no longer has. */
async function subscription() {
  const found = await (await pushManager()).getSubscription();
  if (!found || String(new Uint8Array(found.options.applicationServerKey)) === String(key)) return found;
  await found.unsubscribe();
  return null;
}

async function turnOn() {
  if ((await Notification.requestPermission()) !== "granted") {
    throw new Refused(gettext("Notifications are blocked for this site. Allow them in your browser’s settings."));
  }
  const options = { userVisibleOnly: true, applicationServerKey: key };
  const mine = (await subscription()) ?? (await (await pushManager()).subscribe(options));
  device = (await api(box.dataset.url, { body: mine.toJSON() })).id;
}

async function turnOff() {
  if (device) {
    await api(`${box.dataset.url}${device}/`, { method: "DELETE" }).catch((error) => {
      if (error.status !== 404) throw error;
    });
  }
  device = "";
  await (await subscription())?.unsubscribe();
}

/** @param {boolean} on */
async function set(on) {
  busy = true;
  try {
    await (on ? turnOn() : turnOff());
    note.textContent = on ? gettext("This device will get your notices.") : gettext("This device will get no notices.");
  } catch (error) {
    box.checked = !on;
    note.textContent = error instanceof Refused || error.answer ? error.message : gettext("That did not work. Check your connection and try again.");
  }
  busy = false;
}

if ("serviceWorker" in navigator && "PushManager" in window && "Notification" in window) {
  box.addEventListener("click", (event) => (busy ? event.preventDefault() : set(box.checked)));
  box.checked = Boolean(device) && Notification.permission === "granted";
  box.disabled = false;
  // Browsers replace a subscription now and then, so the current one is sent again.
  if (box.checked) set(true);
} else {
  note.textContent = gettext("This browser cannot get notices. On an iPhone, first add the site to the Home Screen.");
}
