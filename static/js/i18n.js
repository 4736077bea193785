// Translations for scripts. Call these with literal strings, so that the catalogue can be built from the source.

/** @typedef {Record<string, string | number>} Params */

const link = /** @type {HTMLLinkElement | null} */ (document.querySelector("link[data-catalogue]"));

/** Without its catalogue a page still works, in English. @type {Record<string, string | string[]>} */
const catalogue = link ? await import(link.href).then((module) => module.default, () => ({})) : {};

/** The page's language, for Intl. */
export const language = document.documentElement.lang || "en";

/** @param {string} key */
const lookUp = (key) => (Object.hasOwn(catalogue, key) ? catalogue[key] : undefined);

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
