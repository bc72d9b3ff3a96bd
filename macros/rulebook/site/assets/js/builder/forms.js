/** The feel of a choice's form. What is legal, and what it costs, Python says. */

/** @param {HTMLFormElement} form */
export const contents = (form) => ({ choice: form.dataset.choice, form: [...new FormData(form)] });

/** A tap on − or +. @param {HTMLElement} button */
export function step(button) {
  const input = /** @type {HTMLInputElement} */ (button.parentElement?.querySelector("input"));
  input.stepUp(Number(button.dataset.step));
  input.dispatchEvent(new Event("input", { bubbles: true }));
}

/** Giving a value to one name hands that name's old value to whichever had it.
 * @param {HTMLSelectElement} menu */
export function swap(menu) {
  /** @param {HTMLSelectElement} each */
  const held = (each) => Number(each.dataset.held ?? [...each.options].findIndex((o) => o.defaultSelected));
  const menus = [.../** @type {Element} */ (menu.closest("[data-field]")).querySelectorAll("select")];
  const other = menus.find((each) => each !== menu && each.selectedIndex === menu.selectedIndex);
  if (other) other.selectedIndex = held(menu);
  remember(menu);
}

/** Notes where the values stand before one is moved. @param {HTMLSelectElement} menu */
export function remember(menu) {
  for (const each of menu.closest("[data-field]")?.querySelectorAll("select") ?? []) {
    each.dataset.held = String(each.selectedIndex);
  }
}

/** @param {HTMLFormElement} form @param {Record<string, string>} hints */
export function showHints(form, hints) {
  form.dataset.hinted = "";
  for (const place of /** @type {NodeListOf<HTMLElement>} */ (form.querySelectorAll("[data-hint]"))) {
    const text = hints[place.dataset.hint ?? ""] ?? "";
    if (place.textContent !== text) place.textContent = text;
  }
}

/** @param {HTMLFormElement} form @param {string} text @param {string} [field] The one at fault. */
export function showProblem(form, text, field) {
  const place = /** @type {Element} */ (form.querySelector(".rb-problem"));
  if (place.textContent !== text) place.textContent = text;
  for (const box of /** @type {NodeListOf<HTMLElement>} */ (form.querySelectorAll("[data-field]"))) {
    box.classList.toggle("rb-at-fault", box.dataset.field === field);
  }
}

/** Empties a form that was accepted. An action keeps its picks, to be done again at one tap.
 * @param {HTMLFormElement} form */
export function clear(form) {
  showProblem(form, "");
  if (!form.closest("[data-action]")) {
    form.reset();
    form.querySelectorAll("select").forEach((menu) => delete menu.dataset.held);
  }
  for (const input of /** @type {NodeListOf<HTMLInputElement>} */ (form.querySelectorAll("input, textarea"))) {
    if (input.type === "checkbox") input.checked = input.defaultChecked;
    else if (input.type !== "radio") input.value = input.defaultValue;
  }
}

/** @param {HTMLFormElement} form */
export const isTouched = (form) =>
  [...form.querySelectorAll("input")].some(
    (input) => input.checked !== input.defaultChecked || input.value !== (input.getAttribute("value") ?? input.value),
  ) || [...form.querySelectorAll("select")].some((menu) => menu.value && !menu.selectedOptions[0].defaultSelected);
