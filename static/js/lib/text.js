// @ts-check

/**
 * A name cut to leave room for the rest of its sentence. Its end stays, which is where like names differ.
 * @param {string} name
 * @param {number} [longest]
 */
export function shortened(name, longest = 20) {
  const letters = [...name];
  return letters.length > longest ? [...letters.slice(0, longest - 4), "…", ...letters.slice(-3)].join("") : name;
}

/** So many letters of a name show in the narrowest place. */
const ALIKE = 4;

/**
 * A name in two parts, for a narrow place: the beginning that it shares with another name, which is the part to cut,
 * and the rest. A name like no other has no first part.
 * @param {string} name
 * @param {string[]} all The names beside it.
 * @returns {[string, string]}
 */
export function toldApart(name, all) {
  const letters = [...name];
  const shared = (/** @type {string} */ other) => [...other, ""].findIndex((letter, place) => letter !== letters[place]);
  const alike = Math.max(0, ...all.filter((other) => other !== name).map(shared));
  if (alike < ALIKE) return ["", name];
  // The rest begins with a word where one begins near enough.
  const word = [alike, alike - 1, alike - 2].find((place) => place < letters.length && /[ _.-]/.test(letters[place - 1]));
  const cut = word ?? Math.min(alike, letters.length - 3);
  return [letters.slice(0, cut).join(""), letters.slice(cut).join("")];
}
