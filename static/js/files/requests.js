import { gettext } from "../i18n.js";

/**
 * Posts a file or JSON. It rejects with an Error whose message is for the player.
 * @param {string} url
 * @param {Blob | object} body
 * @returns {Promise<any>}
 */
export async function post(url, body) {
  const file = body instanceof Blob;
  const headers = {
    "Content-Type": file ? "application/octet-stream" : "application/json",
    "X-CSRFToken": document.querySelector("[name=csrfmiddlewaretoken]").value,
  };
  const response = await fetch(url, { method: "POST", headers, body: file ? body : JSON.stringify(body) }).catch(() => null);
  const answer = await response?.json().catch(() => null);
  if (response?.ok && answer) return answer;
  throw new Error(answer?.detail ?? gettext("The site did not answer. Check your connection and try again."));
}
