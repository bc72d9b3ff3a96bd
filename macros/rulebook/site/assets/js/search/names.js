/** Finds entries and headings by name, at once and without Pagefind. */

import { fold } from "../fold.js";
import { page } from "../page.js";

/**
 * @typedef {object} Thing
 * @property {string} name
 * @property {string} url From the site's root.
 * @property {string} book
 * @property {string} title The book's.
 * @property {string} kind
 * @property {boolean} isEntry
 * @property {string[]} keys The name and then its aliases, folded.
 */

/** @returns {Promise<Thing[]>} Each at the number by which Pagefind knows it. */
export async function loadNames() {
  const response = await fetch(new URL("search/names.json", page().root));
  const { books, groups, rows } = await response.json();
  return rows.map(([name, url, group, ...aliases]) => {
    const [book, kind, isEntry] = groups[group];
    return { name, url, book, title: books[book] ?? "", kind, isEntry, keys: [name, ...aliases].map(fold) };
  });
}

/** One letter wrong, missing or extra, or two changing places. @param {string} a @param {string} b */
export function oneSlipApart(a, b) {
  if (Math.abs(a.length - b.length) > 1) return false;
  let at = 0;
  while (at < a.length && a[at] === b[at]) at += 1;
  const sameAfter = (inA, inB) => a.slice(at + inA) === b.slice(at + inB);
  const swapped = a[at] === b[at + 1] && a[at + 1] === b[at] && sameAfter(2, 2);
  return sameAfter(1, 1) || sameAfter(1, 0) || sameAfter(0, 1) || swapped;
}

const [EXACT, START, SLIP, WORDS, SLIP_IN_WORD, NONE] = [0, 1, 2, 3, 4, 5];

/** @param {string} key @param {string} query @param {string[]} words */
function closeness(key, query, words) {
  if (key === query) return EXACT;
  if (key.startsWith(query)) return START;
  if (query.length > 2 && oneSlipApart(key, query)) return SLIP;
  if (words.every((word) => key.startsWith(word) || key.includes(` ${word}`))) return WORDS;
  const slipped = words.length === 1 && query.length > 4 && key.split(" ").some((w) => oneSlipApart(w, query));
  return slipped ? SLIP_IN_WORD : NONE;
}

/**
 * @param {Thing[]} things @param {string} typed
 * @returns {{sure: Thing[], doubtful: Thing[]}} Best first. The doubtful belong after matches in the text.
 */
export function byName(things, typed) {
  const query = fold(typed);
  const words = query.split(" ");
  const found = [];
  for (const thing of things) {
    let [best, alias] = [NONE, 0];
    thing.keys.forEach((key, at) => {
      const near = closeness(key, query, words);
      if (near < best) [best, alias] = [near, Math.min(at, 1)];
    });
    if (best === NONE) continue;
    const asTyped = thing.name.toLowerCase() === typed.trim().toLowerCase();
    found.push({ thing, order: [best, !thing.isEntry, alias, !asTyped, thing.name.length] });
  }
  found.sort((a, b) => a.order.reduce((sign, value, at) => sign || value - b.order[at], 0));
  const spelledRight = found[0]?.order[0] === EXACT;
  const doubtful = ({ order: [near] }) => near === SLIP_IN_WORD || (near === SLIP && spelledRight);
  return {
    sure: found.filter((match) => !doubtful(match)).map(({ thing }) => thing),
    doubtful: found.filter(doubtful).map(({ thing }) => thing),
  };
}
