// Keys gather into a text, which is tried on the selection after each of them.

/** @import { Hand } from "./hand.js" */
import { refresh } from "../base/frames.js";
import { messageOf } from "../base/server.js";

// After such a pause, a key starts a new number or symbol.
const PAUSE_MS = 900;

export class Typist {
  #run = { text: "", moves: -1, time: 0, problem: "" };

  /** @param {Hand} hand */
  constructor(hand) {
    this.hand = hand;
  }

  /** It rises with whatever ends a text. */
  get #moves() {
    return this.hand.moves + this.hand.session.travels;
  }

  /** What has been typed since the cursor moved, and why that is refused. */
  get run() {
    return this.#run.moves === this.#moves ? this.#run : null;
  }

  /** Whether the values are so short that a wrong key more likely starts a new one. */
  get isBrief() {
    const { tool } = this.hand;
    return tool?.typing !== "text" || tool.choices.length > 0;
  }

  /** @param {string} key */
  type(key) {
    const { tool, writesNotes } = this.hand;
    if (writesNotes) this.#note(key);
    else if (key === "x" && tool?.bars && ["none", "number"].includes(tool.typing)) this.hand.edit("bar");
    else if (tool && tool.typing !== "none") {
      const isStale = this.isBrief && performance.now() - this.#run.time > PAUSE_MS;
      if (!this.run || isStale || tool.typing === "letter") this.#start();
      void this.#try(this.#run.text + key, key);
    }
  }

  /** Take back the last key, or else erase the selection. */
  backspace() {
    if (this.run && this.run.text.length > 1) void this.#try(this.run.text.slice(0, -1));
    else this.erase();
  }

  erase() {
    const { notes } = this.hand.session.now;
    const hasNotes = this.hand.session.solving && this.hand.selection.some(({ point }) => notes[String(point)]);
    if (this.hand.writesNotes || (hasNotes && !this.hand.cursor?.text)) this.#note("");
    else this.hand.edit("erase");
  }

  /** @param {string} text A whole value. */
  enter(text) {
    if (this.hand.writesNotes) this.#note(text.charAt(0));
    else this.hand.edit("type", this.hand.selection, text);
  }

  #start() {
    this.#run = { text: "", moves: this.#moves, time: 0, problem: "" };
  }

  /** @param {string} text @param {string} [key] The key that was added. */
  async #try(text, key) {
    const [run, targets] = [this.#run, this.hand.selection];
    Object.assign(run, { text, time: performance.now(), problem: "" });
    try {
      await this.hand.attempt("type", targets, text, run);
    } catch (error) {
      if (run.text !== text) return;
      if (key && key !== text && this.isBrief && this.run === run) {
        this.#start();
        await this.#try(key);
      } else run.problem = messageOf(error);
      refresh();
    }
  }

  /** Put a character into the selection's notes, or take it out of them. @param {string} key "" clears them. */
  #note(key) {
    const [places, char] = [this.hand.selection.map(({ point }) => String(point)), key.toUpperCase()];
    void this.hand.session.alter((now) => {
      const notes = { ...now.notes };
      const isRemoval = places.every((place) => notes[place]?.includes(char));
      for (const place of places) {
        const others = [...(notes[place] ?? "")].filter((own) => own !== char);
        notes[place] = char && (isRemoval ? others : [...others, char]).sort().join("");
        if (!notes[place]) delete notes[place];
      }
      return { notes };
    });
  }
}
