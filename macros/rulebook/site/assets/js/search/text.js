/** Searches the text, through Pagefind. */

import { fold } from "../fold.js";
import { page } from "../page.js";

// Pagefind wants every word, and a question holds many that its answer will not.
const FILLER = new Set(
  `a about after am an and are as at be been by can could do does for from get has have how i if in is it
  many me much my no of on or should the to vs we what when where which while who why will with work
  works would you your`.split(/\s+/),
);
const MOST_WORDS = 8;
const SECTION_WEIGHT = 3;

/** @typedef {{id: string, score: number, data: () => Promise<{raw_url: string, excerpt: string}>}} Hit */

let loading;

export function loadPagefind() {
  const folder = new URL("search/text/", page().root);
  loading ??= import(new URL("pagefind.js", folder).href).then(async (pagefind) => {
    // Titles are the table of names' business; here a word in one should not outweigh the rest.
    const ranking = { metaWeights: { title: 0 } };
    await pagefind.options({ basePath: folder.pathname, excerptLength: 22, ranking });
    await pagefind.init();
    return pagefind;
  });
  loading.catch(() => (loading = undefined));
  return loading;
}

/**
 * Pagefind scores each word alone, and the scores are added, so a passage need not hold them all.
 * Several words are most often a question, which a chapter's section answers better than an entry.
 * @param {string} typed @param {string[]} books @returns {Promise<Hit[]>}
 */
export async function byText(typed, books) {
  const pagefind = await loadPagefind();
  const all = [...new Set(fold(typed).split(" "))];
  const telling = all.filter((word) => !FILLER.has(word));
  const words = (telling.length ? telling : all).slice(0, MOST_WORDS);

  /** @param {"sections" | "entries"} sort @param {number} weight */
  async function scored(sort, weight) {
    const filters = { in: { any: books.map((book) => `${book}/${sort}`) } };
    const search = async (text) => (await pagefind.search(text, { filters })).results;
    const found = new Map();
    for (const hit of (await Promise.all(words.map(search))).flat()) {
      const { best = hit, sum = 0, held = 0 } = found.get(hit.id) ?? {};
      found.set(hit.id, { best: hit.score > best.score ? hit : best, sum: sum + hit.score, held: held + 1 });
    }
    // A hit on all the words marks them all in its excerpt.
    for (const hit of words.length > 1 ? await search(words.join(" ")) : []) {
      if (found.has(hit.id)) found.get(hit.id).best = hit;
    }
    return [...found.values()].map(({ best, sum, held }) => ({ hit: best, score: weight * sum * Math.sqrt(held) }));
  }

  const lists = await Promise.all([scored("sections", all.length > 1 ? SECTION_WEIGHT : 1), scored("entries", 1)]);
  return lists.flat().sort((a, b) => b.score - a.score).map(({ hit }) => hit);
}

/** @param {Hit} hit @returns {Promise<{row: number, excerpt: string}>} The excerpt is HTML. */
export async function passage(hit) {
  const { raw_url: url, excerpt } = await hit.data();
  return { row: Number(url.match(/(\d+)\.html$/)[1]), excerpt };
}
