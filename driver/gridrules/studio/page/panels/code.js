// The panel of rule files. The user's own can be edited, and a bundled one can be read and copied.

/** @import { Source } from "../types.js" */
/** @import { Session } from "../work/session.js" */
import { button, select } from "../base/controls.js";
import { askName, choose } from "../base/dialogs.js";
import { refresh } from "../base/frames.js";
import { call, messageOf } from "../base/server.js";
import { h } from "../base/view.js";
import { codeField, goToLine } from "./code-field.js";
import { editEntries, nameOf } from "./entries.js";

// The rules are read anew once the typing has paused for so long.
const PAUSE_MS = 350;

/** @param {Source} source */
function keyOf({ name, path }) {
  return path ?? name;
}

/** The line of this file that a message names. @param {string} message @param {string?} path */
function lineIn(message, path) {
  return path ? parseInt(message.split(`${path}:`)[1] ?? "") : NaN;
}

export class CodePanel {
  #chosen = "";
  #timer = 0;
  #asked = "";
  /** @type {Map<string, {text?: string, stamp?: string, error?: string}>} As they are on disk. */
  #loaded = new Map();

  /** @param {Session} session */
  constructor(session) {
    this.session = session;
    this.#chosen = Object.keys(session.files)[0] ?? "";
  }

  /** @returns {Source[]} */
  get #sources() {
    const { used, own } = this.session.scene.sources;
    const others = own.filter((path) => !used.some((source) => source.path === path));
    return [...used, ...others.map((path) => ({ name: path, path }))];
  }

  /** @param {string} key */
  show(key) {
    this.#chosen = key;
    refresh();
  }

  /** @param {Source} source */
  #load(source) {
    const [key, asked] = [keyOf(source), `${keyOf(source)} ${this.session.rulesVersion}`];
    if (asked === this.#asked || key in this.session.files) return;
    this.#asked = asked;
    call("rule-file", source.path ? { path: source.path } : { name: source.name })
      .catch((error) => ({ error: messageOf(error) }))
      .then((loaded) => this.#loaded.set(key, loaded))
      .finally(refresh);
  }

  /** @param {string} path @param {string} text */
  #edit(path, text) {
    const { session } = this;
    const stamp = this.#loaded.get(path)?.stamp;
    if (!(path in session.files) && stamp) session.stamps = { ...session.stamps, [path]: stamp };
    // Once it is saved, this is what the disk has.
    this.#loaded.set(path, { text });
    session.files = { ...session.files, [path]: text };
    session.onChange();
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => session.reread(), PAUSE_MS);
    refresh();
  }

  /** @param {string} path */
  async #revert(path) {
    if (!(await choose("Discard the edits?", `What you typed in ${path} will be lost.`, ["Discard"]))) return;
    this.session.files = Object.fromEntries(Object.entries(this.session.files).filter(([name]) => name !== path));
    await this.session.reread();
  }

  /** @param {string} [base] The genre or rule to copy. The puzzle goes on with the copy in its place. */
  #create(base) {
    const { session } = this;
    const title = base ? `Copy ${base}` : "New genre";
    const note = base
      ? "The puzzle will use your copy."
      : "It starts from a short rule file, with a puzzle of its own.";
    return askName({ title, label: "Name", name: base ? `my-${base}` : "", verb: "Create", note }, async (typed) => {
      const { name, path, text, puzzle } = await call("new-genre", { name: typed, base, files: session.files });
      session.files = { ...session.files, [path]: text };
      this.#chosen = path;
      this.#loaded.set(path, { text });
      if (!base) await session.alter(() => ({ puzzle, shelf: {}, marks: [], notes: {}, off: [] }));
      else if (base === session.now.puzzle.genre) await session.apply({ change: "rules", head: { genre: name } });
      else {
        await editEntries(session, (entries) => {
          const index = entries.findIndex((entry) => nameOf(entry) === base);
          entries[index] = { ...entries[index], [entries[index].twist ? "twist" : "rule"]: name };
        });
      }
    });
  }

  /** @param {string | undefined} searchError What grounding the puzzle found wrong. */
  view(searchError) {
    const [sources, { files, scene, stamps }] = [this.#sources, this.session];
    const source =
      sources.find((each) => keyOf(each) === this.#chosen) ?? sources.find((each) => each.path) ?? sources[0];
    const create = button("New genre", () => this.#create(), { class: "plain" });
    if (!source) return h("div.row", {}, create);
    this.#load(source);
    const [key, { name, path }] = [keyOf(source), source];
    const { text = "", error } = { ...this.#loaded.get(key), ...(key in files && { text: files[key] }) };
    const found = scene.sources.findings.map((finding) => finding.text);
    const isKnown = found.some((message) => searchError?.includes(message));
    const messages = [...found, ...(searchError && !isKnown && lineIn(searchError, path) ? [searchError] : [])];
    const items = messages.map((message) => {
      const line = lineIn(message, path);
      return h("li", {}, line ? button(message, () => goToLine(line), { class: "plain" }) : message);
    });
    /** @type {[string, string][]} */
    const options = sources.map((each) => [keyOf(each), each.path ?? `${each.name} (bundled)`]);
    const isReady = key in files || this.#loaded.get(key)?.text !== undefined;
    return h(
      "div.stack.sources",
      {},
      h(
        "div.row",
        {},
        select(key, options, (chosen) => this.show(chosen), { "aria-label": "File" }),
        !path && button("Edit a copy", () => this.#create(name), { class: "primary" }),
        key in files &&
          (key in stamps || !scene.sources.used.includes(source)) &&
          button("Discard edits", () => this.#revert(key)),
        create,
      ),
      error && h("p.error", {}, error),
      isReady &&
        codeField(
          key,
          text,
          messages.map((each) => lineIn(each, path)),
          path ? (own) => this.#edit(path, own) : null,
        ),
      h("ul.findings", { "aria-label": "Findings" }, items),
    );
  }
}
