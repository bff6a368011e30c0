// The board: the engine's picture, what a search points out, and the user's selection.

/** @import { Board, Drawing, Overlay, Spot, Target } from "../types.js" */
/** @import { Hand } from "./hand.js" */
/** @import { Pointer } from "./pointer.js" */
/** @import { Typist } from "./typing.js" */
import { drawingView } from "../base/controls.js";
import { h } from "../base/view.js";
import { pressKey } from "./keyboard.js";
import { noteViews, pathThrough, spotViews } from "./spots.js";

// In pixels for a cell. A board that would be smaller scrolls.
const [SMALLEST, LARGEST] = [20, 76];
const FOOT_SCALE = 0.42;
// These tint the picture, and the other roles are drawn on it.
const WASHES = ["conflict", "spare", "reason", "found"];

export function focusBoard() {
  /** @type {SVGElement?} */ (document.querySelector(".board"))?.focus({ preventScroll: true });
}

/** It has room for every tool, so that the board stays still. @param {Board} board @param {Drawing} drawing */
function boxOf(board, drawing) {
  let [left, top, right, bottom] = drawing.box;
  for (const { point, cell } of board.tools.flatMap((tool) => tool.targets)) {
    const [x, y, reach] = [point[0] * 100, point[1] * 100, cell ? 50 : 24];
    [left, top] = [Math.min(left, x - reach), Math.min(top, y - reach)];
    [right, bottom] = [Math.max(right, x + reach), Math.max(bottom, y + reach)];
  }
  return [left - 10, top - 10, right - left + 20, bottom - top + 20];
}

/** @param {string} role @param {(Target | undefined)[]} targets @returns {Spot[]} */
function spotsAt(role, targets) {
  return targets.flatMap((target) => (target ? [{ role, points: [target.point], cell: target.cell }] : []));
}

/** Free places that the ruling does not show. @param {Hand} hand @param {Board} board */
function unseenPlaces(hand, { rows, cols }) {
  /** @param {Target} target */
  const isOff = ({ at: [row, col] }) => row < 1 || col < 1 || row > rows || col > cols;
  return hand.stops.filter((target) => !target.text && (target.cell ? isOff(target) : !hand.betweens.length));
}

/** @param {Hand} hand @param {Board} board */
function handViews(hand, board) {
  const isTrail = ["path", "ends"].includes(hand.tool?.gesture ?? "") && hand.gathered.length > 1 && !hand.writesNotes;
  const spots = [
    ...spotsAt("hovered", [hand.hovered]),
    ...spotsAt("selected", isTrail ? [] : hand.gathered),
    ...spotsAt("cursor", [hand.cursor]),
  ];
  const trail = isTrail && h("path.trail", { d: pathThrough(hand.gathered.map((target) => target.point)) });
  return [trail, ...spotViews(spots, board.outline)];
}

/** The notes of cells that have no value yet. @param {Hand} hand */
function visibleNotes({ session, tools }) {
  const filled = new Set(
    tools.flatMap(({ targets }) => targets.filter(({ text }) => text).map(({ point }) => `${point}`)),
  );
  return Object.fromEntries(Object.entries(session.now.notes).filter(([place]) => !filled.has(place)));
}

/** @param {Typist} typist @param {Pointer} pointer @param {Board} board @param {Overlay} overlay */
export function boardView(typist, pointer, board, overlay) {
  const { hand } = typist;
  const drawing = (overlay.picture ?? board.picture).board;
  if (!drawing) return null;
  const box = boxOf(board, drawing);
  const spots = [...overlay.spots, ...(overlay.jottings ?? board.jottings)];
  const isLocked = overlay.jottings !== undefined;
  const notes = hand.session.solving && !isLocked ? visibleNotes(hand) : {};
  const { cursor } = hand;
  const place = cursor ? `Row ${cursor.at[0]}, column ${cursor.at[1]}: ${cursor.text || "empty"}` : "";
  const [least, most] = [SMALLEST, LARGEST].map((pixels) => `${(box[2] * pixels) / 100}px`);
  const style = `--least: ${least}; --most: ${most}; --ratio: ${box[2] / box[3]}`;
  const handlers = { ...pointer.handlers, onkeydown: (/** @type {KeyboardEvent} */ event) => pressKey(event, typist) };
  return h(
    "div.paper",
    { style },
    h(
      "svg.drawing.board",
      { viewBox: box.join(" "), tabindex: 0, role: "application", "aria-label": "Board", ...(!isLocked && handlers) },
      h("g.places", {}, spotViews([...board.unruled, ...spotsAt("place", unseenPlaces(hand, board))], board.outline)),
      h("g.ghost", { markup: overlay.before?.ghost?.svg ?? "" }),
      h("g.picture", { markup: drawing.svg }),
      h(
        "g.washes",
        {},
        spotViews(
          spots.filter(({ role }) => WASHES.includes(role)),
          board.outline,
        ),
      ),
      h(
        "g.spots",
        {},
        spotViews(
          spots.filter(({ role }) => !WASHES.includes(role)),
          board.outline,
        ),
      ),
      h("g.notes", {}, noteViews(notes, spots)),
      h("g.hand", {}, isLocked ? [] : handViews(hand, board)),
    ),
    h("p.unseen", { "aria-live": "polite" }, place),
  );
}

/**
 * What the engine prints under the board, such as a fleet or a list of words.
 * @param {Drawing?} drawing
 * @param {Drawing?} [before] It keeps this one's room, so that the board stays still while a search runs.
 */
export function footView(drawing, before) {
  /** @param {Drawing | null | undefined} own @param {number} axis */
  const pixels = (own, axis) => (own ? Math.round((own.box[axis + 2] - own.box[axis] + 12) * FOOT_SCALE) : 0);
  const height = Math.max(pixels(drawing, 1), pixels(before, 1));
  if (!drawing) return height > 0 && h("svg.foot", { height });
  return drawingView(drawing, { class: "foot", width: pixels(drawing, 0), height });
}
