/**
 * Instant navigation: a link swaps the page in place, so Python and the search stay loaded.
 * Whatever it is unsure of, it leaves to the browser.
 */

import { anchorAddresses, anchorOf, load } from "./documents.js";
import { facts, page } from "./page.js";

const SWAPPED = ["container", "announce", "outdated", "tabs"].map((name) => `[data-md-component=${name}]`);
const HEAD = "link:is([rel=prev], [rel=next], [rel=canonical]), meta:is([name=description], [name=author])";
const SCRIPT = ".md-content script:not([type$=json])";

let shown = location.pathname;
let turn = 0;
let resting = 0;

/** Keeps something with this step of the history, for Back. @param {object} values @param {URL} [url] */
export function remember(values, url) {
  if (location.pathname !== shown) return;
  try {
    history.replaceState({ ...history.state, ...values }, "", url);
  } catch {
    // Safari refuses rapid changes of address; the next one catches up.
  }
}

/** @param {() => Promise<unknown>} start Brings a new page to life. */
export function navigateInstantly(start) {
  if (!page().instant) return;
  for (const lasting of document.querySelectorAll("head, .md-header")) anchorAddresses(lasting, location.href);

  addEventListener("click", (event) => {
    const url = destination(event);
    if (!url) return;
    event.preventDefault();
    remember({ y: scrollY });
    show(url, true, start);
  });
  addEventListener("popstate", () => {
    clearTimeout(resting);
    if (location.pathname !== shown) return show(new URL(location.href), false, start);
    turn += 1;
    if (history.state?.y !== undefined) scrollTo(0, history.state.y);
  });
  addEventListener("scroll", () => {
    clearTimeout(resting);
    resting = setTimeout(() => remember({ y: scrollY }), 150);
  });
  addEventListener("pagehide", () => (history.scrollRestoration = "auto"));
}

/** @param {MouseEvent} event @returns {URL | undefined} */
function destination(event) {
  const link = event.target.closest?.("a[href]:not([target], [download], [hreflang])");
  const modified = event.button || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
  if (!link || modified || event.defaultPrevented) return;
  const url = new URL(link.getAttribute("href"), location.href);
  const ours = url.href.startsWith(page().root.href) && /(\/|\.html)$/.test(url.pathname);
  if (ours && url.pathname !== shown) return url;
}

/** @param {URL} wanted @param {boolean} fresh False on Back and Forward. @param {() => Promise<unknown>} start */
async function show(wanted, fresh, start) {
  const mine = ++turn;
  const { url, source } = await load(wanted).catch(() => ({}));
  if (mine !== turn) return;
  const scripted = source?.querySelector(SCRIPT) || document.querySelector(SCRIPT);
  if (!source || scripted || facts(source).edition !== page().edition) {
    return fresh ? location.assign(wanted) : location.reload();
  }
  history.scrollRestoration = "manual";
  if (fresh) history.pushState(null, "", url);
  shown = location.pathname;
  const y = history.state?.y;
  swap(source, url);
  dispatchEvent(new Event("rulebook:page"));
  window.document$?.next(document);

  const target = document.getElementById(anchorOf(url));
  const settle = () => (target && y === undefined ? reveal(target) : scrollTo(0, y ?? 0));
  const heading = target ?? document.querySelector(".md-content h1");
  if (heading?.tabIndex < 0) heading.tabIndex = -1;
  settle();
  heading?.focus({ preventScroll: true });
  await start();
  // A list is only as long as it was once its module has run.
  if (y && mine === turn) settle();
}

/** @param {Document} source @param {URL} url */
function swap(source, url) {
  for (const lasting of source.querySelectorAll("head, .md-header")) anchorAddresses(lasting, url);
  const named = [...source.querySelectorAll("[data-rb-swap]")].map((node) => node.dataset.rbSwap);
  for (const selector of [...SWAPPED, ...named.map((name) => `[data-rb-swap=${name}]`)]) {
    const next = source.querySelector(selector);
    if (next) document.querySelector(selector)?.replaceWith(next);
  }
  for (const old of document.head.querySelectorAll(HEAD)) old.remove();
  document.head.append(...source.head.querySelectorAll(HEAD));
  document.title = source.title;
}

/** Scrolls to an anchor, opening any box or tab that hides it. @param {Element} target */
function reveal(target) {
  for (let node = target; node; node = node.parentElement) {
    if (node.matches("details")) node.open = true;
    if (!node.matches(".tabbed-block")) continue;
    const tabs = node.closest(".tabbed-set").querySelectorAll(":scope > input");
    tabs[[...node.parentElement.children].indexOf(node)].checked = true;
  }
  target.scrollIntoView();
}
