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

const ALIKE = 6;

/**
 * A name for a narrow place, which cuts its end off. Of one that begins like another, the shared part is cut instead.
 * @param {string} name
 * @param {string[]} all The names beside it.
 */
export function toldApart(name, all) {
  const letters = [...name];
  const shared = (/** @type {string} */ other) => [...other, ""].findIndex((letter, place) => letter !== letters[place]);
  const alike = Math.max(0, ...all.filter((other) => other !== name).map(shared));
  if (alike <= ALIKE || letters.length <= 2 * ALIKE) return name;
  return [...letters.slice(0, 3), "…", ...letters.slice(Math.min(alike - 1, letters.length - 3))].join("");
}
