// The list of keys and gestures.

import { openDialog } from "../base/dialogs.js";
import { h } from "../base/view.js";

const KEYS = [
  ["Arrows", "Move the cursor. Home, End, Page Up and Page Down move diagonally."],
  ["Space", "Click: the next mark or symbol."],
  ["Digits, letters", "Type a value into all that is selected."],
  ["Delete", "Erase."],
  ["x", "Mark a place as empty."],
  ["Shift + arrows", "Drag. A solver's line is drawn at once."],
  ["Enter", "Make the selection a region, a cage or a path. With Shift, add it to the one where it starts."],
  ["Ctrl + click", "Add one place to the selection. By keys: move with Ctrl + arrows, and add with Ctrl + Enter."],
  ["Ctrl + arrows", "While solving, rule out a line, or put a wall, on that side."],
  ["Escape", "Drop the selection."],
  ["[ and ]", "The previous and the next tool."],
  ["\\", "Notes on or off, while solving."],
  ["Ctrl + Z", "Undo. With Shift, redo."],
  ["Ctrl + S", "Save. With Shift, under another name."],
];

export function showHelp() {
  const rows = KEYS.map(([keys, effect]) => h("tr", {}, h("th", {}, keys), h("td", {}, effect)));
  return openDialog("Keys", () => [
    h(
      "p.quiet",
      {},
      "Choose a tool above the board; the line under the board says how to use it. On a Mac, ⌘ is Ctrl.",
    ),
    h("table.help", {}, rows),
  ]);
}
