/** The character that is open: asks Python for each change, keeps the result and has it drawn. */

import { ask } from "../runtime.js";
import * as forms from "./forms.js";
import { newId, Roster } from "./roster.js";
import { Screen } from "./screen.js";

const HISTORY = 30;

/** The rules said no. */
class Refused extends Error {
  /** @param {Record<string, string>} messages By field. */
  constructor(messages) {
    super(Object.values(messages).join(" "));
    this.field = Object.keys(messages)[0];
  }
}

/** Python could not be reached, which may pass. */
class Unanswered extends Error {}

export class Desk {
  id = "";
  /** The saved character on show. @type {string | null} */
  text = null;
  /** @type {number | undefined} */
  mending;
  history = HISTORY;
  /** What the character was before each undo. @type {string[]} */
  undone = [];
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #pending = 0;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    this.book = root.dataset.book ?? "";
    this.address = root.dataset.builder ?? "";
    this.roster = new Roster(this.book, this.address);
    this.screen = new Screen(root);
  }

  /** Jobs take turns, so that each starts from the last one's result. @param {() => unknown} job */
  run(job) {
    this.#pending += 1;
    this.root.dataset.busy = "";
    this.#queue = this.#queue
      .then(job)
      .catch((error) => {
        const stuck = this.screen.find("[data-view]").hidden;
        if (stuck) this.root.dataset.state = "error";
        this.screen.warn(error.message, stuck && error instanceof Unanswered);
      })
      .finally(() => {
        this.screen.progress("");
        this.screen.find("[data-do=redo]").hidden = !this.undone.length;
        if (!--this.#pending) delete this.root.dataset.busy;
      });
    return this.#queue;
  }

  /** @param {object} request @returns {Promise<any>} */
  async #ask(request) {
    const { book, address, text: saved, mending, history } = this;
    let asked = { call: "builder", book, address, saved, mending, history, do: "show", ...request };
    for (let said; ; ) {
      const answer = await ask(asked).catch((error) => Promise.reject(new Unanswered(error.message)));
      if (answer.refused) throw new Refused(answer.refused);
      if (answer.error) throw new Error(`The rules failed (${answer.error}). Nothing was changed.`);
      if (answer.replayed === undefined) return { ...answer, said: said ?? answer.said };
      this.screen.progress(`Reading the history: ${Math.round(answer.replayed * 100)}%`);
      if (answer.saved) {
        asked = { ...asked, do: "show", saved: answer.saved, mending: undefined };
        said = answer.said;
      }
    }
  }

  /** Opens a kept character, or starts a new one, which is kept from its first change.
   * @param {string} [id] */
  async open(id = newId()) {
    this.#turnTo(id, this.roster.get(id));
    this.screen.hideView();
    this.#loading();
    try {
      this.screen.draw(await this.#ask({}), false);
    } catch (error) {
      if (this.text !== null) {
        /** @type {Error} */ (error).message += " The character is still kept, and you can save it to a file.";
      }
      throw error;
    }
  }

  /** Adds a character from outside, beside the others and never over one. @param {string} text */
  async receive(text) {
    this.#loading();
    const view = await this.#ask({ saved: text, mending: undefined }).catch((error) => {
      error.message += " Your own characters are untouched.";
      throw error;
    });
    const twin = this.roster.ids().find((id) => this.roster.get(id) === text);
    this.#turnTo(twin ?? this.roster.put(newId(), text, null), text);
    this.screen.draw(view, false);
    this.screen.say(twin ? "You already had this character." : "Added to your characters.");
  }

  #loading() {
    if (!this.screen.find("[data-view]").hidden) return;
    this.root.dataset.state = "loading";
    this.screen.progress("Loading the rules…");
  }

  /** @param {string} id @param {string | null} text */
  #turnTo(id, text) {
    Object.assign(this, { id, text, mending: undefined, history: HISTORY, undone: [] });
    if (text !== null) this.roster.last = id;
    this.screen.list(this.roster, id);
    this.screen.warn("");
    this.screen.say("");
    this.screen.showLink("");
  }

  close() {
    this.#turnTo("", null);
    this.screen.hideView();
    this.root.dataset.state = "static";
  }

  /** Draws the same character again. @param {number} [mending] */
  async show(mending) {
    this.mending = mending;
    this.#draw(await this.#ask({}));
  }

  /** @param {object} request @param {() => void} [accepted] Runs before the drawing. */
  async change(request, accepted) {
    const view = await this.#ask(request);
    const id = this.roster.put(this.id, view.saved, this.text);
    const copied = id !== this.id;
    Object.assign(this, { id, text: view.saved, mending: undefined, undone: [] });
    this.roster.last = id;
    accepted?.();
    this.screen.list(this.roster, id);
    this.screen.showLink("");
    this.screen.warn(copied ? "Another tab changed this character too. Both versions are now in your list." : "");
    this.screen.say(view.said);
    this.#draw(view);
  }

  /** @param {any} view */
  #draw(view) {
    this.screen.draw(view, true);
    this.refreshHints();
  }

  /** Python draws the hints of an empty form, so only one that was filled in needs asking about. */
  refreshHints() {
    for (const form of this.root.querySelectorAll("form")) {
      const filled = forms.isTouched(form) || "hinted" in form.dataset;
      if (filled && !form.closest("details:not([open])")) this.preview(form);
    }
  }

  /** @param {HTMLFormElement} form @param {object} contents As they were when it was sent. */
  async choose(form, contents) {
    const isStep = form.matches(".rb-step");
    try {
      await this.change({ do: "choose", ...contents }, () => forms.clear(form));
    } catch (error) {
      const { message, field } = /** @type {Refused} */ (error);
      if (!form.isConnected) throw error;
      return forms.showProblem(form, message, field);
    }
    if (isStep || !this.root.contains(document.activeElement)) this.screen.lead();
  }

  /** However fast the reader types, one preview a form is waiting. @param {HTMLFormElement} form */
  preview(form) {
    if ("stale" in form.dataset) return;
    form.dataset.stale = "";
    this.run(async () => {
      delete form.dataset.stale;
      if (!form.isConnected) return;
      const { hints, problem } = await this.#ask({ do: "preview", ...forms.contents(form) });
      forms.showHints(form, hints);
      forms.showProblem(form, problem);
    });
  }

  async undo() {
    const { text, undone } = this;
    if (text === null || this.screen.find("[data-do=undo]").ariaDisabled === "true") return;
    await this.change({ do: "undo" });
    this.undone = [...undone.slice(-49), text];
  }

  async redo() {
    const { undone } = this;
    if (!undone.length) return;
    await this.change({ saved: undone.at(-1), mending: undefined });
    this.undone = undone.slice(0, -1);
    this.screen.say("Redone.");
  }

  /** Follows what another tab has done. */
  async catchUp() {
    const text = this.roster.get(this.id);
    this.screen.list(this.roster, this.id);
    if (text === this.text) return;
    if (text === null) {
      return this.screen.warn("Another tab deleted this character. Any change here will keep it again.");
    }
    Object.assign(this, { text, undone: [] });
    await this.show();
    this.screen.say("Changed in another tab.");
  }
}
