// The dialog that fills the board with a new puzzle.

/** @import { Session } from "./session.js" */
import { loadCatalogue } from "../base/catalogue.js";
import { button, capitalised, checkbox, input, labelled, select } from "../base/controls.js";
import { closeDialog, openDialog } from "../base/dialogs.js";
import { refresh } from "../base/frames.js";
import { Search } from "../base/server.js";
import { h } from "../base/view.js";

// The choices stay for the next time. An empty seed means a new one each time.
const options = { difficulty: "", symmetry: "none", keep: false, seed: "" };

class Generating {
  /** @type {Search?} */
  search = null;

  /** @param {Session} session @param {string[]} difficulties */
  constructor(session, difficulties) {
    this.session = session;
    this.difficulties = difficulties;
    this.symmetries = session.board?.symmetries ?? ["none"];
    if (!this.symmetries.includes(options.symmetry)) options.symmetry = "none";
  }

  /** @param {boolean} solving */
  async start(solving) {
    const seed = options.seed ? Number(options.seed) : Math.floor(Math.random() * 1e6);
    const search = (this.search = new Search("generate", this.session.work, { ...options, seed }));
    refresh();
    await search.ended;
    const { puzzle } = search.fields;
    if (!puzzle || search !== this.search) return;
    closeDialog();
    // The mode changes first, or the verdict would give the solution away.
    void this.session.setSolving(solving);
    await this.session.alter(() => ({ puzzle, marks: [], notes: {} }));
  }

  stop() {
    this.search?.cancel();
    this.search = null;
    refresh();
  }

  view() {
    const { progress, error, limit, done } = this.search?.fields ?? { done: true };
    /** @type {[string, string][]} */
    const levels = [["", "any"], ...this.difficulties.map((label) => /** @type {[string, string]} */ ([label, label]))];
    const seed = input(options.seed, (text) => (options.seed = text), { type: "number", placeholder: "random" });
    const actions = done
      ? [
          button("Generate and solve", () => this.start(true)),
          button("Generate", () => this.start(false), { class: "primary" }),
        ]
      : [button("Stop", () => this.stop())];
    return [
      h("p.quiet", {}, "A new puzzle with these rules and this size, proved unique. Undo brings the old one back."),
      h(
        "fieldset.stack",
        { disabled: !done },
        labelled(
          "Difficulty",
          select(options.difficulty, levels, (value) => (options.difficulty = value)),
        ),
        labelled(
          "Symmetry",
          select(options.symmetry, this.symmetries, (value) => (options.symmetry = value)),
        ),
        labelled("Seed", seed),
        checkbox("Keep what is on the board", options.keep, (checked) => (options.keep = checked)),
      ),
      !done && h("div.stack", { role: "status" }, h("progress"), h("p.quiet", {}, capitalised(progress ?? "starting"))),
      (error ?? limit) && h("p.error", {}, capitalised(error ?? limit)),
      h("div.actions", {}, actions),
    ];
  }
}

/** @param {Session} session */
export async function generate(session) {
  const generating = new Generating(session, (await loadCatalogue()).difficulties);
  await openDialog("Generate", () => generating.view());
  generating.stop();
}
