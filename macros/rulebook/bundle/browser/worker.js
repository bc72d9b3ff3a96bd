/**
 * Runs the rules, away from the page.
 *
 * Hears `{manifest, address}` once, then `{modules, request}`, one request at a time. Says
 * `{answer}`, `{failed}` or `{crashed}`, and `{state}` so that the page can tell a slow download
 * from a rule that never ends.
 */
import { fetchNow, fetchUnpacked } from "./files.js";
import { startPython } from "./python.js";
import { openStore } from "./store.js";

const SNAPSHOT_DELAY = 250;

/** @type {any} */
let manifest;
let address = "";
/** @type {ReturnType<typeof openStore>} */
let store;
/** @type {Promise<import("./python.js").Python>} */
let started;
/** @type {Map<string, Promise<void>>} */
const fetching = new Map();
/** @type {Map<string, Uint8Array>} */
const fetched = new Map();
/** A download that failed under a rule, which may have caught the error and gone on. */
let missed = "";
let unsaved = false;
let saving = 0;

const text = (/** @type {Uint8Array} */ bytes) => new TextDecoder().decode(bytes);
const report = (/** @type {"loading" | "running"} */ state) => postMessage({ state });
const locate = (/** @type {string} */ name) => new URL(name, address).href;
const download = (/** @type {string} */ name) =>
  fetchUnpacked(locate(name), () => report("loading"));
const engineFile = (/** @type {string} */ name) => store.file(locate(name), () => download(name));
const bytesOf = async (/** @type {Promise<Response>} */ response) =>
  new Uint8Array(await (await response).arrayBuffer());

/** @param {string} name */
function fetchAhead(name) {
  if (!fetching.has(name)) {
    // On failure, Python asks again when it needs the file, and the reader hears of it then.
    const kept = bytesOf(download(name)).then((bytes) => void fetched.set(name, bytes));
    fetching.set(name, kept.catch(() => {}));
  }
  return fetching.get(name);
}

/** A host's type for a `.mjs` file cannot be trusted, so the script is imported from memory. */
async function importScript() {
  const script = await bytesOf(engineFile(manifest.script));
  const url = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  return (await import(url).finally(() => URL.revokeObjectURL(url))).default;
}

/** @param {Parameters<typeof startPython>[0]} parts */
async function connect(parts) {
  const python = await startPython(parts);
  python.listen("/dev/fetch", (name) => {
    report("loading");
    try {
      python.write("/fetched", fetched.get(name) ?? fetchNow(locate(name)));
    } catch (error) {
      missed = error.message;
      python.write("/fetched", "");
    }
    fetched.delete(name);
    report("running");
  });
  return python;
}

async function start() {
  const [wasm, create, stdlib, memory] = await Promise.all([
    WebAssembly.compileStreaming(engineFile(manifest.wasm)),
    importScript(),
    bytesOf(engineFile(manifest.boot)),
    store.recall().then(async (memory) => memory ?? void (await fetchAhead(manifest.library))),
  ]);
  if (memory) {
    try {
      const python = await connect({ create, wasm, stdlib, memory });
      await python.run("import rulebook_chance; rulebook_chance.reseed()");
      return python;
    } catch {
      await store.clear();
    }
  }
  const python = await connect({ create, wasm, stdlib });
  python.write("/manifest", JSON.stringify(manifest));
  python.write("/library", manifest.library);
  await python.run("import rulebook_guest as guest; guest.start()");
  unsaved = true;
  return python;
}

/** @param {import("./python.js").Python} python @param {string} request */
async function answer(python, request) {
  clearTimeout(saving);
  report("running");
  try {
    python.write("/request", request);
    await python.run("guest.serve()");
  } catch (error) {
    await store.clear();
    return { crashed: error.message };
  }
  if (missed) return { failed: missed };
  unsaved ||= python.read("/imported").length > 0;
  if (unsaved) {
    saving = setTimeout(() => {
      unsaved = false;
      store.keep(python.memory());
    }, SNAPSHOT_DELAY);
  }
  return { answer: text(python.read("/answer")) };
}

onmessage = async ({ data }) => {
  try {
    if (data.manifest) {
      ({ manifest, address } = data);
      store = openStore(address, [manifest.wasm, manifest.script, manifest.boot].map(locate));
      started = start();
    }
    const packs = (data.modules ?? []).flatMap((name) => manifest.rules[name] ?? []);
    const [python] = await Promise.all([started, ...packs.map(fetchAhead)]);
    if (data.request) postMessage(await answer(python, data.request));
  } catch (error) {
    await store.clear();
    postMessage({ failed: missed || error.message });
  }
};
