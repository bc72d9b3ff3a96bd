/** The page's way to the rules: one worker, started by the first question and then kept. */
import { page } from "./page.js";

/** Seconds of silence from the worker after which it is given up. */
const PATIENCE = { loading: 45, running: 10 };

/** @param {string} reason */
const notLoaded = (reason) => new Error(`The rules could not be loaded: ${reason}`);

/** One worker, running one edition's rules. After any failure it is replaced. */
class Session {
  /** @type {Error | undefined} */
  failure;
  /** @type {Worker | undefined} */
  #worker;
  /** @type {{resolve: (answer: string) => void, reject: (error: Error) => void} | undefined} */
  #waiting;
  #timer = 0;

  /** @param {string} address Of the manifest. */
  constructor(address) {
    this.address = address;
    this.opened = this.#open().catch((error) => this.end(notLoaded(error.message)));
  }

  async #open() {
    if (location.protocol === "file:") {
      throw new Error("a page opened as a file cannot run them. Serve it, as `rulebook serve` does.");
    }
    const response = await fetch(this.address).catch(() => {
      throw new Error("there is no connection.");
    });
    const manifest = await response.json().catch(() => {
      throw new Error("a file is missing, so this page may be of an older edition. Reload it.");
    });
    if (this.failure) return;
    this.#worker = new Worker(new URL(manifest.worker, this.address), { type: "module" });
    this.#worker.onerror = () => this.end(notLoaded("the browser could not start them."));
    this.#worker.onmessage = ({ data }) => this.#hear(data);
    this.#worker.postMessage({ manifest, address: this.address });
  }

  /** @param {any} message */
  #hear({ state, answer, failed, crashed }) {
    if (state) this.#expect(state);
    else if (failed !== undefined) this.end(notLoaded(failed));
    else if (crashed !== undefined) this.end(new Error(`The rule crashed: ${crashed}`));
    else {
      clearTimeout(this.#timer);
      this.#waiting?.resolve(answer);
      this.#waiting = undefined;
    }
  }

  /** @param {"loading" | "running"} state */
  #expect(state) {
    clearTimeout(this.#timer);
    if (!this.#waiting) return;
    const error = () =>
      state === "loading"
        ? notLoaded("the download stalled.")
        : new Error(`The rule took more than ${PATIENCE.running} seconds, and was stopped.`);
    this.#timer = setTimeout(() => this.end(error()), PATIENCE[state] * 1000);
  }

  /** @param {any} request @returns {Promise<string>} */
  ask(request) {
    return new Promise((resolve, reject) => {
      this.#waiting = { resolve, reject };
      this.#expect("loading");
      const modules = request.address ? [request.address.split(".")[0]] : [];
      const message = { modules, request: JSON.stringify(request) };
      this.opened.then(() => this.#worker?.postMessage(message));
    });
  }

  /** @param {Error} failure */
  end(failure) {
    this.failure = failure;
    clearTimeout(this.#timer);
    this.#worker?.terminate();
    this.#waiting?.reject(failure);
    this.#worker = this.#waiting = undefined;
  }
}

/** @type {Session | undefined} */
let session;
/** @type {Promise<unknown>} */
let queue = Promise.resolve();

/** Instant navigation can bring a page of a new edition, which must not meet the old rules. */
function current() {
  const address = String(page().manifest);
  if (!session || session.failure || session.address !== address) {
    session?.end(new Error("The book has a new edition. Try again."));
    session = new Session(address);
  }
  return session;
}

/**
 * Puts a request to `rulekit.bridge`. Requests take turns, so an endless rule fails alone.
 * @param {object} request
 * @returns {Promise<any>} Rejects with an Error whose message is for the reader.
 */
export function ask(request) {
  const answered = queue.then(() => current().ask(request));
  queue = answered.catch(() => {});
  return answered.then(JSON.parse);
}
