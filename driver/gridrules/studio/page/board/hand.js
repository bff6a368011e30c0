// What the user holds: a tool, a cursor and a selection. Pointer, keyboard and buttons all edit through this.

/** @import { Target, Tool } from "../types.js" */
/** @import { Session } from "../work/session.js" */
import { refresh } from "../base/frames.js";
import { complain } from "../base/toasts.js";
import { isSame, nearest } from "./targets.js";

export class Hand {
  /** @type {Target | undefined} */
  #cursor;
  /** @type {Target[]} In the order in which they were gathered. */
  gathered = [];
  /** @type {Target | undefined} */
  hovered;
  /** Where the cursor last came to by a click or a step aside. */
  column = 0;
  /** It rises whenever keys start to mean another place. */
  moves = 0;
  wantsNotes = false;
  #toolIds = { set: "", solve: "" };

  /** @param {Session} session */
  constructor(session) {
    this.session = session;
    // Start with a tool that the puzzle uses.
    const used = this.tools.find((tool) => tool.targets.some((target) => target.text));
    this.#toolIds.set = used?.id ?? "";
  }

  get tools() {
    return this.session.scene.board?.tools ?? [];
  }

  /** @returns {Tool | undefined} */
  get tool() {
    const id = this.#toolIds[this.session.solving ? "solve" : "set"];
    return this.tools.find((tool) => tool.id === id) ?? this.tools[0];
  }

  /** The targets on which the cursor can stand. */
  get stops() {
    return this.tool?.targets.filter((target) => !target.between) ?? [];
  }

  get betweens() {
    return this.tool?.targets.filter((target) => target.between) ?? [];
  }

  /** The target of the present tool and scene that is nearest to where the cursor was put. */
  get cursor() {
    return this.#cursor ? nearest(this.stops, this.#cursor.point) : this.stops[0];
  }

  get selection() {
    const { cursor } = this;
    return this.gathered.length || !cursor ? this.gathered : [cursor];
  }

  get writesNotes() {
    return this.wantsNotes && this.session.solving;
  }

  /** @param {Tool} tool */
  take(tool) {
    this.#toolIds[this.session.solving ? "solve" : "set"] = tool.id;
    this.hovered = undefined;
    this.moveTo(this.#cursor);
  }

  toggleNotes() {
    this.wantsNotes = !this.wantsNotes;
    refresh();
  }

  /** @param {Target | undefined} target @param {Target[]} [gathered] */
  moveTo(target, gathered = []) {
    this.#cursor = target;
    this.gathered = gathered;
    this.moves += 1;
    refresh();
  }

  /** Go on to a target as a drag does. A step back along a path takes the last one back. @param {Target} target */
  gather(target) {
    const [gesture, before] = [this.tool?.gesture, this.selection];
    let after = [...before, target];
    if (gesture === "ends") after = [before[0], target];
    else if (gesture === "path" && isSame(before.at(-2), target)) after = before.slice(0, -1);
    else if ((gesture === "path" ? before.slice(-1) : before).some((each) => isSame(each, target))) after = before;
    this.moveTo(target, after);
  }

  /** Add a target to the selection, or take it out. @param {Target} target */
  pick(target) {
    const others = this.gathered.filter((each) => !isSame(each, target));
    this.moveTo(target, others.length < this.gathered.length ? others : [...others, target]);
  }

  /**
   * The promise rejects if the edit is refused.
   * @param {string} act
   * @param {Target[]} targets One tool can serve several layers, such as the four sides.
   * @param {string} [text]
   * @param {object} [run]
   */
  async attempt(act, targets, text, run) {
    const change = this.session.solving ? "mark" : "edit";
    const layers = [...new Set(targets.map((target) => target.layer))];
    const attempts = layers.map((layer) => {
      const sites = targets.filter((target) => target.layer === layer).map((target) => target.at);
      return this.session.attempt({ change, layer, act, sites, text }, layers.length === 1 ? run : undefined);
    });
    await Promise.all(attempts);
  }

  /** @param {string} act @param {Target[]} [targets] @param {string} [text] */
  edit(act, targets = this.selection, text = undefined) {
    this.moves += 1;
    this.attempt(act, targets, text).catch(complain);
  }

  /** End a drag. Places for typed values only stay selected. @param {boolean} isExtension */
  finish(isExtension) {
    if (this.writesNotes || (this.tool?.gesture === "paint" && !this.tool.cycles)) return;
    this.edit(isExtension ? "extend" : "draw");
    this.moveTo(this.cursor);
  }
}
