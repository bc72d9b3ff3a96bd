/** The search field: opening, closing and the keyboard. The search itself loads on first use. */

import { page } from "../page.js";

const box = document.querySelector("[data-search]");
if (box) enliven(box);

/** @param {HTMLElement} box */
function enliven(box) {
  const input = box.querySelector("[data-search-input]");
  const opener = box.querySelector(".rb-search-open");
  const panel = box.querySelector(".rb-search-panel");
  const everywhere = box.querySelector("[data-search-all]");
  const [list, status] = [panel.querySelector("ol"), panel.querySelector("[role=status]")];
  let running = new AbortController();
  let finished = Promise.resolve();
  let asked = "";

  function run() {
    const book = everywhere && !everywhere.checked ? page().book : "";
    const typed = input.value.trim().slice(0, 200);
    panel.hidden = !typed;
    if (everywhere) everywhere.parentElement.hidden = !page().book;
    if (asked === `${book} ${typed}`) return;
    asked = `${book} ${typed}`;
    running.abort();
    const { signal } = (running = new AbortController());
    list.replaceChildren();
    status.textContent = typed && "Searching…";
    if (!typed) return;
    finished = import("./results.js")
      .then(({ search }) => search(typed, book, list, status, signal))
      .catch(() => {
        asked = "";
        status.textContent = "The search could not be loaded. Try again once you have a signal.";
      });
  }

  function open() {
    box.toggleAttribute("data-open", true);
    input.focus();
    input.select();
  }

  function close() {
    box.removeAttribute("data-open");
    panel.hidden = true;
  }

  function leave() {
    (input.offsetParent && !opener.offsetParent ? input : opener).focus();
    close();
  }

  input.addEventListener("focus", () => {
    import("./results.js").then(({ prepare }) => prepare()).catch(() => {});
    run();
  });
  input.addEventListener("click", run);
  box.addEventListener("input", run);
  opener.addEventListener("click", open);
  box.querySelector(".rb-search-close").addEventListener("click", leave);
  list.addEventListener("click", ({ target }) => target.closest("a") && close());
  for (const type of ["pointerdown", "focusin"]) {
    document.addEventListener(type, ({ target }) => box.contains(target) || close());
  }
  addEventListener("popstate", close);

  box.addEventListener("keydown", async (event) => {
    const stops = [input, ...list.querySelectorAll("a, button")];
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.isComposing) return;
    if (step) {
      event.preventDefault();
      run();
      stops.at((stops.indexOf(event.target) + step) % stops.length).focus();
    } else if (event.key === "Escape") {
      event.preventDefault();
      leave();
    } else if (event.key === "Enter" && event.target === input) {
      if (!list.firstChild) await finished;
      list.querySelector("a")?.click();
    } else if (event.target.matches("a") && /^(\S|Backspace)$/.test(event.key)) {
      input.focus();
    }
    // Material turns the page on single letters.
    event.stopPropagation();
  });

  document.addEventListener("keydown", (event) => {
    const typing = event.target.closest?.("input:not([type=checkbox], [type=radio]), textarea, select, [contenteditable]");
    if ((event.key === "/" && !typing) || (event.key === "k" && (event.ctrlKey || event.metaKey))) {
      event.preventDefault();
      open();
    }
  });

  input.value ||= new URLSearchParams(location.search).get("search") ?? "";
  // A quick reader may have begun before this module arrived.
  if (input.value && (input.matches(":focus") || location.search.includes("search="))) {
    box.toggleAttribute("data-open", true);
    input.focus();
    run();
  }
}
