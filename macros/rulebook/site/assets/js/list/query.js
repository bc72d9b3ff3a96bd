/** What the reader asks of a list: how it is kept in the address, and which rows answer it. */

import { fold } from "../fold.js";

/**
 * @typedef {{key: string, label: string, kind: "choice" | "range", choices: string[]}} Facet
 * @typedef {{node: HTMLTableRowElement, text: string, values: Record<string, any>, ranks: number[]}} Row
 */

/** A facet's name in the form and the address. @param {Facet} facet */
export const nameOf = ({ key }) => (["q", "sort", "search"].includes(key) ? `${key}.is` : key);

/** @param {Facet} facet @param {URLSearchParams} query @returns {((row: Row) => boolean) | null} */
function test(facet, query) {
  const value = (row) => (Object.hasOwn(row.values, facet.key) ? row.values[facet.key] : undefined);
  if (facet.kind === "choice") {
    const chosen = query.getAll(nameOf(facet));
    return chosen.length ? (row) => value(row)?.some((choice) => chosen.includes(choice)) : null;
  }
  const [least, most] = ["min", "max"].map((end) => parseFloat(query.get(`${facet.key}.${end}`)));
  if (Number.isNaN(least) && Number.isNaN(most)) return null;
  return (row) => value(row) != null && !(value(row) < least) && !(value(row) > most);
}

/**
 * A choice's count is of the rows that it would show, given the other facets.
 * @param {Row[]} rows @param {Facet[]} facets @param {URLSearchParams} query
 * @returns {{matches: Row[], counts: Map<string, number>[]}}
 */
export function filter(rows, facets, query) {
  const words = fold(query.get("q") ?? "").split(" ");
  const tests = facets.map((facet) => test(facet, query));
  const counts = facets.map(() => new Map());
  const matches = rows.filter((row) => {
    if (!words.every((word) => row.text.includes(word))) return false;
    const fails = (passes) => passes && !passes(row);
    const failed = tests.findIndex(fails);
    if (failed !== tests.findLastIndex(fails)) return false;
    for (let at = 0; at < facets.length; at++) {
      const choices = row.values[facets[at].key];
      if (!Array.isArray(choices) || (failed >= 0 && failed !== at)) continue;
      for (const choice of choices) counts[at].set(choice, (counts[at].get(choice) ?? 0) + 1);
    }
    return failed < 0;
  });
  return { matches, counts };
}

/** Empty cells come last either way. @param {Row[]} rows @param {number} column @param {boolean} down */
export function sorted(rows, column, down) {
  const rank = ({ ranks }) => (Number.isNaN(ranks[column]) ? rows.length : ranks[column] * (down ? -1 : 1));
  return column < 0 ? rows : [...rows].sort((a, b) => rank(a) - rank(b));
}
