/** Fetches the site's own pages, and cuts entries, sections and calculators out of them. */

import { element } from "./element.js";

const KEPT = 30;

/** @typedef {{url: URL, html: string}} Fetched */
/** @type {Map<string, Promise<Fetched>>} */
const recent = new Map();

export class Missing extends Error {}

/** @param {string} address @returns {Promise<Fetched>} */
async function download(address) {
  const response = await fetch(address);
  if (response.status === 404) throw new Missing(address);
  if (!response.ok) throw new Error(address);
  return { url: new URL(response.redirected ? response.url : address), html: await response.text() };
}

/**
 * Follows the redirect that an entry's former address holds.
 * @param {URL} url @returns {Promise<{url: URL, source: Document}>}
 */
export async function load(url, redirects = 1) {
  const address = url.origin + url.pathname;
  if (!recent.has(address)) {
    recent.set(address, download(address));
    recent.get(address).catch(() => recent.delete(address));
    if (recent.size > KEPT) recent.delete(recent.keys().next().value);
  }
  const fetched = await recent.get(address);
  const source = new DOMParser().parseFromString(fetched.html, "text/html");
  // A parser without scripting makes elements of what <noscript> holds.
  for (const unwanted of source.querySelectorAll("noscript")) unwanted.remove();
  const moved = source.querySelector("meta[http-equiv=refresh]")?.content.split("url=")[1];
  const final = Object.assign(new URL(moved ?? "", fetched.url), { search: url.search, hash: url.hash });
  return moved && redirects ? load(final, redirects - 1) : { url: final, source };
}

/** Makes addresses absolute, so that they hold at any other. @param {ParentNode} root @param {URL | string} base */
export function anchorAddresses(root, base) {
  for (const name of ["href", "src"]) {
    for (const node of root.querySelectorAll(`[${name}]:not(use, .md-skip)`)) {
      const address = node.getAttribute(name);
      if (URL.canParse(address, base)) node.setAttribute(name, new URL(address, base).href);
    }
  }
}

/** @param {URL | Location} url */
export function anchorOf(url) {
  try {
    return decodeURIComponent(url.hash.slice(1));
  } catch {
    return url.hash.slice(1);
  }
}

/** A heading with all that stands under it. @param {Element} heading */
function section(heading) {
  const nodes = [heading];
  for (let next = heading.nextElementSibling; next; next = next.nextElementSibling) {
    if (/^H[1-6]$/.test(next.tagName) && next.tagName <= heading.tagName) break;
    nodes.push(next);
  }
  return nodes;
}

let copies = 0;

/**
 * What an address points at, ready to stand in another page; null if it is not there.
 * @param {{url: URL, source: Document}} loaded
 * @param {(content: Element) => Element | undefined} [choose] Picks something other than the anchor.
 * @returns {HTMLElement | null}
 */
export function excerpt({ url, source }, choose) {
  const content = source.querySelector(".md-content__inner");
  const anchored = () => (url.hash ? source.getElementById(anchorOf(url)) : content.querySelector("h1"));
  const start = content && (choose ?? anchored)(content);
  if (!start) return null;
  const nodes = /^H[1-6]$/.test(start.tagName) ? section(start) : [start];
  const copy = source.createElement("div");
  copy.className = "rb-excerpt rb-entry";
  copy.append(...nodes);
  anchorAddresses(copy, url);
  for (const whole of copy.querySelectorAll("[data-builder], .rb-list")) {
    whole.replaceWith(element("p", {}, element("a", { href: url.href }, "Open the page for the rest.")));
  }
  for (const unwanted of copy.querySelectorAll("script, .rb-blank")) unwanted.remove();
  // The copy may stand beside its original, or beside another page's ids.
  copies += 1;
  for (const name of ["id", "for", "name"]) {
    for (const node of copy.querySelectorAll(name === "name" ? "[name^=__tabbed]" : `[${name}]`)) {
      node.setAttribute(name, `${node.getAttribute(name)}-copy${copies}`);
    }
  }
  return document.adoptNode(copy);
}
