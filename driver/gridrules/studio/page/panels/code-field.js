// A text field for a rule file. It is transparent, and lies over a copy that has colours, line numbers and marks.

import { withValue } from "../base/controls.js";
import { h } from "../base/view.js";

/** @type {Record<string, string>} */
const COMMENTS = { "%!": "sentence", "%@": "declaration" };

/** @param {string} line @param {boolean} isFaulty */
function lineView(line, isFaulty) {
  const [, code, comment] = /^((?:"(?:[^"\\]|\\.)*"|[^%])*)(.*)$/s.exec(line) ?? ["", line, ""];
  const role = COMMENTS[comment.slice(0, 2)] ?? "comment";
  return h("div.line", { class: isFaulty && "faulty" }, code, h("span", { class: role }, comment));
}

/**
 * @param {string} name
 * @param {string} text
 * @param {number[]} faulty Line numbers.
 * @param {((text: string) => void)?} edit Null if it can only be read.
 */
export function codeField(name, text, faulty, edit) {
  const lines = text.split(/\r\n?|\n/).map((line, index) => lineView(line, faulty.includes(index + 1)));
  const props = { value: text, readonly: !edit, oninput: edit && withValue(edit), spellcheck: "false" };
  const field = h("textarea", { ...props, "aria-label": "Rule file", autocapitalize: "off" });
  return h("div.code", { key: name }, h("div.sheets", {}, h("div.lines", { "aria-hidden": true }, lines), field));
}

/** @param {number} number */
export function goToLine(number) {
  const field = /** @type {HTMLTextAreaElement} */ (document.querySelector(".code textarea"));
  const start = field.value.split("\n", number - 1).reduce((sum, line) => sum + line.length + 1, 0);
  field.focus({ preventScroll: true });
  field.setSelectionRange(start, start);
  document.querySelectorAll(".code .line")[number - 1]?.scrollIntoView({ block: "nearest" });
}
