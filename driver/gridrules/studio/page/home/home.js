// The first screen: the box for links and files, the user's folder, and the genres.

/** @import { Listed } from "../types.js" */
import { loadCatalogue, matching } from "../base/catalogue.js";
import { button, capitalised, withValue } from "../base/controls.js";
import { askName, choose } from "../base/dialogs.js";
import { refresh } from "../base/frames.js";
import { call, messageOf } from "../base/server.js";
import { complain } from "../base/toasts.js";
import { h } from "../base/view.js";
import { addressOf, draftOf, openUnsaved } from "../work/opening.js";
import { openPath, openText, openUpload } from "./importing.js";
import { Thumbnails } from "./thumbnails.js";

/** @typedef {{id: string, title: string, time: number}} Kept */

// So many files show before "Show all".
const FIRST_FILES = 12;
const INTRO =
  "Draw a puzzle, and see at once whether it has exactly one solution. Change its rules, or solve it yourself.";

function inventGenre() {
  const note = "It starts from a short rule file with comments. To start from a genre, open that and edit a copy.";
  return askName({ title: "New genre", label: "Name", name: "", verb: "Create", note }, async (name) => {
    const { path, text, puzzle } = await call("new-genre", { name });
    await openUnsaved(draftOf(puzzle, { [path]: text }));
  });
}

export class Home {
  /** @type {{folder: string, files: string[], drafts: Kept[]}?} */
  holdings = null;
  /** @type {Listed[]?} */
  genres = null;
  query = "";
  family = "";
  pasted = "";
  problem = "";
  showsAllFiles = false;
  thumbnails = new Thumbnails();

  constructor() {
    document.title = "gridrules studio";
    this.load().catch(complain);
  }

  async load() {
    this.holdings = await call("holdings");
    refresh();
    this.genres = (await loadCatalogue()).entries.filter((entry) => entry.role === "genre");
    refresh();
  }

  async close() {
    this.thumbnails.close();
  }

  /** @param {Partial<Home>} fields */
  set(fields) {
    Object.assign(this, fields);
    refresh();
  }

  /** @param {Promise<void>} opening */
  follow(opening) {
    this.set({ problem: "" });
    opening.catch((error) => this.set({ problem: messageOf(error) }));
  }

  /** @param {Kept} draft */
  async discard({ id, title }) {
    if (await choose("Discard?", `The unsaved work on ${title} will be lost.`, ["Discard"])) {
      await call("keep-draft", { id, draft: null });
      await this.load();
    }
  }

  view() {
    const ondragover = (/** @type {DragEvent} */ event) => event.preventDefault();
    /** @param {DragEvent} event */
    const ondrop = (event) => {
      event.preventDefault();
      const file = event.dataTransfer?.files[0];
      this.follow(file ? openUpload(file) : openText(event.dataTransfer?.getData("text") ?? ""));
    };
    const title = h("h1", {}, h("img", { src: "icon.svg", alt: "" }), "gridrules studio");
    return h(
      "main.home",
      { key: this, ondragover, ondrop },
      h("header", {}, title, h("p.quiet", {}, INTRO)),
      this.boxView(),
      this.draftsView(),
      this.filesView(),
      this.genresView(),
    );
  }

  boxView() {
    const open = () => this.pasted.trim() && this.follow(openText(this.pasted));
    /** @param {KeyboardEvent} event */
    const onkeydown = (event) => {
      if (event.key !== "Enter" || event.shiftKey) return;
      event.preventDefault();
      open();
    };
    /** @param {{target: HTMLInputElement}} event */
    const onchange = ({ target }) => {
      if (target.files?.length) this.follow(openUpload(target.files[0]));
      target.value = "";
    };
    const oninput = withValue((pasted) => this.set({ pasted }));
    const placeholder = "Paste a puzz.link or f-puzzles link, or a puzzle's text, or drop a file";
    return h(
      "section",
      {},
      h(
        "div.row.paste",
        {},
        h("textarea", { rows: 1, placeholder, "aria-label": "Link or text", spellcheck: "false", oninput, onkeydown }),
        button("Open", open, { class: "primary" }),
        h("label.button", {}, "Choose a file", h("input.unseen", { type: "file", onchange })),
        button("New genre", inventGenre),
      ),
      this.problem && h("p.error", { role: "alert" }, this.problem),
    );
  }

  draftsView() {
    const cards = (this.holdings?.drafts ?? []).map((draft) => {
      const time = new Date(draft.time * 1000).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
      const face = [this.thumbnails.view({ id: draft.id }), h("b", {}, draft.title), h("span.quiet", {}, time)];
      const discard = button("Discard", () => this.discard(draft).catch(complain), { class: "plain" });
      return h("li.card", {}, h("a.face", { href: addressOf({ draft: draft.id }) }, face), h("div.links", {}, discard));
    });
    return cards.length > 0 && h("section.drafts", {}, h("h2", {}, "Unsaved work"), h("ul.cards.small", {}, cards));
  }

  filesView() {
    if (!this.holdings) return null;
    const files = this.holdings.files.filter((path) => path.toLowerCase().includes(this.query.trim().toLowerCase()));
    const cards = files.slice(0, this.showsAllFiles ? undefined : FIRST_FILES).map((path) => {
      const face = [this.thumbnails.view({ path }, "no picture"), h("b", {}, path)];
      return h(
        "li.card",
        {},
        button(face, () => openPath(path).catch(complain), { class: "face" }),
      );
    });
    return h(
      "section.files",
      {},
      h("h2", {}, "Your folder ", h("span.quiet", {}, this.holdings.folder)),
      h("ul.cards.small", {}, cards),
      !this.holdings.files.length && h("p.quiet", {}, "What you save appears here."),
      cards.length < files.length && button(`Show all ${files.length}`, () => this.set({ showsAllFiles: true })),
    );
  }

  genresView() {
    const families = [...new Set((this.genres ?? []).map((genre) => genre.family).filter(Boolean))].sort();
    const found = matching(this.genres ?? [], this.query).filter((genre) => [genre.family, ""].includes(this.family));
    const chips = ["", ...families].map((family) =>
      button(capitalised(family || "all"), () => this.set({ family }), { "aria-pressed": family === this.family }),
    );
    const oninput = withValue((query) => this.set({ query }));
    const search = h("input", {
      type: "search",
      placeholder: "Search names and rules",
      "aria-label": "Search",
      oninput,
    });
    return h(
      "section.genres",
      {},
      h("h2", {}, "Genres ", h("span.quiet", {}, this.genres ? found.length : "loading…")),
      h("div.row.filters", {}, search, chips),
      h(
        "ul.cards",
        {},
        found.map((genre) => this.genreView(genre)),
      ),
      this.genres && !found.length && h("p.quiet", {}, "No genre has all of these words."),
    );
  }

  /** @param {Listed} genre */
  genreView({ name, title, text }) {
    const face = [this.thumbnails.view({ genre: name }), h("b", {}, title), h("span.quiet.blurb", {}, text)];
    /** @param {string} label @param {Record<string, string>} fields */
    const link = (label, fields) => h("a", { href: addressOf({ genre: name, ...fields }) }, label);
    return h(
      "li.card",
      { "data-genre": name },
      h("a.face", { href: addressOf({ genre: name }), title: text }, face),
      h("div.links", {}, link("Blank board", { sample: "blank" }), link("Solve", { sample: "large", solve: "" })),
    );
  }
}
