// @ts-check
// On a shared device: tells the server while someone is here, and clears the screen once the session ends.
import { api, ApiError } from "../lib/api.js";
import { forgetVisit } from "../lib/storage.js";

const CHECK_MS = 45_000;
let used = false;

async function check() {
  const method = used ? "POST" : "GET";
  used = false;
  try {
    await api("me/session/", { method });
  } catch (error) {
    if (!(error instanceof ApiError) || error.status !== 401) return;
    forgetVisit();
    location.replace("/accounts/login/");
  }
}

for (const type of ["pointerdown", "keydown", "wheel"]) addEventListener(type, () => (used = true), { capture: true, passive: true });
addEventListener("submit", ({ target }) => target instanceof HTMLFormElement && target.action.endsWith("/logout/") && forgetVisit());
addEventListener("pageshow", ({ persisted }) => persisted && location.reload()); // Back, after signing out
document.addEventListener("visibilitychange", () => document.hidden || check());
setInterval(check, CHECK_MS);
