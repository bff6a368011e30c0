// The screen of one puzzle: the bar at the top, the board, and the panels beside it.

/** @import { Draft } from "./types.js" */
import { button } from "./base/controls.js";
import { hasDialog } from "./base/dialogs.js";
import { refresh } from "./base/frames.js";
import { call } from "./base/server.js";
import { complain } from "./base/toasts.js";
import { h } from "./base/view.js";
import { boardView, focusBoard, footView } from "./board/board.js";
import { Hand } from "./board/hand.js";
import { Pointer } from "./board/pointer.js";
import { padView, toolsView } from "./board/toolbar.js";
import { Typist } from "./board/typing.js";
import { Coach } from "./panels/coach.js";
import { CodePanel } from "./panels/code.js";
import { showHelp } from "./panels/help.js";
import { JsonPanel } from "./panels/json.js";
import { rulesView, sentencesView } from "./panels/rules.js";
import { Verdict } from "./panels/verdict.js";
import { generate } from "./work/generating.js";
import { Keeper } from "./work/keeper.js";
import { save, saveAs } from "./work/saving.js";
import { Session } from "./work/session.js";
import { share } from "./work/sharing.js";

const TABS = ["Rules", "Rule files", "JSON"];

export class Editor {
  #listening = new AbortController();

  /** @param {Draft} draft @param {URLSearchParams} address */
  static async open(draft, address) {
    const { scene } = await call("show", { work: draft.work, solving: draft.solving });
    return new Editor(new Session(draft, scene), address);
  }

  /** @param {Session} session @param {URLSearchParams} address */
  constructor(session, address) {
    this.session = session;
    this.keeper = new Keeper(session, address);
    this.hand = new Hand(session);
    this.typist = new Typist(this.hand);
    this.pointer = new Pointer(this.hand);
    this.verdict = new Verdict(session);
    this.coach = new Coach(session);
    this.code = new CodePanel(session);
    this.json = new JsonPanel(session);
    const ruleFile = address.get("path")?.match(/.*\.lp$/i)?.[0] ?? Object.keys(session.files)[0];
    this.tab = ruleFile ? TABS[1] : TABS[0];
    this.code.show(ruleFile ?? "");
    session.onChange = () => void this.keeper.keep();
    const options = { signal: this.#listening.signal };
    addEventListener("keydown", (event) => this.#pressShortcut(event), options);
    addEventListener("beforeunload", (event) => this.#isAtRisk && event.preventDefault(), options);
    // Another program may have changed a rule file in the meantime.
    addEventListener("focus", () => session.scene.sources.used.some(({ path }) => path) && session.reread(), options);
  }

  get #isAtRisk() {
    return Boolean(this.session.pending || this.keeper.isWriting || this.keeper.problem || this.json.typed !== null);
  }

  async close() {
    this.#listening.abort();
    this.keeper.ownsAddress = false;
    this.verdict.stop();
    this.coach.stop();
    await this.session.idle();
    if (this.keeper.isWriting) await this.keeper.keep();
  }

  /** @param {KeyboardEvent} event */
  #pressShortcut(event) {
    const [key, { session }] = [event.key?.toLowerCase(), this];
    const isInText = event.target instanceof Element && event.target.matches("textarea, input:not([type=checkbox])");
    if (!(event.ctrlKey || event.metaKey) || event.altKey || hasDialog()) return;
    if (key === "s") void (event.shiftKey ? saveAs(session) : save(session));
    else if (key === "z" && !isInText) void (event.shiftKey ? session.redo() : session.undo());
    else if (key === "y" && !isInText) void session.redo();
    else return;
    event.preventDefault();
  }

  #barView() {
    const { session } = this;
    /** @param {string} label @param {boolean} solving */
    const mode = (label, solving) => {
      const change = async () => {
        await session.setSolving(solving);
        this.hand.moveTo(this.hand.cursor);
        focusBoard();
      };
      return button(label, change, { "aria-pressed": session.solving === solving });
    };
    const state = session.isUnsaved ? "unsaved" : session.path && "saved";
    const disabled = Boolean(session.scene.error);
    return h(
      "header.bar",
      {},
      h("a.button.plain", { href: "#" }, h("img", { src: "icon.svg", alt: "" }), "Catalogue"),
      h(
        "h1",
        {},
        session.board?.title ?? "Puzzle",
        " ",
        h("span.quiet", {}, [session.path, state].filter(Boolean).join(" · ")),
      ),
      h("div.modes", { role: "group", "aria-label": "Mode" }, mode("Set", false), mode("Solve", true)),
      h(
        "div.row",
        {},
        button("Undo", () => session.undo(), { class: "plain", disabled: !session.past.length }),
        button("Redo", () => session.redo(), { class: "plain", disabled: !session.future.length }),
        button("Keys", showHelp, { class: "plain" }),
        button("Generate", () => generate(session).catch(complain), { disabled }),
        button("Share", () => share(session, this.verdict.fields.solution).catch(complain), { disabled }),
        session.path && button("Save as", () => saveAs(session)),
        button("Save", () => save(session), { class: "primary" }),
      ),
    );
  }

  #stageView() {
    const { board, scene, solving } = this.session;
    const overlay = (solving ? this.coach : this.verdict).overlay();
    const { problem } = this.keeper;
    return h(
      "section.stage",
      { class: scene.error && "stale" },
      problem && h("p.error", { role: "alert" }, `Your latest changes would not survive a reload. ${problem}`),
      toolsView(this.hand),
      board
        ? boardView(this.typist, this.pointer, board, overlay)
        : h("p.quiet", {}, "This cannot be drawn. Put it right under Rules, Rule files or JSON."),
      board && footView((overlay.picture ?? board.picture).notes, overlay.before?.notes),
      !overlay.jottings && padView(this.typist),
    );
  }

  #panelView() {
    if (this.session.solving) return h("section.panel", {}, h("h3", {}, "Rules"), sentencesView(this.session));
    /** @param {string} tab */
    const show = (tab) => {
      this.tab = tab;
      refresh();
    };
    const tabs = TABS.map((tab) => button(tab, () => show(tab), { "aria-pressed": tab === this.tab }));
    const views = [
      () => rulesView(this.session),
      () => this.code.view(this.verdict.fields.error),
      () => this.json.view(),
    ];
    const content = views[TABS.indexOf(this.tab)]();
    return h("section.panel", {}, h("div.tabs", {}, tabs), h("div.tab", { key: this.tab }, content));
  }

  view() {
    const { session } = this;
    if (!this.#listening.signal.aborted) {
      this.verdict.follow();
      this.coach.follow();
      document.title = `${session.path ?? session.board?.title ?? "Puzzle"} – gridrules studio`;
    }
    const isWide = this.tab !== TABS[0] && !session.solving;
    return h(
      "main.editor",
      {
        key: this,
        class: isWide && "wide",
        "aria-busy": session.pending > 0 || this.keeper.isWriting,
        mounted: focusBoard,
      },
      this.#barView(),
      this.#stageView(),
      session.solving ? this.coach.view() : this.verdict.view(),
      this.#panelView(),
    );
  }
}
