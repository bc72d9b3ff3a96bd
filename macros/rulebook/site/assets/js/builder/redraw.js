/** Puts new HTML in place, and keeps what the reader had: typing, open boxes, focus and scroll. */

const CONTROLS = "form input, form select, form textarea";

/** The HTML that each part was last given. @type {WeakMap<Element, string>} */
const drawn = new WeakMap();

/** What identifies an element from one drawing to the next. @param {any} element */
function keyOf(element) {
  if (element.dataset?.key || !element.form) return element.dataset?.key;
  const value = ["radio", "checkbox"].includes(element.type) ? element.value : "";
  return JSON.stringify([element.form.dataset.choice, element.name, value]);
}

/** @param {Element} root @returns {Map<string, any>} */
const keyed = (root) =>
  new Map([...root.querySelectorAll(`[data-key], ${CONTROLS}`)].map((each) => [keyOf(each), each]));

/** @param {any} old @param {any} fresh */
function carry(old, fresh) {
  if (old.matches("details")) fresh.open = old.open;
  else if (old.matches("[type=radio], [type=checkbox]")) {
    if (old.checked !== old.defaultChecked) fresh.checked = old.checked;
  } else if (old.matches("select")) {
    const changed = old.value && !old.selectedOptions[0].defaultSelected;
    if (old.innerHTML === fresh.innerHTML) fresh.selectedIndex = old.selectedIndex;
    else if (changed && !("swap" in old.dataset) && [...fresh.options].some((each) => each.value === old.value)) {
      fresh.value = old.value;
    }
  } else if (old.matches("input, textarea") && old.defaultValue === fresh.defaultValue) {
    fresh.value = old.value;
  }
}

/**
 * @param {HTMLElement} root
 * @param {Record<string, string>} parts HTML from Python, by part. An unchanged part is left alone.
 * @param {boolean} keep False for another character, who shares nothing with the last.
 */
export function redraw(root, parts, keep) {
  const before = keep ? keyed(root) : new Map();
  const focused = document.activeElement;
  const focusKey = focused && root.contains(focused) ? keyOf(focused) : undefined;
  const top = focused?.getBoundingClientRect().top ?? 0;
  for (const [name, html] of Object.entries(parts)) {
    const part = /** @type {Element} */ (root.querySelector(`[data-part=${name}]`));
    if (keep && drawn.get(part) === html) continue;
    drawn.set(part, html);
    part.innerHTML = html;
    for (const [key, fresh] of keyed(part)) {
      if (before.get(key)?.tagName === fresh.tagName) carry(before.get(key), fresh);
    }
  }
  if (!keep || !focusKey) return;
  // An action that has just become barred has lost its button, but not its name.
  const now = keyed(root);
  const heir = now.get(focusKey) ?? now.get(focusKey.replace(/^send\//, "open/"));
  if (!heir) return;
  heir.focus({ preventScroll: true });
  if (top > 0 && top < innerHeight) scrollBy({ top: heir.getBoundingClientRect().top - top, behavior: "instant" });
}
