// Translations for scripts. Call these with literal strings, so that the catalogue can be built from the source.

/** @typedef {Record<string, string | number>} Params */

/** The page's language, for Intl. */
export const language = globalThis.document?.documentElement.lang || "en";

/** The page runs its catalogue before any other script, and without one still works, in English.
 * @param {string} key @returns {string | string[] | undefined} */
const lookUp = (key) => Object.getOwnPropertyDescriptor(globalThis.mesaCatalogue ?? {}, key)?.value;

/** @param {string} text @param {Params} [params] */
function fill(text, params) {
  if (!params) return text;
  return text.replace(/%%|%\((\w+)\)[sd]/g, (whole, name) => (name ? String(params[name] ?? whole) : "%"));
}

/** @param {string} text @param {Params} [params] */
export function gettext(text, params) {
  return fill([lookUp(text) ?? text].flat()[0], params);
}

/** @param {string} context @param {string} text @param {Params} [params] */
export function pgettext(context, text, params) {
  return fill([lookUp(`${context}\x04${text}`) ?? text].flat()[0], params);
}

/** Zero takes the plural, as people say it ("0 cartas").
 * @param {string} one @param {string} many @param {number} count @param {Params} [params] */
export function ngettext(one, many, count, params) {
  const forms = lookUp(one);
  return fill((Array.isArray(forms) ? forms : [one, many])[count === 1 ? 0 : 1], params);
}
