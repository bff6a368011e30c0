// The live verdict. Each new state of the puzzle cancels the search for the one before.

/** @import { Overlay, Picture } from "../types.js" */
/** @import { Child } from "../base/view.js" */
/** @import { Session } from "../work/session.js" */
import { capitalised, checkbox, counted } from "../base/controls.js";
import { refresh } from "../base/frames.js";
import { Search } from "../base/server.js";
import { h } from "../base/view.js";

/** @type {Record<string, string>} */
const HEADINGS = {
  unique: "Unique",
  multiple: "Several solutions",
  none: "No solution",
  error: "Cannot be checked",
  limit: "Undecided",
  checking: "Checking…",
};

/** @param {string} role @param {string} text @param {string[]} [items] */
function legend(role, text, items = []) {
  const line = [h("span.key", { "data-role": role }), text];
  const list = h(
    "ul",
    {},
    items.map((item) => h("li", {}, item)),
  );
  return items.length ? h("details", {}, h("summary", {}, line), list) : h("p", {}, line);
}

/** @param {Record<string, any>} fields @returns {Child[]} */
function uniqueDetails({ label, difficulty, clues, done }) {
  const rating = () => ["It is ", h("b", {}, label), ` (${difficulty.toFixed(2)}).`];
  return [
    h("p", {}, "It has exactly one solution. ", label ? rating() : !done && h("span.quiet", {}, "Rating…")),
    clues?.length === 0 && h("p", {}, "Every clue is needed."),
    clues?.length > 0 && legend("spare", `${counted(clues.length, "spare clue")}: any one of them can go.`, clues),
  ];
}

/** @param {Record<string, any>} fields @returns {Child[]} */
function multipleDetails({ open, elements }) {
  if (open === undefined) return [];
  return [
    legend("forced", "What all solutions share is drawn in blue."),
    open > 0 && legend("open", `${counted(open, "place")} still open.`),
    elements !== undefined && h("p", {}, `They share ${counted(elements, "element")}, and should share exactly one.`),
  ];
}

/** @param {Record<string, any>} fields @returns {Child[]} */
function conflictDetails({ clues, rules = [] }) {
  if (!clues) return [];
  const sentences = rules.map((/** @type {{sentence: string}} */ rule) => rule.sentence);
  const text = clues.length === 1 ? "This clue cannot be met." : `These ${clues.length} clues cannot all be met.`;
  return [
    clues.length
      ? legend("conflict", text, clues)
      : h("p", {}, "The size, the layout or the parameters leave no room for one."),
    sentences.length > 0 && legend("rules", `The conflict rests on ${counted(sentences.length, "rule")}.`, sentences),
  ];
}

/** @type {Record<string, (fields: Record<string, any>) => Child[]>} */
const DETAILS = { unique: uniqueDetails, multiple: multipleDetails, none: conflictDetails };

export class Verdict {
  showsAnswer = true;
  /** @type {Search?} */
  #search = null;
  #subject = "";
  /** @type {Picture?} The last one, whose answer stays on show faintly until there is a new one. */
  #before = null;

  /** @param {Session} session */
  constructor(session) {
    this.session = session;
  }

  get #present() {
    return JSON.stringify([this.session.now.puzzle, this.session.rulesVersion]);
  }

  /** What is known of the present puzzle, and never of an earlier one. @returns {Record<string, any>} */
  get fields() {
    const { error } = this.session.scene;
    if (error) return { error, done: true };
    return (!this.session.pending && this.#subject === this.#present && this.#search?.fields) || {};
  }

  /** Start or cancel the search, as the session now needs. */
  follow() {
    const { pending, solving, scene, work } = this.session;
    if (pending || solving || scene.error) {
      if (!this.#search?.fields.done) this.stop();
    } else if (this.#subject !== this.#present) {
      this.stop();
      this.#subject = this.#present;
      this.#search = new Search("verdict", work);
    }
    const { picture, status, done } = this.fields;
    if (picture || done || status === "none") this.#before = picture ?? null;
  }

  stop() {
    this.#search?.cancel();
    this.#search = null;
    this.#subject = "";
  }

  /** @returns {Overlay} */
  overlay() {
    const { picture, spots = [], status } = this.fields;
    if (!this.showsAnswer) return { spots: status === "none" ? spots : [] };
    return { picture, spots, before: picture ? null : this.#before };
  }

  view() {
    const { fields } = this;
    const state = fields.status ?? (fields.error ? "error" : fields.limit ? "limit" : "checking");
    /** @param {boolean} checked */
    const toggle = (checked) => {
      this.showsAnswer = checked;
      refresh();
    };
    const heading = h("h2", { "aria-live": "polite" }, h("span.light"), HEADINGS[state]);
    const limit =
      fields.limit && `${capitalised(fields.limit)}${fields.status ? ", so some details are missing" : ""}.`;
    return h(
      "section.status.verdict",
      { "data-state": state, "aria-busy": !fields.done, "aria-label": "Verdict" },
      h("div.row.spread", {}, heading, checkbox("Show answer", this.showsAnswer, toggle)),
      h("div.details", { key: state }, DETAILS[state]?.(fields)),
      fields.error && h("p.error", {}, fields.error),
      limit && h("p", {}, limit),
    );
  }
}
