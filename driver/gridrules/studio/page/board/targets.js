// Finding a tool's targets: under the pointer, and next to the cursor.

/** @import { Point, Target } from "../types.js" */

/** @param {Point} first @param {Point} second */
export function distance(first, second) {
  return Math.hypot(first[0] - second[0], first[1] - second[1]);
}

/** @param {Target[]} targets @param {(target: Target) => number} cost Infinity rules one out. */
function cheapest(targets, cost) {
  /** @type {Target | undefined} */
  let best;
  let least = Infinity;
  for (const target of targets) {
    const own = cost(target);
    if (own < least) [best, least] = [target, own];
  }
  return best;
}

/** @param {Target[]} targets @param {Point} point @param {number} [reach] In cells. */
export function nearest(targets, point, reach = Infinity) {
  const best = cheapest(targets, (target) => distance(target.point, point));
  return best && distance(best.point, point) <= reach ? best : undefined;
}

/**
 * The next target in a direction. A step up or down may go aside, as on hexagons or between the two sorts of edges.
 * @param {Target[]} targets
 * @param {Point} start
 * @param {Point} direction
 * @param {number} column Of two that are as near, the one nearer to this is taken, so that steps do not drift.
 */
export function neighbour(targets, start, direction, column) {
  const length = Math.hypot(...direction);
  const [right, down] = direction.map((part) => part / length);
  return cheapest(targets, ({ point }) => {
    const [x, y] = [point[0] - start[0], point[1] - start[1]];
    const [along, aside] = [x * right + y * down, Math.abs(x * down - y * right)];
    const isAhead = along > 0.1 && (aside < along + 0.01 || distance(point, start) > 1.2) && aside < along + 1.01;
    const isBent = aside > 0.3 && along < 0.75 && down === 0;
    return isAhead && !isBent ? along + aside * (right ? 3 : 0.9) + Math.abs(point[0] - column) / 1000 : Infinity;
  });
}

/** @param {Target | undefined} first @param {Target | undefined} second */
export function isSame(first, second) {
  return first !== undefined && second !== undefined && distance(first.point, second.point) === 0;
}
