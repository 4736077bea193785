// @ts-check
// What every study page needs of its visitor: an account to keep things in, and a way to pass a link on.
import { gettext } from "../i18n.js";
import { api } from "../lib/api.js";

/** @type {Promise<unknown> | null} */
let signingIn = null;

/** Makes a visitor a guest. Where the site takes no guests, the call that follows says what is needed. */
export function ensurePlayer() {
  signingIn ??= api("/study/guest/", { method: "POST" }).catch(() => (signingIn = null));
  return signingIn;
}

/**
 * Opens the phone's share sheet, or else copies. Plain HTTP allows neither, and then the text is to be shown.
 * @param {string} text
 * @returns {Promise<string>} What to tell the player.
 */
export async function share(text) {
  try {
    if ("share" in navigator) return await navigator.share({ text }).then(() => "");
    await /** @type {Navigator} */ (navigator).clipboard.writeText(text);
    return gettext("Copied. Paste it wherever you like.");
  } catch (error) {
    return /** @type {Error} */ (error).name === "AbortError" ? "" : text;
  }
}
