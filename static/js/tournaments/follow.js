// @ts-check
// Keeps what everyone sees of a tournament up to date: the shared part of the page, and its countdown.
import { byId, setText } from "../lib/dom.js";
import { Socket } from "../lib/socket.js";
import { morphInto, parsed } from "./morph.js";

/**
 * @typedef {{stamp: string, entry: number | null, rank: number | null, points: number | null}} You
 * @type {{id: string, version: number, socket: string, arena: boolean, you: You & {now: number}}}
 */
export const data = JSON.parse(byId("tournament-data").textContent ?? "");

/** The server's clock less this device's, in seconds. */
let skew = data.you.now - Date.now() / 1000;
let version = data.version;

/** @param {{redrawn?: () => void, you?: (you: You) => void, opened?: () => void}} listener */
export function follow(listener) {
  const socket = new Socket(data.socket, {
    opened() {
      byId("offline").hidden = true;
      listener.opened?.();
    },
    lost(final) {
      if (final || socket.failures > 2) byId("offline").hidden = false;
    },
    received(message) {
      if (message.type === "time") skew = message.now - Date.now() / 1000;
      if (message.type === "you") listener.you?.(message);
      if (message.type === "page" && redraw(parsed(message.html), message.version)) listener.redrawn?.();
    },
  });
  socket.start();
  countDown();
  setInterval(countDown, 250);
  return socket;
}

/**
 * Shows the shared part, unless a later one is already showing.
 * @param {Element} fresh
 * @param {number} itsVersion
 */
export function redraw(fresh, itsVersion) {
  if (itsVersion < version) return false;
  version = itsVersion;
  const headline = () => document.querySelector("[data-spoken]")?.textContent ?? "";
  const before = headline();
  morphInto(byId("shared"), fresh);
  if (headline() !== before) setText(byId("spoken"), headline());
  countDown();
  return true;
}

function countDown() {
  for (const timer of document.querySelectorAll("[data-until]")) {
    const left = Math.max(0, Math.ceil(Number(timer.getAttribute("data-until")) - Date.now() / 1000 - skew));
    const [days, hours, minutes] = [left / 86_400, (left / 3600) % 24, (left / 60) % 60].map(Math.floor);
    const brief = hours ? `${hours} h ${minutes} min` : `${minutes}:${String(left % 60).padStart(2, "0")}`;
    setText(timer, days ? `${days} d ${hours} h` : brief);
  }
}
