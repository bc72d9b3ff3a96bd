/** One builder's characters in this browser. Each has a key of its own, so tabs do not collide. */

import { read, storageKey, write } from "../storage.js";

/** Characters that storage would not take, by key. They last until the tab is closed. */
const stranded = new Map();
/** The keys of those that the reader has not saved to a file either. */
const atRisk = new Set();

addEventListener("beforeunload", (event) => atRisk.size && event.preventDefault());

/** Sorts by age. `crypto.randomUUID` is missing where a site is served without HTTPS. */
export const newId = () => `${Date.now().toString(36)}-${Math.random().toString(36).slice(2, 8)}`;

/** @param {string} text A saved character, perhaps damaged. */
export function nameOf(text) {
  try {
    const { name } = JSON.parse(text);
    if (typeof name === "string") return name.slice(0, 100) || "Unnamed";
  } catch {}
  return "Unreadable character";
}

export class Roster {
  /** @param {string} book @param {string} address */
  constructor(book, address) {
    this.lastKey = `last-character:${book}:${address}`;
    this.prefix = storageKey(`character:${book}:${address}:`);
  }

  /** @returns {string[]} Oldest first. */
  ids() {
    const keys = new Set(stranded.keys());
    try {
      Object.keys(localStorage).forEach((key) => keys.add(key));
    } catch {}
    const ours = [...keys].filter((key) => key.startsWith(this.prefix));
    return ours.map((key) => key.slice(this.prefix.length)).sort();
  }

  /** The saved text exactly as it is kept, so that a damaged one can still be handed back.
   * @param {string} id @returns {string | null} */
  get(id) {
    return stranded.get(this.prefix + id)?.text ?? this.#stored(id);
  }

  /** @param {string} id */
  #stored(id) {
    try {
      return localStorage.getItem(this.prefix + id);
    } catch {
      return null;
    }
  }

  /**
   * Keeps `text`, which was made from `base`. If another tab has changed the character meanwhile,
   * both versions are kept.
   * @param {string} id @param {string} text @param {string | null} base
   * @returns {string} The id that it is kept under.
   */
  put(id, text, base) {
    const waiting = stranded.get(this.prefix + id);
    const stored = this.#stored(id);
    const expected = waiting ? waiting.over : base;
    this.#forget(id);
    const clash = stored !== null && stored !== expected && stored !== text;
    const kept = clash ? newId() : id;
    try {
      localStorage.setItem(this.prefix + kept, text);
    } catch {
      stranded.set(this.prefix + kept, { text, over: clash ? null : stored });
      atRisk.add(this.prefix + kept);
    }
    return kept;
  }

  /** @param {string} id */
  isStranded(id) {
    return stranded.has(this.prefix + id);
  }

  /** @param {string} id */
  savedToFile(id) {
    atRisk.delete(this.prefix + id);
  }

  /** @param {string} id */
  remove(id) {
    this.#forget(id);
    try {
      localStorage.removeItem(this.prefix + id);
    } catch {}
  }

  /** @param {string} id */
  #forget(id) {
    stranded.delete(this.prefix + id);
    atRisk.delete(this.prefix + id);
  }

  /** The character to open with the page. @returns {string | undefined} */
  get last() {
    const ids = this.ids();
    const last = read(this.lastKey);
    return ids.includes(last) ? last : ids.at(-1);
  }

  set last(id) {
    write(this.lastKey, id);
  }
}
