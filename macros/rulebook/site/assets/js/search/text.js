/** Searches the text, through Pagefind. */

import { fold } from "../fold.js";
import { page } from "../page.js";

// Pagefind wants every word, and a question holds many that its answer will not.
const FILLER = new Set(
  `a about after an and are as at be by can could do does for from get how i if in is it many me much my
  of on or should the to vs what when where which who why will with work works would you your`.split(/\s+/),
);
const MOST_WORDS = 8;

/** @typedef {{id: string, score: number, data: () => Promise<{raw_url: string, excerpt: string}>}} Hit */

let loading;

export function loadPagefind() {
  const folder = new URL("search/text/", page().root);
  loading ??= import(new URL("pagefind.js", folder).href).then(async (pagefind) => {
    await pagefind.options({ basePath: folder.pathname, excerptLength: 22 });
    await pagefind.init();
    return pagefind;
  });
  loading.catch(() => (loading = undefined));
  return loading;
}

/**
 * Passages that hold more of the words come first.
 * @param {string} typed @param {string} book Empty for all. @returns {Promise<Hit[]>}
 */
export async function byText(typed, book) {
  const pagefind = await loadPagefind();
  const all = [...new Set(fold(typed).split(" "))];
  const telling = all.filter((word) => !FILLER.has(word));
  const words = (telling.length ? telling : all).slice(0, MOST_WORDS);
  const search = async (text) => (await pagefind.search(text, book ? { filters: { book } } : {})).results;

  const together = await search(words.join(" "));
  if (words.length === 1) return together;
  const scored = new Map(together.map((hit) => [hit.id, { hit, score: 0, words: 0 }]));
  for (const hit of (await Promise.all(words.map(search))).flat()) {
    if (!scored.has(hit.id)) scored.set(hit.id, { hit, score: 0, words: 0 });
    scored.get(hit.id).score += hit.score;
    scored.get(hit.id).words += 1;
  }
  return [...scored.values()].sort((a, b) => b.score * b.words - a.score * a.words).map(({ hit }) => hit);
}

/** @param {Hit} hit @returns {Promise<{row: number, excerpt: string}>} The excerpt is HTML. */
export async function passage(hit) {
  const { raw_url: url, excerpt } = await hit.data();
  return { row: Number(url.match(/(\d+)\.html$/)[1]), excerpt };
}
