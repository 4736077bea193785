// @ts-check
// The one way to call the site's API.
import { gettext } from "../i18n.js";

/** A call that failed. Its message is for the player. */
export class ApiError extends Error {
  /**
   * @param {number} status 0 if nothing came back.
   * @param {Record<string, any> | null} [answer]
   */
  constructor(status, answer = null) {
    super(answer?.detail ?? gettext("The server did not answer. Try again."));
    this.status = status;
    /** @type {string | undefined} */
    this.code = answer?.code;
    /** The whole refusal, as the server gave it. */
    this.answer = answer;
  }
}

/**
 * @typedef {object} Call
 * @property {object | Blob} [body] Sent as JSON, or as it is if it is a file.
 * @property {string} [method] POST if there is a body, and otherwise GET.
 * @property {number} [timeoutMs] Gives up after so long.
 * @property {boolean} [keepalive] Lets the request outlive the page.
 */

/**
 * Resolves with the answer's JSON, or with null for a 204. Anything else rejects with an ApiError.
 * @param {string} route Under /api/v1/, such as "me/seek/", or any path of this site from its first slash.
 * @param {Call} [call]
 * @returns {Promise<any>}
 */
export async function api(route, { body, method = body ? "POST" : "GET", timeoutMs, keepalive } = {}) {
  const isFile = body instanceof Blob;
  const headers = {
    "Accept-Language": document.documentElement.lang,
    "Content-Type": isFile ? "application/octet-stream" : "application/json",
    "X-CSRFToken": csrfToken(),
  };
  const patience = new AbortController();
  const timer = timeoutMs && setTimeout(() => patience.abort(), timeoutMs);
  const request = { method, headers, keepalive, body: isFile ? body : JSON.stringify(body), signal: patience.signal };
  const response = await fetch(route.startsWith("/") ? route : `/api/v1/${route}`, request).catch(() => null);
  const answer = await response?.json().catch(() => undefined);
  clearTimeout(timer);
  if (response?.status === 204) return null;
  if (response?.ok && answer !== undefined) return answer;
  throw new ApiError(response?.status ?? 0, answer);
}

/** From the cookie, which stays right when the player signs in on another tab. */
function csrfToken() {
  return /(?:^|; )csrftoken=([^;]*)/.exec(document.cookie)?.[1] ?? "";
}
