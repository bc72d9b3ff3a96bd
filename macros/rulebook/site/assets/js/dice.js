/** Tappable dice, roll tables and the dice roller. Python does the rolling and the drawing. */

import { asker, redraw } from "./asking.js";
import { element as make } from "./element.js";
import { describeInputs, readInputs, writeInputs } from "./inputs.js";
import { share, sharedValues } from "./sharing.js";

const GAP = 8;
const mounted = new WeakSet();

/** @type {ReturnType<typeof makePopover> | undefined} */
let popover;

document.addEventListener("click", ({ target }) => {
  const button = target.closest?.("[data-dice]");
  if (!button) return;
  if (!popover?.element.isConnected) popover = makePopover();
  popover.roll(button);
});

window.addEventListener("rulebook:page", () => popover?.element.remove());

/** @param {ParentNode} root */
export function mount(root) {
  for (const form of root.querySelectorAll("form[data-roller]")) {
    if (mounted.has(form)) continue;
    mounted.add(form);
    enlivenRoller(form);
  }
}

/** @param {Element} holder @param {{html: string, odds: string}} reply */
function showRoll(holder, reply) {
  redraw(holder.querySelector(".rb-roll"), reply.html);
  redraw(holder.querySelector(".rb-odds"), reply.odds);
}

/** @param {HTMLFormElement} form */
function enlivenRoller(form) {
  const first = readInputs(form, true);
  const question = () => ({ call: "dice", text: readInputs(form).dice });
  const roll = asker(form, question, (reply) => showRoll(form, reply));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    share("", readInputs(form), first);
    roll();
  });
  describeInputs(form);
  const shared = sharedValues("", first);
  writeInputs(form, shared);
  if (shared.dice) roll();
}

/** The browser closes it on Escape or a tap outside, and gives the focus back. */
function makePopover() {
  /** @type {HTMLElement} */
  let source;
  const title = make("strong");
  const row = make("p", { class: "rb-rolled-text", "aria-live": "polite" });
  const again = make("button", { type: "button", class: "rb-button" }, "Roll again");
  const close = make("button", { type: "button", class: "rb-dismiss", "aria-label": "Close" }, "×");
  const element = make(
    "div",
    { class: "rb-dice-popover md-typeset", popover: "auto", role: "dialog", "aria-label": "Dice roll" },
    make("header", {}, title, again, close),
    make("p", { class: "rb-roll", "aria-live": "polite" }),
    row,
    make("p", { class: "rb-status", role: "status" }),
    make("div", { class: "rb-odds" }),
  );
  const roll = asker(
    element,
    () => ({ call: "dice", text: source.dataset.dice }),
    (reply) => {
      showRoll(element, reply);
      row.textContent = markRow(source, reply.total);
      place(element, source);
    },
  );
  again.addEventListener("click", roll);
  close.addEventListener("click", () => element.hidePopover());
  document.body.append(element);

  return {
    element,
    /** @param {HTMLElement} button */
    roll(button) {
      if (button !== source) {
        showRoll(element, { html: "", odds: "" });
        row.textContent = "";
      }
      source = button;
      title.textContent = button.textContent;
      button.focus({ preventScroll: true });
      element.togglePopover(true);
      place(element, button);
      again.focus({ preventScroll: true });
      roll();
    },
  };
}

/** @param {HTMLElement} button */
const rollTable = (button) => button.closest("th:first-child")?.closest("table[data-roll]");

/**
 * If the button heads a roll table, marks the row that came up.
 * @param {HTMLElement} button @param {number} total @returns {string} The row's words.
 */
function markRow(button, total) {
  let words = "";
  for (const row of rollTable(button)?.querySelectorAll("tr[data-low]") ?? []) {
    const rolled = Number(row.dataset.low) <= total && total <= Number(row.dataset.high);
    row.classList.toggle("rb-rolled", rolled);
    row.ariaCurrent = rolled ? "true" : null;
    if (!rolled) continue;
    row.scrollIntoView({ block: "nearest" });
    words = [...row.cells].slice(1).map((cell) => cell.textContent.trim()).join(" · ");
  }
  return words;
}

/**
 * Under its button or else over it; in a corner if it would cover its roll table.
 * On a phone, CSS puts it at the foot instead.
 * @param {HTMLElement} element @param {HTMLElement} button
 */
function place(element, button) {
  const corner = { left: innerWidth, top: innerHeight, bottom: innerHeight };
  const { left, top, bottom } = rollTable(button) ? corner : button.getBoundingClientRect();
  const { offsetWidth: width, offsetHeight: height } = element;
  const within = (at, size, room) => `${Math.max(GAP, Math.min(at, room - size - GAP))}px`;
  const above = bottom + height + 2 * GAP > innerHeight && top > innerHeight - bottom;
  element.style.setProperty("--left", within(left, width, document.documentElement.clientWidth));
  element.style.setProperty("--top", within(above ? top - height - GAP : bottom + GAP, height, innerHeight));
}
