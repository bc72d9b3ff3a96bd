/** Makes a collection's plain table one that filters and sorts. */

import { element } from "../element.js";
import { fold } from "../fold.js";
import { remember } from "../navigation.js";
import { controls, fill, read } from "./controls.js";
import { filter, sorted } from "./query.js";

// Laying rows out is the slow part: a screenful comes at once, and the rest when typing pauses.
const AT_ONCE = 16;
const BATCH = 400;
const PAUSE = 200;

/** @type {(() => void) | undefined} */
let showAll;
addEventListener("beforeprint", () => showAll?.());

/** @param {ParentNode} root */
export function mount(root) {
  const frame = root.querySelector(".rb-list:not([data-live])");
  if (frame) enliven(frame);
}

/** @param {HTMLTableRowElement} node @returns {import("./query.js").Row} */
function readRow(node) {
  const cells = [...node.children];
  return {
    node,
    text: fold(cells.map((cell) => cell.textContent).join(" ")),
    values: JSON.parse(node.dataset.values),
    ranks: cells.map((cell) => parseInt(cell.dataset.sort)),
  };
}

/** @param {HTMLElement} frame */
function enliven(frame) {
  const table = frame.querySelector("table");
  const [body, headers] = [table.tBodies[0], [...table.tHead.rows[0].cells]];
  const facets = JSON.parse(frame.dataset.facets);
  const rows = [...body.children].map(readRow);
  const form = controls(facets, rows, headers);
  const part = (selector) => form.querySelector(selector);
  const more = element("button", { type: "button", class: "rb-button rb-more rb-screen" }, "Show more");
  let [order, inOrder, matches, pause] = ["", rows, rows, 0];

  /** @param {number} count */
  function showUpTo(count) {
    for (const { node } of matches.slice(body.children.length, count)) body.append(node);
    more.hidden = count >= matches.length;
  }

  function showMore() {
    showUpTo(body.children.length + BATCH);
    if (frame.isConnected) remember({ rows: body.children.length });
  }

  /** @param {string} wanted A column's key, after a minus for downwards. */
  function sort(wanted) {
    const down = wanted.startsWith("-");
    const column = headers.findIndex(({ dataset }) => dataset.key === wanted.slice(Number(down)));
    [order, inOrder] = [wanted, sorted(rows, column, down)];
    headers.forEach((header, at) => (header.ariaSort = at !== column ? null : down ? "descending" : "ascending"));
  }

  /** @param {number} count */
  function draw(count) {
    const query = read(form);
    if ((query.get("sort") ?? "") !== order) sort(query.get("sort") ?? "");
    const result = filter(inOrder, facets, query);
    matches = result.matches;
    body.replaceChildren(...matches.slice(0, count).map(({ node }) => node));
    more.hidden = count >= matches.length;
    form.querySelectorAll("fieldset").forEach((set, at) => {
      for (const box of set.querySelectorAll("[type=checkbox]")) {
        const total = result.counts[at].get(box.value) ?? 0;
        box.parentElement.lastChild.textContent = total;
        box.parentElement.classList.toggle("rb-none", !total);
      }
    });
    const all = `${rows.length} ${rows.length === 1 ? "entry" : "entries"}`;
    part("[role=status]").textContent = matches.length < rows.length ? `${matches.length} of ${all}` : all;
    part("[data-clear]").hidden = !`${query}`;
    const active = [...query.keys()].filter((name) => name !== "q" && name !== "sort").length;
    part("[data-unfold]").textContent = active ? `Filters (${active})` : "Filters";
  }

  function publish() {
    const url = new URL(location.href);
    for (const { name } of form.querySelectorAll("[name]")) url.searchParams.delete(name);
    for (const pair of read(form)) url.searchParams.append(...pair);
    if (frame.isConnected) remember({ rows: BATCH }, url);
  }

  /** @param {Event} [event] */
  function changed(event) {
    draw(AT_ONCE);
    // Changing the address takes as long as filtering, so a keystroke is answered first.
    if (event?.target.name === "q") requestAnimationFrame(() => setTimeout(publish));
    else publish();
    // Left in sight, it would ask for a whole batch at once.
    more.hidden = true;
    clearTimeout(pause);
    pause = setTimeout(() => showUpTo(BATCH), PAUSE);
  }

  /** @param {boolean} open */
  function unfold(open) {
    part("[data-unfold]").ariaExpanded = `${open}`;
    part(".rb-facets").hidden = !open;
  }

  for (const header of headers) {
    const button = element("button", { type: "button" }, ...header.childNodes);
    header.append(button);
    button.addEventListener("click", () => {
      part("select").value = order === header.dataset.key ? `-${order}` : header.dataset.key;
      changed();
    });
  }
  form.addEventListener("input", changed);
  form.addEventListener("submit", (event) => event.preventDefault());
  part("[data-unfold]").addEventListener("click", () => unfold(part(".rb-facets").hidden));
  part("[data-clear]").addEventListener("click", () => {
    fill(form, new URLSearchParams());
    changed();
    part("[name=q]").focus();
  });
  more.addEventListener("click", showMore);
  const nearing = new IntersectionObserver(([seen]) => seen.isIntersecting && scrollY > innerHeight && showMore(), {
    rootMargin: "0px 0px 600px",
  });
  nearing.observe(more);
  showAll = () => showUpTo(Infinity);

  fill(form, new URLSearchParams(location.search));
  draw(history.state?.rows ?? BATCH);
  unfold(facets.length > 0 && matchMedia("(min-width: 42em)").matches);
  frame.toggleAttribute("data-live", true);
  frame.before(form);
  frame.after(more);
}
