// The dialog that gives the puzzle as a picture, a link or a file.

/** @import { Puzzle } from "../types.js" */
/** @import { Session } from "./session.js" */
import { loadCatalogue } from "../base/catalogue.js";
import { button, capitalised, checkbox } from "../base/controls.js";
import { openDialog } from "../base/dialogs.js";
import { refresh } from "../base/frames.js";
import { call, messageOf } from "../base/server.js";
import { h } from "../base/view.js";

/** @typedef {{name: string, link: boolean, text?: string, notes?: string[], refusal?: string, copied?: boolean}} Row */

/** @type {Record<string, string>} */
const TITLES = { puzzlink: "puzz.link", penpa: "Penpa+", fpuzzles: "f-puzzles", "fpuzzles-json": "f-puzzles JSON" };

/** @param {string} name @param {BlobPart} content */
function download(name, content) {
  const href = URL.createObjectURL(new Blob([content]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

class Sharing {
  /** @type {Row[]} */
  rows = [];
  withSolution = false;
  problem = "";

  /** @param {Session} session @param {{name: string, link: boolean}[]} formats @param {Puzzle} [solution] */
  constructor(session, formats, solution) {
    this.session = session;
    this.formats = formats.toSorted((first, second) => Number(second.link) - Number(first.link));
    this.solution = solution;
    this.stem = (session.path ?? session.now.puzzle.genre ?? "puzzle").replace(/.*\/|\.json$/gi, "");
    this.convert();
  }

  get puzzle() {
    return { ...this.session.now.puzzle, solution: this.withSolution ? this.solution : undefined };
  }

  /** @param {string} format */
  exported(format) {
    return call("export", { work: { puzzle: this.puzzle, files: this.session.files }, format });
  }

  convert() {
    this.rows = this.formats.map((format) => ({ ...format }));
    for (const row of this.rows) {
      this.exported(row.name)
        .then((fields) => Object.assign(row, fields))
        .catch((error) => (row.refusal = messageOf(error)))
        .finally(refresh);
    }
    refresh();
  }

  /** @param {() => Promise<unknown>} action */
  async run(action) {
    this.problem = await action().then(() => "", messageOf);
    refresh();
  }

  /** @param {string} format */
  async downloadPicture(format) {
    const { base64 } = await this.exported(format);
    download(
      `${this.stem}.${format}`,
      Uint8Array.from(atob(base64), (char) => char.charCodeAt(0)),
    );
  }

  async downloadJson() {
    const { scene } = await call("show", { work: { puzzle: this.puzzle, files: this.session.files } });
    download(`${this.stem}.json`, scene.json);
  }

  /** @param {Row} row */
  rowView(row) {
    const [title, text] = [TITLES[row.name] ?? row.name, row.text];
    const copy = async () => {
      await navigator.clipboard.writeText(text ?? "");
      for (const each of this.rows) each.copied = each === row;
    };
    const file = `${this.stem}.${row.name.replace("-", ".")}`;
    const controls = row.link
      ? [
          h("input", { value: text, readonly: true, "aria-label": title }),
          button(row.copied ? "Copied" : "Copy", () => this.run(copy)),
          h("a.button", { href: text, target: "_blank", rel: "noreferrer" }, "Open"),
        ]
      : [button(`Download ${file}`, () => download(file, text ?? ""))];
    const body = text === undefined ? h("p.quiet", {}, row.refusal ?? "…") : h("div.row", {}, controls);
    const notes = (row.notes ?? []).map((note) => h("p.quiet", {}, `${capitalised(note)}.`));
    return h("div.format", { "data-format": row.name }, h("b", {}, title), h("div", {}, body, notes));
  }

  view() {
    /** @param {boolean} checked */
    const toggle = (checked) => {
      this.withSolution = checked;
      this.convert();
    };
    const label = this.solution ? "With the solution" : "With the solution, once it is proved unique";
    const files = [
      ...["svg", "png"].map((name) => button(name.toUpperCase(), () => this.run(() => this.downloadPicture(name)))),
      button("JSON", () => this.run(() => this.downloadJson())),
    ];
    return [
      checkbox(label, this.withSolution, toggle, { disabled: !this.solution }),
      h("div.format", {}, h("b", {}, "Download"), h("div.row", {}, files)),
      ...this.rows.map((row) => this.rowView(row)),
      this.problem && h("p.error", {}, this.problem),
    ];
  }
}

/** @param {Session} session @param {Puzzle} [solution] The one that is proved unique. */
export async function share(session, solution) {
  const sharing = new Sharing(session, (await loadCatalogue()).formats, solution);
  await openDialog("Share", () => sharing.view());
}
