/** The keyboard's way into and out of the contents, which slide in on a narrow screen. */

const toggle = /** @type {HTMLInputElement} */ (document.getElementById("__drawer"));
const button = /** @type {HTMLElement | null} */ (document.querySelector("[data-drawer]"));

export function closeDrawer() {
  if (toggle.checked) toggle.click();
}

toggle.addEventListener("change", () => {
  button?.setAttribute("aria-expanded", `${toggle.checked}`);
  const link = (which) => document.querySelector(`.md-sidebar--primary ${which}`);
  if (toggle.checked) (link("a[aria-current]") ?? link("a"))?.focus({ preventScroll: true });
});

document.addEventListener("keydown", (event) => {
  // Material presses a label on Enter.
  if (event.key === " " && event.target === button) {
    event.preventDefault();
    toggle.click();
  } else if (event.key === "Escape" && toggle.checked) {
    closeDrawer();
    button?.focus();
  }
});

document.addEventListener("click", ({ target }) => {
  if (target.closest?.(".md-sidebar--primary a")) closeDrawer();
});
