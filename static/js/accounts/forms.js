// Conveniences for the account pages. Every form works without them.
import { deviceZone } from "../device-zone.js";
import { gettext } from "../i18n.js";

/** A new password is typed once, and checked by eye. @param {HTMLInputElement} input */
function offerToShow(input) {
  const button = document.createElement("button");
  button.type = "button";
  button.className = "link-button";
  button.setAttribute("aria-controls", input.id);
  /** @param {boolean} shown */
  const show = (shown) => {
    input.type = shown ? "text" : "password";
    button.textContent = shown ? gettext("Hide") : gettext("Show");
  };
  show(false);
  button.addEventListener("click", () => show(input.type === "password"));
  // A browser would remember a text field's value.
  input.form?.addEventListener("submit", () => show(false));
  const wrapper = document.createElement("div");
  wrapper.className = "account-password";
  input.replaceWith(wrapper);
  wrapper.append(input, button);
}

/** @param {HTMLButtonElement} button */
function offerDeviceZone(button) {
  const select = document.getElementById(button.dataset.useDeviceZone);
  const known = [...select.options].some((option) => option.value === deviceZone);
  const refresh = () => (button.hidden = !known || select.value === deviceZone);
  refresh();
  select.addEventListener("change", refresh);
  button.addEventListener("click", () => {
    select.value = deviceZone;
    select.focus();
    refresh();
  });
}

/** @param {HTMLButtonElement} button */
function offerToCopy(button) {
  button.hidden = !navigator.clipboard;
  button.addEventListener("click", async () => {
    await navigator.clipboard.writeText(document.getElementById(button.dataset.copy).textContent);
    button.textContent = gettext("Token copied");
  });
}

document.querySelectorAll('input[type="password"]').forEach(offerToShow);
document.querySelectorAll("[data-use-device-zone]").forEach(offerDeviceZone);
document.querySelectorAll("[data-copy]").forEach(offerToCopy);
for (const input of document.querySelectorAll("[data-device-zone]")) input.value = deviceZone;
for (const radio of document.querySelectorAll('input[name="theme"]')) {
  radio.addEventListener("change", () => (document.documentElement.dataset.theme = radio.value));
}
document.querySelector('[aria-invalid="true"]')?.focus();
