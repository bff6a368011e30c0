// The tools above the board, and under it the keys and the rows of the one that is held.

/** @import { Drawing, Tool } from "../types.js" */
/** @import { Hand } from "./hand.js" */
/** @import { Typist } from "./typing.js" */
import { button, capitalised, drawingView, input, labelled } from "../base/controls.js";
import { h } from "../base/view.js";
import { focusBoard } from "./board.js";

/** @param {Drawing?} drawing */
function swatch(drawing) {
  return drawing && drawingView(drawing, { class: "swatch" }, 84);
}

/** A button after which keys go to the board again. @type {typeof button} */
function key(label, action, props) {
  const press = () => {
    action();
    focusBoard();
  };
  return button(label, press, props);
}

/** @param {Hand} hand */
export function toolsView(hand) {
  const buttons = hand.tools.map((tool) =>
    key([swatch(tool.swatch), capitalised(tool.label)], () => hand.take(tool), {
      "aria-pressed": tool === hand.tool,
      "data-tool": tool.id,
      title: tool.kind,
    }),
  );
  const notes = key("Notes", () => hand.toggleNotes(), {
    "aria-pressed": hand.writesNotes,
    class: "toggle",
    title: "Pencil marks (\\)",
  });
  const hasNotes = hand.session.solving && hand.stops.length > 0;
  return h("div.row.tools", { role: "toolbar", "aria-label": "Tools" }, buttons, hasNotes && notes);
}

/** @param {Hand} hand @param {Tool} tool */
function advice(hand, tool) {
  if (hand.writesNotes) return "Select cells, and type to add a note or to take it away.";
  if (tool.gesture === "list") return tool.prompt && `In each row, type ${tool.prompt}.`;
  const isPainted = tool.gesture === "paint";
  let values = "";
  if (tool.typing === "none") values = isPainted ? "Click or drag to mark." : "";
  else if (tool.cycles) values = `Click${isPainted ? "" : " one"} for the next value, or choose it here.`;
  else values = `${isPainted ? "Click a place" : "Click one"} and type ${tool.prompt}.`;
  const secondary = hand.betweens.length ? "" : `Right-click to ${tool.bars ? "mark as empty" : "erase"}.`;
  return [tool.advice, values, secondary].filter(Boolean).join(" ");
}

/** @param {Typist} typist @param {Tool} tool */
function keysView(typist, tool) {
  const { hand } = typist;
  /** @param {string} text */
  const enter = (text) => {
    typist.enter(text);
    focusBoard();
  };
  const props = { "aria-label": "Value", placeholder: tool.example, class: "value" };
  const hasField = ["text", "letter"].includes(tool.typing) && !tool.cycles;
  const choices = tool.typing === "none" ? [] : tool.choices;
  return h(
    "div.row.keys",
    {},
    hasField && input(typist.run?.text ?? hand.cursor?.text ?? "", enter, props),
    choices.map(({ text, label, swatch: own }) =>
      key(swatch(own) ?? label, () => typist.enter(text), { title: text, "aria-label": text }),
    ),
    [...tool.keys].map((char) => key(char, () => typist.type(char))),
    tool.bars &&
      !hand.betweens.length &&
      key("×", () => hand.edit("bar"), { title: "Mark as empty", "aria-label": "Mark as empty" }),
    key("Erase", () => typist.erase()),
  );
}

/** @param {Hand} hand @param {Tool} tool */
function rowsView({ session }, tool) {
  const change = session.solving ? "mark" : "edit";
  const rows = tool.rows.map(({ item, heading, text }) => {
    const type = (/** @type {string} */ typed) =>
      session.apply({ change, layer: tool.id, act: "type", item, text: typed });
    return labelled(heading, input(text, type, { placeholder: tool.example, list: "row-choices" }));
  });
  const choices = h(
    "datalist",
    { id: "row-choices" },
    tool.choices.map(({ text }) => h("option", { value: text })),
  );
  return h("div.rows", { key: tool.id }, choices, rows);
}

/** @param {Typist} typist */
export function padView(typist) {
  const { tool } = typist.hand;
  if (!tool) return null;
  const problem = typist.run?.problem;
  return h(
    "div.pad",
    {},
    tool.gesture === "list" ? rowsView(typist.hand, tool) : keysView(typist, tool),
    h("p.advice", { class: problem ? "error" : "quiet" }, problem || advice(typist.hand, tool)),
  );
}
