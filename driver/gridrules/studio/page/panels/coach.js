// Help for a solver: whether the puzzle is solved, a check for mistakes, a hint, and the whole path.

/** @import { Board, Overlay, Step } from "../types.js" */
/** @import { Child } from "../base/view.js" */
/** @import { Session } from "../work/session.js" */
import { button, capitalised, withValue } from "../base/controls.js";
import { refresh } from "../base/frames.js";
import { call, Search } from "../base/server.js";
import { complain } from "../base/toasts.js";
import { h } from "../base/view.js";

/** @param {Step} step */
function stepView({ text, level }) {
  // The rules that a step uses follow it in brackets.
  const [finding, ...rules] = text.split(/ (?=\[[\w-]+: )/);
  const quotes = rules.map((rule) => h("blockquote.quiet", {}, rule.replace(/^\[|\]$/g, "")));
  return h("div.details", {}, h("p", {}, finding, " ", h("span.tag", {}, level)), quotes);
}

export class Coach {
  #subject = "";
  /** @type {Search?} */
  #solved = null;
  /** @type {{name: string, search: Search}?} */
  #question = null;
  /** How many steps of the path are taken. */
  #taken = 0;
  /** @type {{taken: number, board: Board}?} */
  #shown = null;

  /** @param {Session} session */
  constructor(session) {
    this.session = session;
  }

  get #fields() {
    return this.#question?.search.fields ?? {};
  }

  /** @returns {Step[]} */
  get #steps() {
    return this.#fields.steps ?? [];
  }

  /** An answer holds only for the marks that it was asked about. */
  follow() {
    const { now, solving, scene, work, rulesVersion } = this.session;
    const subject = solving && !scene.error ? JSON.stringify([now.puzzle, now.marks, rulesVersion]) : "";
    if (subject === this.#subject) return;
    this.stop();
    this.#subject = subject;
    if (subject && now.marks.length) this.#solved = new Search("solved", work);
  }

  stop() {
    this.#solved?.cancel();
    this.#solved = null;
    this.#dismiss();
  }

  #dismiss() {
    this.#question?.search.cancel();
    this.#question = this.#shown = null;
    refresh();
  }

  /** @param {string} name */
  async #ask(name) {
    await this.session.idle();
    this.follow();
    this.#dismiss();
    const question = (this.#question = { name, search: new Search(name, this.session.work) });
    await question.search.ended;
    if (name === "path" && question === this.#question && this.#steps.length) await this.#goTo(1);
  }

  /** @param {number} taken */
  #marksAfter(taken) {
    return this.#steps.slice(0, taken).flatMap((step) => step.marks);
  }

  /** @param {number} taken */
  async #goTo(taken) {
    const question = this.#question;
    this.#taken = taken;
    try {
      const work = { ...this.session.work, marks: this.#marksAfter(taken) };
      const { scene } = await call("show", { work, solving: true });
      if (scene.error) throw new Error(scene.error);
      if (question === this.#question && taken === this.#taken) this.#shown = { taken, board: scene.board };
    } catch (error) {
      complain(error);
    }
    refresh();
  }

  /** While the path is shown, its `jottings` take the place of the solver's. @returns {Overlay} */
  overlay() {
    if (this.#shown) {
      const { taken, board } = this.#shown;
      return { picture: board.picture, jottings: board.jottings, spots: this.#steps[taken - 1].spots };
    }
    const hint = this.#question?.name === "hint" ? this.#steps[0] : undefined;
    return { spots: (this.#fields.mistake ?? hint)?.spots ?? [] };
  }

  /** @param {number} taken @returns {Child[]} */
  #pathViews(taken) {
    const total = this.#steps.length;
    const oninput = withValue((value) => this.#goTo(Number(value)));
    const adopt = async () => {
      await this.session.alter(() => ({ marks: this.#marksAfter(taken) }));
      this.#dismiss();
    };
    return [
      h(
        "div.row.stepper",
        {},
        button("‹", () => this.#goTo(Math.max(this.#taken - 1, 1)), { "aria-label": "Previous step" }),
        h("input", { type: "range", min: 1, max: total, value: this.#taken, "aria-label": "Step", oninput }),
        button("›", () => this.#goTo(Math.min(this.#taken + 1, total)), { "aria-label": "Next step" }),
        h("span.quiet", {}, `${taken} of ${total}`),
      ),
      h(
        "div.row",
        {},
        button("Go on from here", adopt),
        button("Back to my marks", () => this.#dismiss()),
      ),
      stepView(this.#steps[taken - 1]),
    ];
  }

  /** @returns {Child[]} */
  #answerViews() {
    const { done, error, limit, mistake, status } = this.#fields;
    const [step] = this.#steps;
    if (this.#shown) return this.#pathViews(this.#shown.taken);
    if (!this.#question) return [];
    if (error ?? limit) return [h("p.error", {}, capitalised(error ?? limit))];
    if (!done || (step && this.#question.name === "path")) {
      return [
        h(
          "div.row",
          {},
          h("span.quiet", {}, "Thinking…"),
          button("Stop", () => this.#dismiss()),
        ),
      ];
    }
    if (status === "none") return [h("p", {}, "This puzzle has no solution.")];
    if (mistake) {
      /** @param {{name: string, sentence: string}} rule */
      const quoted = ({ name, sentence }) => h("blockquote", {}, sentence, " ", h("span.tag", {}, name));
      return [
        h("p", {}, h("span.key", { "data-role": "conflict" }), `It cannot be that ${mistake.claim}.`),
        ...mistake.rules.map(quoted),
      ];
    }
    if (this.#question.name === "mistake") return [h("p", {}, "No mistake so far.")];
    if (!step) return [h("p", {}, "Nothing more follows from the clues.")];
    const apply = () => this.session.alter((now) => ({ marks: [...now.marks, ...step.marks] }));
    return [stepView(step), h("div.row", {}, button("Fill it in", apply))];
  }

  view() {
    const { session } = this;
    const isSolved = this.#solved?.fields.solved === true;
    const state = isSolved ? "unique" : this.#fields.mistake ? "none" : "solving";
    const heading = isSolved ? "Solved" : this.#fields.mistake ? "A mistake" : "Your turn";
    const isBusy = [this.#solved, this.#question?.search].some((search) => search && !search.fields.done);
    const disabled = Boolean(session.scene.error);
    const problem = session.scene.error ?? this.#solved?.fields.error ?? this.#solved?.fields.limit;
    return h(
      "section.status.coach",
      { "data-state": state, "aria-busy": isBusy, "aria-label": "Help with solving" },
      h("h2", { "aria-live": "polite" }, h("span.light"), heading),
      h(
        "div.row",
        {},
        button("Check", () => this.#ask("mistake"), { disabled }),
        button("Hint", () => this.#ask("hint"), { disabled }),
        button("Steps", () => this.#ask("path"), { disabled }),
        button("Start again", () => session.alter(() => ({ marks: [], notes: {} })), { class: "plain" }),
      ),
      h("div.details", { "aria-live": "polite" }, this.#answerViews()),
      problem && h("p.error", {}, problem),
    );
  }
}
