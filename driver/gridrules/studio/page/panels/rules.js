// The panel of rules: their text, the board, the genre, and what is added to it.

/** @import { Session } from "../work/session.js" */
import { button, input, labelled, select } from "../base/controls.js";
import { complain } from "../base/toasts.js";
import { h } from "../base/view.js";
import { entriesView, fieldView } from "./entries.js";
import { pickName } from "./picker.js";

/** @param {Session} session */
export function sentencesView({ board, scene }) {
  const sentences = (board?.rules ?? []).map((sentence) => h("li", {}, sentence));
  return h("ul.sentences", { class: scene.error && "stale", "aria-label": "Rule text" }, sentences);
}

/** @param {Session} session */
function sizeView(session) {
  const { puzzle } = session.now;
  if (session.scene.board?.rows === 0) return null;
  /** @param {string} key @param {string | number} value */
  const resize = (key, value) => session.apply({ change: "resize", [key]: value });
  /** @param {string} label @param {string} key */
  const side = (label, key) =>
    labelled(
      label,
      input(String(puzzle[key] ?? ""), (text) => resize(key, Number(text)), { type: "number", min: 1 }),
    );
  const shape = select(puzzle.board ?? session.board?.shape ?? "", session.scene.shapes, (name) =>
    resize("board", name),
  );
  return h("div.size", {}, side("Rows", "rows"), side("Columns", "cols"), labelled("Shape", shape));
}

/** @param {Session} session */
function shelfView({ now }) {
  const names = Object.values(now.shelf).flatMap(Object.keys).join(", ");
  return names && h("p.quiet", {}, `Put aside until a rule reads it again, and not saved: ${names}.`);
}

/** @param {Session} session */
export function rulesView(session) {
  /** @param {string} title @param {string[]} roles @param {(name: string) => unknown} take */
  const pick = (title, roles, take) => () =>
    pickName(title, roles, session.files).then((name) => name && take(name), complain);
  const add = (/** @type {string} */ name) => session.apply({ change: "add", name });
  const setGenre = (/** @type {string} */ genre) => session.apply({ change: "rules", head: { genre } });
  return h(
    "div.stack.rules",
    {},
    sentencesView(session),
    h(
      "div.row.spread",
      {},
      h("h3", {}, "Board"),
      button("Clear", () => session.apply({ change: "clear" }), { class: "plain" }),
    ),
    sizeView(session),
    h(
      "div.row.spread",
      {},
      h("h3", {}, "Genre ", h("span.quiet", {}, String(session.now.puzzle.genre ?? "none"))),
      button("Change", pick("Change the genre", ["genre"], setGenre), { class: "plain" }),
    ),
    h(
      "div.stack",
      {},
      session.scene.forms.fields.map((field) => fieldView(session, field)),
    ),
    entriesView(session),
    h(
      "div.row",
      {},
      button("Add a rule", pick("Add a rule or a whole genre", ["rule", "genre"], add)),
      button("Add a twist", pick("Add a twist", ["twist"], add)),
    ),
    shelfView(session),
  );
}
