// One open puzzle: its history, its unsaved rule files, and the scene that the server made of them.
// Changes go to the server one after another, so none is lost while an earlier one is on its way.

/** @import { Board, Change, Draft, Scene, Snapshot } from "../types.js" */
import { refresh } from "../base/frames.js";
import { call } from "../base/server.js";
import { complain, tell } from "../base/toasts.js";

export class Session {
  /** @type {Snapshot[]} */
  past = [];
  /** @type {Snapshot[]} */
  future = [];
  /** How many changes are on their way. */
  pending = 0;
  /** It rises whenever a rule file may have changed. */
  rulesVersion = 0;
  /** How often undo or redo was asked for. */
  travels = 0;
  onChange = () => {};
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  /** @type {object | undefined} */
  #lastRun;

  /** @param {Draft} draft @param {Scene} scene */
  constructor(draft, scene) {
    const { files, ...snapshot } = draft.work;
    /** @type {Snapshot} */
    this.now = snapshot;
    this.files = files;
    this.solving = draft.solving;
    this.path = draft.path;
    this.stamps = draft.stamps;
    this.saved = draft.saved;
    this.scene = scene;
    /** @type {Board | undefined} The last board that could be drawn. */
    this.board = scene.board;
  }

  get work() {
    return { ...this.now, files: this.files };
  }

  /** @returns {Draft} */
  get draft() {
    return { work: this.work, solving: this.solving, path: this.path, stamps: this.stamps, saved: this.saved };
  }

  get isUnsaved() {
    return this.saved !== JSON.stringify(this.now.puzzle) || Object.keys(this.files).length > 0;
  }

  /** It settles once all changes so far are made. */
  async idle() {
    await this.#queue;
  }

  /**
   * Make a change that the server works out. The promise rejects if it refuses.
   * @param {Change} change
   * @param {object} [run] Changes of one run, such as the keys of one text, replace each other.
   */
  attempt(change, run) {
    return this.#enqueue(async () => {
      const replaces = run !== undefined && run === this.#lastRun;
      const start = replaces ? this.past[this.past.length - 1] : this.now;
      const next = await this.#shown(start, change);
      if (replaces) this.now = next;
      else this.#advance(next, run);
    });
  }

  /** @param {Change} change */
  apply(change) {
    return this.attempt(change).catch(complain);
  }

  /**
   * Make a change that depends on those before it.
   * @param {(now: Snapshot) => Partial<Snapshot> & {change?: Change}} plan
   */
  alter(plan) {
    return this.#enqueue(async () => {
      const { change, ...parts } = plan(this.now);
      this.#advance(await this.#shown({ ...this.now, ...parts }, change));
    }).catch(complain);
  }

  undo() {
    return this.#travel(this.past, this.future);
  }

  redo() {
    return this.#travel(this.future, this.past);
  }

  /** @param {boolean} solving */
  setSolving(solving) {
    return this.#enqueue(async () => {
      await this.#shown(this.now, undefined, solving);
      this.solving = solving;
    }).catch(complain);
  }

  /** Read the rule files anew. Their edits are no steps of the history: the text field has its own. */
  reread() {
    return this.#enqueue(async () => {
      this.rulesVersion += 1;
      this.now = await this.#shown(this.now, { change: "rules" });
    }).catch(complain);
  }

  /** @param {Snapshot[]} from @param {Snapshot[]} to */
  #travel(from, to) {
    this.travels += 1;
    return this.#enqueue(async () => {
      if (!from.length) return;
      const next = await this.#shown(from[from.length - 1], this.rulesVersion ? { change: "rules" } : undefined);
      from.pop();
      to.push(this.now);
      this.now = next;
      this.#lastRun = undefined;
    }).catch(complain);
  }

  /** @param {Snapshot} next @param {object} [run] */
  #advance(next, run) {
    if (JSON.stringify(next) === JSON.stringify(this.now)) return;
    this.past.push(this.now);
    this.future.length = 0;
    this.now = next;
    this.#lastRun = run;
  }

  /** @param {Snapshot} start @param {Change} [change] @returns {Promise<Snapshot>} */
  async #shown(start, change, solving = this.solving) {
    const { work, scene } = await call("show", { work: { ...start, files: this.files }, change, solving });
    this.scene = scene;
    this.board = scene.board ?? this.board;
    if (scene.notice) tell(scene.notice);
    const isSame = JSON.stringify(work.puzzle) === JSON.stringify(start.puzzle);
    return { ...start, ...work, notes: isSame ? start.notes : {} };
  }

  /** @param {() => Promise<void>} task */
  #enqueue(task) {
    this.pending += 1;
    refresh();
    const done = this.#queue.then(task).finally(() => {
      this.pending -= 1;
      this.onChange();
      refresh();
    });
    this.#queue = done.catch(() => {});
    return done;
  }
}
