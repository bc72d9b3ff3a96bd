/** One search, drawn in two steps: names at once, then passages. */

import { element } from "../element.js";
import { page } from "../page.js";
import { byName, loadNames } from "./names.js";
import { byText, loadPagefind, passage } from "./text.js";

const NAMES_FIRST = 8;
const PASSAGES = 10;

/** @type {Promise<import("./names.js").Thing[]> | undefined} */
let loading;

export function prepare() {
  loading ??= loadNames();
  loading.then(loadPagefind, () => (loading = undefined)).catch(() => {});
  return loading;
}

/** Only Pagefind's marks are kept as markup. @param {string} html @param {string} name Not said twice. */
function marked(html, name) {
  const { body } = new DOMParser().parseFromString(html, "text/html");
  let skip = body.textContent.startsWith(`${name}. `) ? name.length + 2 : 0;
  const pieces = [...body.childNodes].map(({ nodeName, textContent }) => {
    const text = textContent.slice(skip);
    skip = Math.max(0, skip - textContent.length);
    return nodeName === "MARK" && text ? element("mark", {}, text) : text;
  });
  return element("p", {}, ...pieces);
}

/** @param {import("./names.js").Thing} thing */
function line({ name, url, kind, title }) {
  const link = element(
    "a",
    { href: new URL(url, page().root).href, "data-search-result": true },
    element("strong", {}, name),
    " ",
    element("small", {}, [kind, title].filter(Boolean).join(" · ")),
  );
  return element("li", {}, link);
}

/**
 * @param {string} typed @param {string} book Empty for all.
 * @param {HTMLElement} list Empty. @param {HTMLElement} status
 * @param {AbortSignal} signal Stops the drawing when a newer search begins.
 */
export async function search(typed, book, list, status, signal) {
  const things = await prepare();
  if (signal.aborted) return;
  const { sure, doubtful } = byName(book ? things.filter((thing) => thing.book === book) : things, typed);
  const lines = new Map();
  const add = (thing) => {
    if (!lines.has(thing)) lines.set(thing, list.appendChild(line(thing)));
    return lines.get(thing);
  };
  sure.splice(0, NAMES_FIRST).forEach(add);

  let trouble = "";
  const failed = () => ((trouble = " Only names were searched: the index could not be loaded."), []);
  const hits = await byText(typed, book ? [book] : [...new Set(things.map((thing) => thing.book))]).catch(failed);
  const more = element("li", {}, element("button", { type: "button" }, "More results"));
  const extend = async () => {
    const passages = await Promise.all(hits.splice(0, PASSAGES).map(passage)).catch(failed);
    if (signal.aborted) return;
    const before = lines.size;
    for (const { row, excerpt } of passages) add(things[row]).firstChild.append(marked(excerpt, things[row].name));
    [...sure.splice(0, PASSAGES), ...doubtful.splice(0, PASSAGES)].forEach(add);
    const left = hits.length + sure.length + doubtful.length;
    if (more.contains(document.activeElement)) [...lines.values()].at(Math.min(before, lines.size - 1)).firstChild.focus();
    if (left) list.append(more);
    else more.remove();
    const count = `${left ? "The first " : ""}${lines.size} result${lines.size === 1 ? "" : "s"}.`;
    status.textContent = (lines.size ? count : "Nothing found.") + trouble;
  };
  more.addEventListener("click", extend);
  await extend();
}
