/**
 * Runs the rules, away from the page.
 *
 * Hears `{manifest, address}` once, then `{modules}` to fetch ahead and `{modules, request}`, one
 * request at a time. Says `{answer}`, `{failed}` or `{crashed}`, and `{state}` so that the page can
 * tell a slow download from a rule that never ends.
 */
import { fetchNow, fetchUnpacked } from "./files.js";
import { startPython } from "./python.js";
import { snapshots } from "./snapshot.js";

const SNAPSHOT_DELAY = 250;

/** @type {any} */
let manifest;
let address = "";
/** @type {ReturnType<typeof snapshots>} */
let snapshot;
/** @type {Promise<import("./python.js").Python>} */
let started;
/** @type {Promise<Uint8Array | undefined>} */
let recalled;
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
const download = (/** @type {string} */ name) =>
  fetchUnpacked(new URL(name, address), () => report("loading"));
const bytesOf = async (/** @type {string} */ name) =>
  new Uint8Array(await (await download(name)).arrayBuffer());

/** @param {string} name */
function fetchAhead(name) {
  if (!fetching.has(name)) {
    // On failure, Python asks again when it needs the file, and the reader hears of it then.
    const kept = bytesOf(name).then((bytes) => void fetched.set(name, bytes));
    fetching.set(name, kept.catch(() => {}));
  }
  return fetching.get(name);
}

/** A host's type for a `.mjs` file cannot be trusted, so the script is imported from memory. */
async function importScript() {
  const script = new Blob([await bytesOf(manifest.script)], { type: "text/javascript" });
  const url = URL.createObjectURL(script);
  return (await import(url).finally(() => URL.revokeObjectURL(url))).default;
}

/** @param {Parameters<typeof startPython>[0]} parts */
async function connect(parts) {
  const python = await startPython(parts);
  python.listen("/dev/fetch", (name) => {
    report("loading");
    try {
      python.write("/fetched", fetched.get(name) ?? fetchNow(new URL(name, address)));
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
    WebAssembly.compileStreaming(download(manifest.wasm)),
    importScript(),
    bytesOf(manifest.boot),
    recalled.then(async (memory) => memory ?? void (await fetchAhead(manifest.library))),
  ]);
  recalled = Promise.resolve(undefined);
  if (memory) {
    try {
      const python = await connect({ create, wasm, stdlib, memory });
      python.run("import rulebook_chance; rulebook_chance.reseed()");
      return python;
    } catch {
      await snapshot.forget();
    }
  }
  const python = await connect({ create, wasm, stdlib });
  python.write("/manifest", JSON.stringify(manifest));
  python.write("/library", manifest.library);
  python.run("import rulebook_guest as guest; guest.start()");
  unsaved = true;
  return python;
}

/** @param {import("./python.js").Python} python @param {string} request */
async function answer(python, request) {
  clearTimeout(saving);
  report("running");
  try {
    python.write("/request", request);
    python.run("guest.serve()");
  } catch (error) {
    await snapshot.forget();
    return { crashed: error.message };
  }
  if (missed) return { failed: missed };
  unsaved ||= python.read("/imported").length > 0;
  if (unsaved) {
    saving = setTimeout(() => {
      unsaved = false;
      snapshot.keep(python.memory());
    }, SNAPSHOT_DELAY);
  }
  return { answer: text(python.read("/answer")) };
}

onmessage = async ({ data }) => {
  try {
    if (data.manifest) {
      ({ manifest, address } = data);
      snapshot = snapshots(address);
      recalled = snapshot.recall();
      started = start();
    }
    const packs = (data.modules ?? []).flatMap((name) => manifest.rules[name] ?? []);
    const [python] = await Promise.all([started, ...packs.map(fetchAhead)]);
    if (data.request) postMessage(await answer(python, data.request));
  } catch (error) {
    postMessage({ failed: missed || error.message });
  }
};
