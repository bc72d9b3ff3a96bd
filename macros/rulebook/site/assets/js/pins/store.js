/** A book's pins, kept as `{version: 1, pins: Pin[]}`. */

import { notify } from "../notice.js";
import { page } from "../page.js";
import { read, write } from "../storage.js";

const VERSION = 1;

/**
 * @typedef {object} Pin
 * @property {string} url From the site's root, with the anchor of a section.
 * @property {string} title As it was when pinned, to name a pin whose page is gone.
 * @property {string} [calculator] The address of a calculator on that page.
 * @property {number} [nth] Which of the page's forms for it, from 0.
 */

/** @type {Map<string, Pin[]>} By key, pins that the browser would not keep. They last for the visit. */
const unkept = new Map();
const key = () => `pins:${page().book}`;

/** @param {Pin} pin */
export const identity = ({ url, calculator, nth }) => `${url} ${calculator ?? ""} ${nth ?? 0}`;

/** @returns {Pin[]} */
export function pins() {
  const kept = read(key());
  const usable = kept?.version === VERSION && Array.isArray(kept.pins) ? kept.pins : [];
  return unkept.get(key()) ?? usable.filter((pin) => typeof pin?.url === "string");
}

/** @param {Pin[]} all @returns {boolean} Whether they will outlast the visit. */
export function keep(all) {
  const distinct = [...new Map(all.map((pin) => [identity(pin), pin])).values()];
  const newer = read(key())?.version > VERSION;
  if (!newer && write(key(), { version: VERSION, pins: distinct })) return unkept.delete(key()), true;
  unkept.set(key(), distinct);
  const why = newer ? "a newer edition of this site saved the others" : "this browser's storage is blocked or full";
  notify(`Your pins could not be kept, because ${why}. They last until you leave the site.`);
  return false;
}
