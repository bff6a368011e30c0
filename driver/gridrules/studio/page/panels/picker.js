// The dialog in which a genre, a rule or a twist is chosen.

import { loadCatalogue, matching } from "../base/catalogue.js";
import { button, withValue } from "../base/controls.js";
import { closeDialog, openDialog } from "../base/dialogs.js";
import { refresh } from "../base/frames.js";
import { h } from "../base/view.js";

/**
 * @param {string} title
 * @param {string[]} roles In the order in which they are listed.
 * @param {Record<string, string>} files
 * @returns {Promise<string>} The name, or "" if none was chosen.
 */
export async function pickName(title, roles, files) {
  const all = (await loadCatalogue(files)).entries;
  const entries = roles.flatMap((role) => all.filter((entry) => entry.role === role));
  let [query, chosen] = ["", ""];
  /** @param {string} name */
  const pick = (name) => {
    chosen = name;
    closeDialog();
  };
  const oninput = withValue((text) => {
    query = text;
    refresh();
  });
  await openDialog(title, () => {
    const found = matching(entries, query);
    /** @param {Event} event */
    const onsubmit = (event) => {
      event.preventDefault();
      if (found.length) pick(found[0].name);
    };
    const items = found.map(({ name, title: own, role, text }) => {
      const label = [
        h("b", {}, own, " ", role !== roles[0] && h("span.tag", {}, role)),
        h("span.quiet.blurb", {}, text),
      ];
      return button(label, () => pick(name), { "data-name": name });
    });
    const search = h("input", { type: "search", placeholder: "Search", "aria-label": "Search", oninput });
    return [
      h("form.stack", { onsubmit }, search),
      h("div.picks", {}, items.length ? items : h("p.quiet", {}, "Nothing found.")),
    ];
  });
  return chosen;
}
