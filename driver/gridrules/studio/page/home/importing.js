// Open what is pasted, dropped or chosen. Where that holds several puzzles, ask which.

/** @import { Puzzle } from "../types.js" */
import { button } from "../base/controls.js";
import { openDialog } from "../base/dialogs.js";
import { call } from "../base/server.js";
import { complain } from "../base/toasts.js";
import { h } from "../base/view.js";
import { addressOf, draftOf, openUnsaved } from "../work/opening.js";

/** @typedef {{puzzles: {name: string, puzzle?: Puzzle, error?: string}[], more?: boolean}} Opened */

/** @param {Opened} opened @param {(index: number) => Promise<void>} open */
async function openOne({ puzzles, more }, open) {
  if (puzzles.length === 1) {
    await open(0);
    return;
  }
  const items = puzzles.map(({ name, puzzle, error }, index) => {
    const label = [h("b", {}, name), h("span.quiet", {}, error ?? String(puzzle?.genre ?? ""))];
    return button(label, () => open(index).catch(complain), { disabled: !puzzle });
  });
  const note = more && h("p.quiet", {}, `Only the first ${puzzles.length} are listed.`);
  await openDialog("Which puzzle?", () => [h("div.picks", {}, items), note]);
}

/** @param {object} request */
async function openContent(request) {
  /** @type {Opened} */
  const opened = await call("open", request);
  await openOne(opened, (index) => openUnsaved(draftOf(opened.puzzles[index].puzzle ?? {})));
}

/** @param {string} text */
export function openText(text) {
  return openContent({ text });
}

/** The server gets its bytes, since it knows more encodings than a browser. @param {File} file */
export async function openUpload(file) {
  const address = await new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result);
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
  await openContent({ name: file.name, base64: String(address).split(",")[1] ?? "" });
}

/** @param {string} path */
export async function openPath(path) {
  await openOne(await call("open", { path }), async (index) => {
    location.hash = addressOf(index ? { path, index: String(index) } : { path });
  });
}
