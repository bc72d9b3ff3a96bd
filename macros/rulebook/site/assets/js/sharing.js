/** Keeps a form's changed inputs in the page's address, as `?<prefix><name>=<value>`. */

/** @typedef {import("./inputs.js").Values} Values */

/** @param {string} prefix @param {Values} first @returns {Values} */
export function sharedValues(prefix, first) {
  const query = new URLSearchParams(location.search);
  const names = Object.keys(first).filter((name) => query.has(prefix + name));
  return Object.fromEntries(names.map((name) => [name, query.getAll(prefix + name)]));
}

/** @param {string} prefix @param {Values} values @param {Values} first @returns {URL} */
export function share(prefix, values, first) {
  const url = new URL(location.href);
  for (const [name, value] of Object.entries(values)) {
    url.searchParams.delete(prefix + name);
    if (JSON.stringify(value) === JSON.stringify(first[name])) continue;
    for (const text of value.length ? [value].flat() : [""]) url.searchParams.append(prefix + name, text);
  }
  try {
    if (url.href !== location.href) history.replaceState(history.state, "", url);
  } catch {
    // Safari refuses rapid changes of address; the next one catches up.
  }
  return url;
}
