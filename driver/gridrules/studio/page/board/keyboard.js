// Keys on the board. panels/help.js lists them.

/** @import { Point } from "../types.js" */
/** @import { Hand } from "./hand.js" */
/** @import { Typist } from "./typing.js" */
import { nearest, neighbour } from "./targets.js";

/** @type {Record<string, Point>} The diagonals lie as on a number pad. */
const DIRECTIONS = {
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  Home: [-1, -1],
  PageUp: [1, -1],
  End: [-1, 1],
  PageDown: [1, 1],
};

/** @param {Hand} hand @param {Point} direction @param {boolean} isDrag @param {boolean} isAside */
function step(hand, direction, isDrag, isAside) {
  const { cursor } = hand;
  if (!cursor) return;
  const next = neighbour(hand.stops, cursor.point, direction, hand.column);
  const towards = next ? next.point.map((part, axis) => part - cursor.point[axis]) : direction;
  const between = nearest(hand.betweens, [cursor.point[0] + towards[0] / 2, cursor.point[1] + towards[1] / 2], 0.2);
  if (next && direction[0]) hand.column = next.point[0];
  if (hand.betweens.length && !hand.writesNotes && (isDrag || isAside)) {
    if (isDrag && next) hand.edit("draw", [cursor, next]);
    else if (between) hand.edit(isDrag ? "press" : "bar", [between]);
    if (isDrag) hand.moveTo(next ?? cursor);
  } else if (next && isDrag) hand.gather(next);
  else if (next) hand.moveTo(next, isAside ? hand.selection : []);
}

/** @param {Hand} hand @param {number} offset */
function switchTool(hand, offset) {
  const { tools, tool } = hand;
  if (tool) hand.take(tools[(tools.indexOf(tool) + offset + tools.length) % tools.length]);
}

/** @param {KeyboardEvent} event @param {Typist} typist @returns {(() => unknown) | undefined} */
function actionOf({ key, shiftKey, ctrlKey, altKey, metaKey }, typist) {
  const { hand } = typist;
  const isAside = ctrlKey || altKey || metaKey;
  const isInText = typist.run !== null && !typist.isBrief;
  if (key in DIRECTIONS) return () => step(hand, DIRECTIONS[key], shiftKey, isAside);
  if (isAside && [" ", "Enter"].includes(key)) return () => hand.cursor && hand.pick(hand.cursor);
  // Ctrl with Alt is how some layouts type a character.
  if (metaKey || (ctrlKey && !altKey)) return undefined;
  /** @type {Record<string, () => unknown>} */
  const actions = {
    " ": () => (isInText ? typist.type(key) : hand.edit("press")),
    Enter: () => (typist.run ? hand.moveTo(hand.cursor) : hand.finish(shiftKey)),
    Escape: () => hand.moveTo(hand.cursor),
    Backspace: () => typist.backspace(),
    Delete: () => typist.erase(),
    "[": () => switchTool(hand, -1),
    "]": () => switchTool(hand, 1),
    "\\": () => hand.toggleNotes(),
  };
  return actions[key] ?? ([...key].length === 1 ? () => typist.type(key) : undefined);
}

/** @param {KeyboardEvent} event @param {Typist} typist */
export function pressKey(event, typist) {
  const action = actionOf(event, typist);
  if (!action) return;
  event.preventDefault();
  action();
}
