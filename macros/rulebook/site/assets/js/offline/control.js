/** The button that saves a book, and what it says. A save outlives the page that began it. */
import { element } from "../element.js";
import { notify } from "../notice.js";
import { page } from "../page.js";
import { NotSaved, remove, save, saved } from "./shelf.js";

/** @type {{done: number, total: number} | undefined} */
let progress;
let failure = "";

/** @param {Error} error */
function explain(error) {
  if (error instanceof NotSaved) return error.message;
  if (error.name === "QuotaExceededError") return "this device's storage is full.";
  if (!isSecureContext) return "a browser keeps a site only if it is served over HTTPS.";
  return "this browser blocks the site's storage, as a private window may.";
}

/** @param {string[]} added @returns {Promise<Error | undefined>} */
async function saving(added) {
  try {
    await save(added, (done, total) => {
      const starting = !progress;
      progress = { done, total };
      if (starting) draw();
      const bar = document.querySelector("[data-offline] progress");
      if (bar) Object.assign(bar, { max: total, value: done });
    });
  } catch (error) {
    return error;
  } finally {
    progress = undefined;
  }
}

/** @param {string} book */
async function add(book) {
  if (progress) return;
  progress = { done: 0, total: 1 };
  failure = "";
  draw();
  const error = await saving([book]);
  if (error) failure = `The book was not saved: ${explain(error)}`;
  else navigator.storage?.persist?.().catch(() => {});
  if (!document.querySelector("[data-offline]")) notify(failure || "The book is saved.");
  await draw();
}

/** Quietly brings saved books up to date. With no signal there is nothing to tell. */
export async function update() {
  if (progress) return;
  const error = await saving([]);
  if (error && !(error instanceof NotSaved)) {
    notify(`The new edition was not saved, so the older one is kept: ${explain(error)}`);
  }
  await draw();
}

export async function draw() {
  const kept = await saved().catch(() => undefined);
  const holder = /** @type {HTMLElement | null} */ (document.querySelector("[data-offline]"));
  if (!holder) return;
  const { book, edition } = page();
  if (!holder.firstChild) {
    // The same elements throughout, so that focus stays and the status is spoken.
    holder.classList.add("rb-offline", "rb-screen");
    holder.append(
      element("button", { type: "button", class: "rb-button" }),
      element("progress", { "aria-label": "Saving the book" }),
      element("p", { role: "status" }),
    );
  }
  const [button, bar, status] = /** @type {any} */ (holder.children);
  const have = kept?.books.includes(book);
  holder.dataset.state = progress ? "saving" : have ? "saved" : failure ? "error" : "unsaved";
  button.textContent = progress ? "Saving…" : have ? "Remove offline copy" : "Save for offline";
  button.ariaDisabled = String(Boolean(progress));
  button.onclick = () => progress || (have ? remove(book).then(draw) : add(book));
  Object.assign(bar, { hidden: !progress, max: progress?.total ?? 1, value: progress?.done ?? 0 });
  if (progress) status.textContent = "Saving the pages, search and calculators.";
  else if (!have) status.textContent = failure;
  else if (kept.edition === edition) status.textContent = "Saved. This book works with no signal.";
  else status.textContent = "Saved, but in another edition than this page's.";
}
