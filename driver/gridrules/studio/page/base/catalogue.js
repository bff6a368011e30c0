// The genres, rules and twists that can be named, and the search among them.

/** @import { Catalogue, Listed } from "../types.js" */
import { call } from "./server.js";

/** @param {Record<string, string>} [files] Rule files with unsaved edits. @returns {Promise<Catalogue>} */
export function loadCatalogue(files = {}) {
  return call("catalogue", { files });
}

/** @param {string} text */
function plain(text) {
  return text.toLowerCase().replace(/[-_]/g, " ");
}

/**
 * The entries that have every word of the query. Those that have it in a name come first.
 * @param {Listed[]} entries
 * @param {string} query
 */
export function matching(entries, query) {
  const wanted = plain(query).trim();
  /** @param {Listed} entry */
  const rank = (entry) => {
    const names = [entry.name, entry.title, ...entry.others].map(plain);
    const whole = plain([...names, entry.family, entry.text].join(" "));
    const tests = [
      names.includes(wanted),
      names.some((name) => name.includes(wanted)),
      wanted.split(/\s+/).every((word) => whole.includes(word)),
    ];
    return tests.indexOf(true);
  };
  return entries.filter((entry) => rank(entry) >= 0).sort((first, second) => rank(first) - rank(second));
}
