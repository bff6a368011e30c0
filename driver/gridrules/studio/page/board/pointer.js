// Clicks and drags on the board.

/** @import { Point, Target } from "../types.js" */
/** @import { Hand } from "./hand.js" */
import { refresh } from "../base/frames.js";
import { distance, isSame, nearest } from "./targets.js";

// In cells: how near a click must be to a target, and a path to a cell's middle. The second lets paths cut corners.
const REACH = 0.75;
const PATH_REACH = 0.42;
// A quick drag is followed in steps of this length.
const STRIDE = 0.1;

/** @param {MouseEvent} event @returns {Point} */
function pointOf(event) {
  const matrix = /** @type {SVGSVGElement} */ (event.currentTarget).getScreenCTM()?.inverse();
  const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(matrix);
  return [x / 100, y / 100];
}

export class Pointer {
  /** @type {{start: Target, last: Point, isSecondary: boolean, crossed: Target[]}?} */
  #drag = null;

  /** @param {Hand} hand */
  constructor(hand) {
    this.hand = hand;
  }

  get handlers() {
    return {
      onpointerdown: this.#down.bind(this),
      onpointermove: this.#move.bind(this),
      onpointerup: this.#up.bind(this),
      onpointercancel: () => (this.#drag = null),
      onpointerleave: () => this.#hover(undefined),
      ondblclick: () => this.hand.tool?.gesture === "area" && !this.hand.tool.cycles && this.hand.finish(false),
      oncontextmenu: (/** @type {Event} */ event) => event.preventDefault(),
    };
  }

  /** @param {Point} point */
  #targetAt(point) {
    const { hand } = this;
    return nearest(hand.writesNotes ? hand.stops : (hand.tool?.targets ?? []), point, REACH);
  }

  /** @param {Target | undefined} target */
  #hover(target) {
    if (target === this.hand.hovered) return;
    this.hand.hovered = target;
    refresh();
  }

  /** @param {PointerEvent} event */
  #down(event) {
    const [point, { hand }] = [pointOf(event), this];
    const start = this.#targetAt(point);
    if (!start || event.button === 1) return;
    if (event.ctrlKey || event.metaKey) {
      if (!start.between) hand.pick(start);
      return;
    }
    /** @type {Element} */ (event.currentTarget).setPointerCapture(event.pointerId);
    this.#drag = { start, last: point, isSecondary: event.button === 2, crossed: [start] };
    hand.moveTo(nearest(hand.stops, point));
    hand.column = start.point[0];
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const [point, drag] = [pointOf(event), this.#drag];
    this.#hover(drag ? undefined : this.#targetAt(point));
    if (!drag) return;
    const [x, y] = drag.last;
    const steps = Math.ceil(distance(drag.last, point) / STRIDE);
    for (let step = 1; step <= steps; step += 1) {
      this.#pass([x + ((point[0] - x) * step) / steps, y + ((point[1] - y) * step) / steps], drag);
    }
    drag.last = point;
  }

  /** @param {Point} point @param {{isSecondary: boolean, crossed: Target[]}} drag */
  #pass(point, { isSecondary, crossed }) {
    const { hand } = this;
    const { betweens } = hand;
    if (isSecondary && betweens.length) {
      const between = nearest(betweens, point, 0.25);
      if (between && !crossed.some((each) => isSame(each, between))) crossed.push(between);
      return;
    }
    const isCentred = hand.tool?.gesture === "path" ? !betweens.length : !hand.cursor?.cell;
    const target = nearest(hand.stops, point, isCentred ? PATH_REACH * (hand.cursor?.cell ? 1 : 0.7) : REACH);
    if (target && !isSame(target, hand.cursor)) hand.gather(target);
  }

  /** @param {PointerEvent} event */
  #up(event) {
    const [drag, { hand }] = [this.#drag, this];
    this.#drag = null;
    if (!drag || hand.writesNotes) return;
    if (drag.isSecondary) {
      hand.edit(hand.tool?.bars ? "bar" : "erase", hand.betweens.length ? drag.crossed : hand.selection);
      hand.moveTo(hand.cursor);
    } else if (hand.gathered.length > (hand.betweens.length ? 1 : 0)) hand.finish(event.shiftKey);
    else if (hand.tool?.cycles || drag.start.between) hand.edit("press", [drag.start]);
  }
}
