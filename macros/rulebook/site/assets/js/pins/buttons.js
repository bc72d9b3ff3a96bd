/** Puts a pin beside each entry, heading and calculator of the page. */

import { element } from "../element.js";
import { notify } from "../notice.js";
import { page } from "../page.js";
import { identity, keep, pins } from "./store.js";

const HEADINGS = "h1, :is(h2, h3)[id]:not(.rb-entry *, .rb-print *, [data-builder] *), .rb-entry-name";

/** @param {URL | Location | HTMLAnchorElement} url */
export const fromRoot = ({ pathname, hash }) =>
  pathname.slice(page().root.pathname.length).replace(/(^|\/)index\.html$/, "$1") + hash;

/** @param {HTMLElement} heading @param {string} here @returns {import("./store.js").Pin} */
function headingPin(heading, here) {
  const words = [...heading.childNodes].filter((node) => !node.matches?.(".rb-origin"));
  const title = words.map((node) => node.textContent).join("").trim();
  if (heading.matches(".rb-entry-name")) return { url: fromRoot(heading.querySelector("a")), title };
  return { url: heading.matches("h1") ? here : `${here}#${encodeURIComponent(heading.id)}`, title };
}

/** @param {import("./store.js").Pin} pin @param {Set<string>} pinned */
function button(pin, pinned) {
  const label = `Pin ${pin.title}`;
  const made = element("button", { type: "button", class: "rb-tool rb-pin rb-screen", "data-pin": true, title: "Pin" });
  Object.assign(made, { ariaLabel: label, ariaPressed: `${pinned.has(identity(pin))}` });
  made.addEventListener("click", () => {
    const adding = made.ariaPressed === "false";
    const others = pins().filter((other) => identity(other) !== identity(pin));
    made.ariaPressed = `${adding}`;
    if (keep(adding ? [...others, pin] : others)) notify(`${pin.title} is ${adding ? "now" : "no longer"} among your pins.`);
  });
  return made;
}

/** @param {ParentNode} root */
export function mount(root) {
  const content = root.querySelector(".md-content__inner");
  if (!page().book || !content || content.querySelector("[data-pins], [data-pin]")) return;
  const here = fromRoot({ pathname: location.pathname, hash: "" });
  const pinned = new Set(pins().map(identity));
  for (const heading of content.querySelectorAll(HEADINGS)) {
    if (!heading.closest(".rb-cover")) heading.after(button(headingPin(heading, here), pinned));
  }
  const seen = new Map();
  for (const form of content.querySelectorAll("form[data-calculator]")) {
    // A form's inputs hide its properties of the same name, such as `before` and `dataset`.
    const [calculator, title] = ["data-calculator", "aria-label"].map((name) => form.getAttribute(name));
    const nth = seen.set(calculator, (seen.get(calculator) ?? -1) + 1).get(calculator);
    form.insertAdjacentElement("beforebegin", button({ url: here, title, calculator, nth }, pinned));
  }
}
