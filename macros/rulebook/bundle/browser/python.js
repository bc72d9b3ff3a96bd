/**
 * Pyodide's interpreter, spoken to through files.
 *
 * `loadPyodide` spends most of its time importing a bridge to JavaScript (and with it asyncio, ssl,
 * zipfile and more), which rules never use. Without it, Python's whole state is its memory.
 * This leans on the inside of the one pinned version.
 *
 * @typedef {object} Python
 * @property {(code: string) => void} run Throws if the code raises.
 * @property {(path: string) => Uint8Array} read
 * @property {(path: string, content: string | Uint8Array) => void} write
 * @property {(path: string, hear: (text: string) => void) => void} listen Makes a device.
 * @property {() => Uint8Array} memory A copy, for `startPython`.
 */

/**
 * @param {object} parts
 * @param {(settings: object) => Promise<any>} parts.create The default export of pyodide.asm.mjs.
 * @param {WebAssembly.Module} parts.wasm
 * @param {Uint8Array} parts.stdlib A zip with at least `encodings`.
 * @param {Uint8Array} [parts.memory] Resumes from this, and does not start afresh.
 * @returns {Promise<Python>}
 */
export async function startPython({ create, wasm, stdlib, memory }) {
  let complaint = "";
  const engine = await new Promise((resolve, reject) => {
    create({
      API: { config: {}, runtimeEnv: {} },
      arguments: [],
      thisProgram: "python",
      noInitialRun: Boolean(memory),
      printErr: (/** @type {string} */ line) => (complaint = line || complaint),
      instantiateWasm(/** @type {any} */ imports, /** @type {Function} */ done) {
        WebAssembly.instantiate(wasm, imports)
          .then((instance) => done(instance, wasm))
          .catch(reject);
      },
      preRun: [
        (/** @type {any} */ { FS, ENV }) => {
          FS.mkdirTree("/lib/python3.14/lib-dynload");
          FS.writeFile("/lib/python314.zip", stdlib);
          Object.assign(ENV, { HOME: "/home", PYTHONHASHSEED: "0", PYTHONUNBUFFERED: "1" });
        },
      ],
    }).then(resolve, reject);
  });
  if (memory) {
    if (memory.length > engine.HEAPU8.length) engine._emscripten_resize_heap(memory.length);
    engine.HEAPU8.set(memory);
    engine.runtimeKeepalivePush();
  }
  if (!engine._Py_IsInitialized()) throw new Error(complaint || "Python did not start.");
  const { FS } = engine;
  return {
    run(code) {
      const text = engine.stringToNewUTF8(code);
      const failed = engine._PyRun_SimpleString(text);
      engine._free(text);
      if (failed) throw new Error(complaint);
    },
    read: (path) => FS.readFile(path),
    write: (path, content) => FS.writeFile(path, content),
    listen(path, hear) {
      const device = FS.makedev(240, 0);
      FS.registerDevice(device, {
        write(_stream, /** @type {Int8Array} */ heap, offset, length) {
          hear(new TextDecoder().decode(heap.slice(offset, offset + length)));
          return length;
        },
      });
      FS.mkdev(path, device);
    },
    memory: () => engine.HEAPU8.slice(0, engine._sbrk(0)),
  };
}
