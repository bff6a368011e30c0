// The puzzle as its file has it, for what has no tool, such as `meta`.

/** @import { Session } from "../work/session.js" */
import { button, withValue } from "../base/controls.js";
import { refresh } from "../base/frames.js";
import { messageOf } from "../base/server.js";
import { h } from "../base/view.js";

export class JsonPanel {
  /** @type {string?} What is typed and not yet applied. */
  typed = null;
  #problem = "";

  /** @param {Session} session */
  constructor(session) {
    this.session = session;
  }

  /** @param {string?} typed @param {string} [problem] */
  #set(typed, problem = "") {
    this.typed = typed;
    this.#problem = problem;
    refresh();
  }

  #apply() {
    const text = this.typed;
    return this.session.attempt({ change: "source", text }).then(
      () => this.#set(null),
      (error) => this.#set(text, messageOf(error)),
    );
  }

  view() {
    const [value, disabled] = [this.typed ?? this.session.scene.json, this.typed === null];
    const oninput = withValue((text) => this.#set(text));
    return h(
      "div.stack.sources",
      {},
      h("textarea.json", { value, oninput, spellcheck: "false", wrap: "off", "aria-label": "Puzzle as JSON" }),
      this.#problem && h("p.error", { role: "alert" }, this.#problem),
      h(
        "div.row",
        {},
        button("Apply", () => this.#apply(), { class: "primary", disabled }),
        button("Discard edits", () => this.#set(null), { disabled }),
      ),
    );
  }
}
