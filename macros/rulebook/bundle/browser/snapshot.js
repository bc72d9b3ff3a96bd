/** Python's memory, kept between visits. It is only ever a short cut: every failure is ignored. */

/** Beyond this many bytes, a rule has been greedy, and a plain start is the quicker. */
const LARGEST = 96e6;

/** @param {string} manifest The edition's address. A site keeps one snapshot, of its newest. */
export function snapshots(manifest) {
  const name = `rulebook-snapshot ${new URL(".", manifest).pathname}`;
  const key = `${manifest}?snapshot`;

  /**
   * @template T
   * @param {(cache: Cache) => Promise<T>} work
   */
  async function attempt(work) {
    try {
      return await work(await caches.open(name));
    } catch {
      return undefined;
    }
  }

  return {
    /** @returns {Promise<Uint8Array | undefined>} */
    recall: () =>
      attempt(async (cache) => {
        const kept = await cache.match(key);
        const memory = kept && new Uint8Array(await kept.arrayBuffer());
        return memory && kept.headers.get("Checksum") === checksum(memory) ? memory : undefined;
      }),

    /** @param {Uint8Array} memory */
    keep: (memory) =>
      attempt(async (cache) => {
        if (memory.length > LARGEST) return;
        for (const old of await cache.keys()) if (old.url !== key) await cache.delete(old);
        await cache.put(key, new Response(memory, { headers: { Checksum: checksum(memory) } }));
      }),

    forget: () => attempt((cache) => cache.delete(key)),
  };
}

/** Damaged memory could give a wrong number. @param {Uint8Array} memory */
function checksum(memory) {
  const words = new Int32Array(memory.buffer, 0, memory.length >> 2);
  let sum = memory.length;
  for (let index = 0; index < words.length; index++) sum = (Math.imul(sum, 31) + words[index]) | 0;
  return String(sum);
}
