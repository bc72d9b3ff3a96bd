/** The page of a reader's pins. Each is fetched afresh, so it always shows the current edition. */

import { Missing, excerpt, load } from "../documents.js";
import { element } from "../element.js";
import { mount as enliven } from "../features.js";
import { page } from "../page.js";
import { fromRoot } from "./buttons.js";
import { identity, keep, pins } from "./store.js";

/** @typedef {import("./store.js").Pin} Pin */

/** @param {Pin} pin */
const addressOf = (pin) => new URL(`./${pin.url}`, page().root);

/** @param {Pin} pin @returns {Promise<{pin: Pin, content: HTMLElement}>} The pin at its present address. */
async function fetchPin(pin) {
  const calculator = (content) => {
    const forms = [...content.querySelectorAll("form")].filter((form) => form.getAttribute("data-calculator") === pin.calculator);
    return (forms[pin.nth] ?? forms[0])?.parentElement;
  };
  try {
    const loaded = await load(addressOf(pin));
    const content = excerpt(loaded, pin.calculator ? calculator : undefined);
    if (!content) throw new Missing();
    return { pin: { ...pin, url: fromRoot(loaded.url) }, content };
  } catch (error) {
    const why = error instanceof Missing ? "is not in this edition" : "could not be loaded without a signal";
    return { pin, content: element("p", {}, element("strong", {}, `${pin.title}`), ` ${why}.`) };
  }
}

/** @param {Pin} pin @param {HTMLElement} content @param {() => void} changed */
function card(pin, content, changed) {
  const action = (word, label, act) => {
    const button = element("button", { type: "button", "aria-label": label }, word);
    button.addEventListener("click", () => {
      act();
      changed();
      (button.isConnected ? button : document.querySelector("[data-pins]")).focus();
    });
    return button;
  };
  /** @param {number} step */
  const move = (step) => {
    const all = pins();
    const at = all.findIndex((other) => identity(other) === identity(pin));
    if (at < 0 || !all[at + step]) return;
    [all[at], all[at + step]] = [all[at + step], all[at]];
    keep(all);
    if (step < 0) made.previousElementSibling?.before(made);
    else made.nextElementSibling?.after(made);
  };
  const tools = element(
    "p",
    { class: "rb-pinned-tools rb-screen" },
    element("a", { href: addressOf(pin).href, "aria-label": `Open ${pin.title}` }, "Open"),
    action("Earlier", `Move ${pin.title} earlier`, () => move(-1)),
    action("Later", `Move ${pin.title} later`, () => move(1)),
    action("Unpin", `Unpin ${pin.title}`, () => {
      keep(pins().filter((other) => identity(other) !== identity(pin)));
      made.remove();
    }),
  );
  const made = element("section", { class: "rb-pinned" }, content, tools);
  return made;
}

/** @param {ParentNode} root */
export async function mount(root) {
  const board = root.querySelector("[data-pins]");
  const empty = board.querySelector("[data-pins-empty]");
  const cards = element("div", { class: "rb-board" });
  const print = element("button", { type: "button", class: "rb-button rb-screen" }, "Print");
  print.addEventListener("click", () => window.print());
  const changed = () => (print.hidden = !(empty.hidden = pins().length > 0));
  board.tabIndex = -1;
  board.append(cards, print);
  changed();

  const before = pins();
  const fetched = await Promise.all(before.map(fetchPin));
  if (!board.isConnected) return;
  if (fetched.some(({ pin }, at) => pin.url !== before[at].url)) keep(fetched.map(({ pin }) => pin));
  const distinct = new Map(fetched.map((found) => [identity(found.pin), found]));
  cards.append(...[...distinct.values()].map(({ pin, content }) => card(pin, content, changed)));
  await enliven(cards);
}
