// Keeps a session's unsaved work in the folder as a draft, and its address in step with that.

/** @import { Session } from "./session.js" */
import { refresh } from "../base/frames.js";
import { call, messageOf } from "../base/server.js";
import { addressOf, newDraftId } from "./opening.js";

export class Keeper {
  /** Why the latest work could not be kept. */
  problem = "";
  isWriting = false;
  /** Once the editor is left, the address belongs to another screen. */
  ownsAddress = true;
  #writing = Promise.resolve();
  #address = location.hash;

  /** @param {Session} session @param {URLSearchParams} address */
  constructor(session, address) {
    const { draft, solve: _solve, ...origin } = Object.fromEntries(address);
    this.session = session;
    this.id = draft ?? newDraftId();
    this.origin = origin;
    /** The draft as it was last written. */
    this.kept = draft ? "" : "null";
  }

  /** It settles once the latest state is written. */
  keep() {
    if (!this.isWriting) this.#writing = this.#write();
    return this.#writing;
  }

  #wanted() {
    const { session } = this;
    const { marks, notes, off, shelf } = session.now;
    const hasMore = [marks, notes, off, shelf].some((part) => Object.keys(part).length);
    const title = session.path ?? session.board?.title ?? "Puzzle";
    return session.isUnsaved || hasMore ? { ...session.draft, title } : null;
  }

  async #write() {
    this.isWriting = true;
    try {
      for (let draft = this.#wanted(); ; draft = this.#wanted()) {
        this.#showAddress(draft !== null);
        const text = JSON.stringify(draft);
        if (text === this.kept) break;
        await call("keep-draft", { id: this.id, draft });
        this.kept = text;
      }
      this.problem = "";
    } catch (error) {
      this.problem = messageOf(error);
    }
    this.isWriting = false;
    refresh();
  }

  /** @param {boolean} hasDraft */
  #showAddress(hasDraft) {
    const { path, solving } = this.session;
    const origin = path ? { path } : this.origin;
    const address = addressOf({ ...origin, ...(solving && { solve: "" }), ...(hasDraft && { draft: this.id }) });
    // The address changes a moment before the page is told that the user has gone elsewhere.
    if (!this.ownsAddress || location.hash !== this.#address) return;
    if (location.hash !== address) history.replaceState(null, "", address);
    this.#address = location.hash;
  }
}
