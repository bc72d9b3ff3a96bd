/** Brings each calculator's form to life. Python starts only when a reader touches one. */

import { asker, redraw } from "./asking.js";
import { describeInputs, readInputs, step, tidyList, writeInputs } from "./inputs.js";
import { notify } from "./notice.js";
import { share, sharedValues } from "./sharing.js";

const mounted = new WeakSet();

/** @param {ParentNode} root */
export function mount(root) {
  const seen = new Map();
  const shared = [];
  for (const form of root.querySelectorAll("form[data-calculator]")) {
    const address = form.getAttribute("data-calculator");
    const nth = seen.set(address, (seen.get(address) ?? 0) + 1).get(address);
    if (mounted.has(form)) continue;
    mounted.add(form);
    if (enliven(form, nth > 1 ? `${address}.${nth}.` : `${address}.`)) shared.push(form);
  }
  if (!location.hash) shared[0]?.scrollIntoView({ block: "center" });
}

/**
 * @param {HTMLFormElement} form @param {string} prefix Of its inputs' names in the address.
 * @returns {boolean} Whether the address held values for it.
 */
function enliven(form, prefix) {
  // An input hides the form's property of the same name, and a rule may well have a `dataset`.
  const [book, address] = [form.getAttribute("data-book"), form.getAttribute("data-calculator")];
  const first = readInputs(form, true);
  const publish = () => share(prefix, readInputs(form), first);
  const update = asker(
    form,
    () => ({ call: "calculator", book, address, inputs: readInputs(form) }),
    (reply) => redraw(form.querySelector(".rb-answer"), reply.html),
  );
  const changed = () => {
    publish();
    update();
  };

  form.addEventListener("focusin", ({ target }) => {
    if (form.getAttribute("data-state") === "static" && target.closest(".rb-inputs")) update();
  });
  form.addEventListener("input", ({ target }) => {
    const box = target.closest("[data-input]");
    if (box?.dataset.widget === "selects") tidyList(box);
    if (box) changed();
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    update();
  });
  form.addEventListener("click", ({ target }) => {
    if (target.matches("[data-share]")) copy(publish());
    if (target.matches("[data-step]")) step(target);
    if (target.matches("[data-reset]")) writeInputs(form, first);
    if (target.matches("[data-step], [data-reset]")) changed();
  });

  describeInputs(form);
  const shared = sharedValues(prefix, first);
  writeInputs(form, shared);
  // A quick reader may have reached the form before this module did.
  const touched = form.querySelector(".rb-inputs:focus-within");
  if (touched || JSON.stringify(readInputs(form)) !== JSON.stringify(first)) changed();
  return Object.keys(shared).length > 0;
}

/** @param {URL} url */
async function copy(url) {
  url.hash = "";
  try {
    await navigator.clipboard.writeText(url.href);
    notify("Link copied.");
  } catch {
    notify("The address bar holds the link to these values.");
  }
}
