/** The builder's fixed furniture: its list of characters, its messages and its bar. */

import { nameOf } from "./roster.js";
import { redraw } from "./redraw.js";

export class Screen {
  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    const bar = this.find(".rb-builder-bar");
    // A form's own sticky footer sits on top of the bar.
    new ResizeObserver(() => root.style.setProperty("--rb-bar", `${bar.offsetHeight}px`)).observe(bar);
    new IntersectionObserver(
      ([seen]) => (this.find("[data-do=jump]").textContent = seen.isIntersecting ? "Actions" : "Sheet"),
      { rootMargin: "-40% 0px -55% 0px" },
    ).observe(this.find("[data-part=sheet]"));
  }

  /** @param {string} selector @returns {any} */
  find(selector) {
    return this.root.querySelector(selector);
  }

  /** @param {import("./roster.js").Roster} roster @param {string} id The character on show. */
  list(roster, id) {
    const menu = this.find("[data-roster]");
    const ids = roster.ids();
    const seen = new Map();
    const options = ids.map((each) => {
      const name = nameOf(roster.get(each) ?? "");
      seen.set(name, (seen.get(name) ?? 0) + 1);
      return new Option(seen.get(name) > 1 ? `${name} (${seen.get(name)})` : name, each);
    });
    if (id && !ids.includes(id)) options.push(new Option("New character", id));
    menu.replaceChildren(...options);
    menu.value = id;
    menu.hidden = !options.length;
    this.find("[data-welcome]").hidden = !menu.hidden;
    this.find("[data-do=new]").textContent = menu.hidden ? "New character" : "New";
    this.find("[data-do=new]").classList.toggle("rb-primary", menu.hidden);
    this.find("[data-unsaved]").hidden = !roster.isStranded(id);
  }

  /** @param {{parts: Record<string, string>, name: string, last: string}} view @param {boolean} same */
  draw(view, same) {
    this.find("[data-view]").hidden = false;
    redraw(this.root, view.parts, same);
    const name = this.find("[data-name]");
    if (!same || document.activeElement !== name) name.value = view.name;
    const undo = this.find("[data-do=undo]");
    undo.ariaDisabled = String(!view.last);
    undo.title = view.last && `Undo: ${view.last}`;
    this.find("[data-do=jump]").hidden = !view.parts.actions;
    this.markForPrint(false);
    this.root.dataset.state = "ready";
  }

  hideView() {
    this.find("[data-view]").hidden = true;
    this.markForPrint(false);
  }

  /** The style sheet prints the marked sheet alone. @param {boolean} blank */
  markForPrint(blank) {
    this.find(".rb-sheet")?.classList.toggle("rb-printed", !blank && !this.find("[data-view]").hidden);
    this.root.parentElement?.querySelector(".rb-blank")?.classList.toggle("rb-printed", blank);
  }

  /** @param {string} text What just happened to the character. */
  say(text) {
    this.find("[data-said]").replaceChildren(text);
    this.find("[data-said]").classList.toggle("rb-long", text.length > 90);
  }

  /** @param {string} text @param {boolean} [retry] */
  warn(text, retry = false) {
    const box = this.find("[data-message]");
    box.hidden = !text;
    box.firstElementChild.textContent = text;
    this.find("[data-do=retry]").hidden = !retry;
    if (text) box.scrollIntoView({ block: "nearest" });
  }

  /** @param {string} text */
  progress(text) {
    this.find("[data-progress]").textContent = text;
  }

  /** @param {string} link Empty to put it away. */
  showLink(link) {
    this.find("[data-link]").hidden = !link;
    this.find("[data-link] input").value = link;
    if (link) this.find("[data-link] input").select();
  }

  /** Takes the reader to what there is to do now. */
  lead() {
    this.#visit(
      this.find("[data-part=steps] form .rb-step-title") ??
        this.find("[data-part=actions]:not(:empty)") ??
        this.find("[data-part=sheet]"),
    );
  }

  jump() {
    const toSheet = this.find("[data-do=jump]").textContent === "Sheet";
    const actions = this.find(".rb-action[open] > summary") ?? this.find("[data-part=actions]");
    this.#visit(toSheet ? this.find("[data-part=sheet]") : actions, true);
  }

  /** @param {HTMLElement} target */
  #visit(target, always = false) {
    target.focus({ preventScroll: true });
    const { top } = target.getBoundingClientRect();
    if (always || top < 60 || top > innerHeight * 0.35) target.scrollIntoView({ behavior: "instant" });
  }
}
