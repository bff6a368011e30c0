// Buttons, fields and small pictures.

/** @import { Child, Props } from "./view.js" */
/** @import { Drawing } from "../types.js" */
import { h } from "./view.js";

/** @param {Child | Child[]} label @param {() => unknown} action @param {Props} [props] */
export function button(label, action, props = {}) {
  return h("button", { type: "button", onclick: () => void action(), ...props }, label);
}

/** @param {string} label @param {Child} control */
export function labelled(label, control) {
  return h("label.field", {}, h("span", {}, label), control);
}

/** @param {(value: string) => unknown} take @returns {(event: {target: HTMLInputElement}) => void} */
export function withValue(take) {
  return (event) => void take(event.target.value);
}

/** @param {string} value @param {(value: string) => unknown} change @param {Props} [props] */
export function input(value, change, props = {}) {
  return h("input", { value, onchange: withValue(change), autocomplete: "off", spellcheck: "false", ...props });
}

/**
 * @param {string} value
 * @param {(string | [string, string])[]} options Values, or values with their labels.
 * @param {(value: string) => unknown} change
 * @param {Props} [props]
 */
export function select(value, options, change, props = {}) {
  const pairs = options.map((option) => (typeof option === "string" ? [option, option] : option));
  const views = pairs.map(([own, label]) => h("option", { value: own }, label));
  return h("select", { value, onchange: withValue(change), ...props }, views);
}

/**
 * @param {Child} label
 * @param {boolean} checked
 * @param {(checked: boolean) => unknown} change
 * @param {Props} [props]
 */
export function checkbox(label, checked, change, props = {}) {
  /** @param {{target: HTMLInputElement}} event */
  const onchange = (event) => void change(event.target.checked);
  return h("label.check", {}, h("input", { type: "checkbox", checked, onchange, ...props }), label);
}

/** @param {Drawing} drawing @param {Props} [props] @param {number} [least] The least width and height of its box. */
export function drawingView({ svg, box: [left, top, right, bottom] }, props = {}, least = 0) {
  const [width, height] = [Math.max(right - left + 12, least), Math.max(bottom - top + 12, least)];
  const viewBox = [(left + right - width) / 2, (top + bottom - height) / 2, width, height].join(" ");
  return h("svg.drawing", { viewBox, markup: svg, "aria-hidden": true, ...props });
}

/** @param {number} count @param {string} noun */
export function counted(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** @param {string} text */
export function capitalised(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
