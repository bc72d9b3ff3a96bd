/** Fetches the bundle's files, which are gzipped, whatever the host calls them or does to them. */

const STALLED_AFTER = 30_000;

/** @param {number} status */
function refusal(status) {
  return new Error(
    status === 404
      ? "a file is missing, so this page may be of an older edition. Reload it."
      : `the server answered ${status}.`,
  );
}

/**
 * Unpacks as the bytes arrive.
 * @param {string} url
 * @param {() => void} progressed
 * @returns {Promise<Response>}
 */
export async function fetchUnpacked(url, progressed) {
  const response = await fetch(url).catch(() => {
    throw new Error("there is no connection.");
  });
  if (!response.ok || !response.body) throw refusal(response.status);
  const reader = response.body.getReader();
  const first = await reader.read();
  const bytes = new ReadableStream({
    start: (stream) => first.value && stream.enqueue(first.value),
    async pull(stream) {
      const { done, value } = await reader.read();
      progressed();
      if (done) stream.close();
      else stream.enqueue(value);
    },
  });
  // A host that sends `Content-Encoding: gzip` has had the browser unpack the file already.
  const packed = first.value?.[0] === 0x1f;
  return new Response(packed ? bytes.pipeThrough(new DecompressionStream("gzip")) : bytes, {
    headers: { "Content-Type": "application/wasm" },
  });
}

/**
 * For a rule that is in the middle of an import, or of reading data. Python unpacks it.
 * @param {string} url
 * @returns {Uint8Array}
 */
export function fetchNow(url) {
  const request = new XMLHttpRequest();
  request.open("GET", url, false);
  request.responseType = "arraybuffer";
  request.timeout = STALLED_AFTER;
  try {
    request.send();
  } catch {
    throw new Error("there is no connection.");
  }
  if (request.status !== 200) throw refusal(request.status);
  return new Uint8Array(request.response);
}
