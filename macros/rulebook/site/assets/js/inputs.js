/** A form's inputs, as the texts that Python reads. Each stands in a `[data-input]` box. */

/** @typedef {Record<string, string | string[]>} Values */

let described = 0;

/** @param {HTMLFormElement} form @returns {HTMLElement[]} */
const boxes = (form) => [...form.querySelectorAll("[data-input]")];

/** @param {HTMLElement} box @returns {HTMLInputElement[]} */
const controls = (box) => [...box.querySelectorAll("input, select")];

/**
 * @param {HTMLFormElement} form
 * @param {boolean} [first] Gives the values that the page was built with.
 * @returns {Values}
 */
export function readInputs(form, first = false) {
  const text = (control) => {
    if (control.type === "checkbox") return String(first ? control.defaultChecked : control.checked);
    if (!first) return control.validity.badInput ? "?" : control.value;
    return control.defaultValue ?? control.querySelector("[selected]")?.value ?? "";
  };
  return Object.fromEntries(
    boxes(form).map((box) => {
      const texts = controls(box).map(text);
      return [box.dataset.input, box.dataset.widget === "selects" ? texts.filter(Boolean) : texts[0]];
    }),
  );
}

/** @param {HTMLFormElement} form @param {Values} values */
export function writeInputs(form, values) {
  for (const box of boxes(form)) {
    if (!Object.hasOwn(values, box.dataset.input)) continue;
    const texts = [values[box.dataset.input]].flat();
    const [control] = controls(box);
    if (box.dataset.widget === "selects") {
      for (const select of controls(box).slice(1)) select.remove();
      control.value = "";
      for (const text of texts.slice(0, 200)) {
        controls(box).at(-1).value = text;
        tidyList(box);
      }
    } else if (control.type === "checkbox") control.checked = texts[0] === "true";
    else control.value = texts[0];
  }
}

/** A list of choices always ends in one empty select, by which the next is added.
 * @param {HTMLElement} box */
export function tidyList(box) {
  const selects = controls(box);
  const last = selects.at(-1);
  for (const select of selects.slice(0, -1).filter((each) => !each.value)) {
    if (select === document.activeElement) last.focus();
    select.remove();
  }
  if (last.value) {
    const blank = last.cloneNode(true);
    blank.value = "";
    last.after(blank);
  }
}

/** @param {HTMLElement} button A stepper's minus or plus. */
export function step(button) {
  const [input] = controls(button.closest("[data-input]"));
  const next = Number((Number(input.value) + Number(button.dataset.step)).toPrecision(15));
  input.value = String(Math.min(Math.max(next, input.min || -Infinity), input.max || Infinity));
}

/**
 * Puts each message beside its field, and gives back those that belong to none.
 * @param {HTMLFormElement} form @param {Record<string, string>} messages @returns {string}
 */
export function showRefusals(form, messages) {
  const left = new Map(Object.entries(messages));
  for (const box of boxes(form)) {
    const message = left.get(box.dataset.input) ?? "";
    left.delete(box.dataset.input);
    box.querySelector(".rb-refusal").textContent = message;
    for (const control of controls(box)) control.ariaInvalid = message ? "true" : null;
  }
  return [...left.values()].join(" ");
}

/** Ties help and messages to their inputs, with ids that only the whole page can keep unique.
 * @param {HTMLFormElement} form */
export function describeInputs(form) {
  for (const box of boxes(form)) {
    const ids = [...box.querySelectorAll("small")].map((note) => (note.id = `rb-note-${++described}`));
    for (const control of controls(box)) control.setAttribute("aria-describedby", ids.join(" "));
  }
}
