// What the page draws over the engine's picture. styles/board.css colours each role.

/** @import { Point, Spot } from "../types.js" */
import { h } from "../base/view.js";

/** @param {Point[]} points */
export function pathThrough(points) {
  return `M${points.map(([x, y]) => `${Math.round(x * 100)} ${Math.round(y * 100)}`).join("L")}`;
}

/** @param {Point} centre @param {number} radius In hundredths of a cell. */
function circle(centre, radius) {
  const arc = `a${radius} ${radius} 0 1 0`;
  return `${pathThrough([centre])}m${-radius} 0${arc} ${2 * radius} 0${arc} ${-2 * radius} 0`;
}

/** @param {Spot} spot @param {Point[]} outline */
function shapeOf({ role, points, cell }, outline) {
  const [x, y] = points[0];
  if (points.length > 1) return pathThrough(points);
  if (role === "empty") return `${pathThrough(points)}m-8 -8l16 16m0 -16l-16 16`;
  if (role === "filled") return circle([x, y], 11);
  if (role === "open") return circle([x, y], cell ? 9 : 6);
  if (!cell) return circle([x, y], role === "place" ? 4 : 22);
  const scale = role === "place" ? 0.7 : 0.9;
  return `${pathThrough(outline.map(([right, down]) => [x + right * scale, y + down * scale]))}Z`;
}

/** One path for each role. @param {Spot[]} spots @param {Point[]} outline */
export function spotViews(spots, outline) {
  /** @type {Record<string, string>} */
  const paths = {};
  for (const spot of spots) if (!spot.text) paths[spot.role] = (paths[spot.role] ?? "") + shapeOf(spot, outline);
  return Object.entries(paths).map(([role, d]) => h("path", { class: role, d }));
}

/**
 * A solver's notes, in up to three lines, and at the foot of each cell the values that steps have ruled out.
 * @param {Record<string, string>} notes
 * @param {Spot[]} spots
 */
export function noteViews(notes, spots) {
  /** @type {Record<string, string[]>} */
  const ruledOut = {};
  for (const { points, text } of spots) if (text) (ruledOut[String(points[0])] ??= []).push(text);
  /** @param {string} place @param {string} text @param {number} down @param {string} role */
  const line = (place, text, down, role) => {
    const [x, y] = place.split(",").map((part) => Number(part) * 100);
    return h("text", { class: role, x, y: y + down, textLength: text.length > 6 ? 84 : undefined }, text);
  };
  return [
    ...Object.entries(notes).flatMap(([place, text]) => {
      const lines = text.match(text.length > 9 ? /.{1,5}/gu : /.{1,3}/gu) ?? [];
      return lines.map((own, index) => line(place, own, 9 + 26 * (index - (lines.length - 1) / 2), "note"));
    }),
    ...Object.entries(ruledOut).map(([place, texts]) => {
      const separator = texts.some((text) => text.length > 1) ? " " : "";
      return line(place, texts.sort().join(separator), 42, "not");
    }),
  ];
}
