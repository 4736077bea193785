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
