// The part of an address after `#` says what to open: a `draft`, a `genre`, or a file by its `path`.

/** @import { Draft, Puzzle } from "../types.js" */
import { call } from "../base/server.js";

/** @param {Puzzle} puzzle @param {Record<string, string>} [files] @returns {Draft} */
export function draftOf(puzzle, files = {}) {
  const work = { puzzle, files, shelf: {}, marks: [], notes: {}, off: [] };
  return { work, solving: false, path: null, stamps: {}, saved: null };
}

export function newDraftId() {
  return crypto.randomUUID().replaceAll("-", "");
}

/** @param {Record<string, string>} fields */
export function addressOf(fields) {
  return `#${new URLSearchParams(fields)}`;
}

/** Open what is in no file yet. @param {Draft} draft */
export async function openUnsaved(draft) {
  const id = newDraftId();
  const title = draft.work.puzzle.id ?? draft.work.puzzle.genre ?? "puzzle";
  await call("keep-draft", { id, draft: { ...draft, title } });
  location.hash = addressOf({ draft: id });
}

/** @param {URLSearchParams} address @returns {Promise<Draft?>} Null for the catalogue. */
export async function draftAt(address) {
  const [id, genre, path] = ["draft", "genre", "path"].map((key) => address.get(key));
  if (id) {
    try {
      return await call("draft", { id });
    } catch (error) {
      if (!genre && !path) throw error;
    }
  }
  if (!genre && !path) return null;
  const sample = address.get("sample") ?? "small";
  const { puzzles, stamp } = await call("open", genre ? { genre, sample } : { path });
  const { puzzle, error } = puzzles[Number(address.get("index"))] ?? { error: `${path}: there is no such puzzle` };
  if (!puzzle) throw new Error(error);
  const draft = { ...draftOf(puzzle), solving: address.has("solve"), saved: JSON.stringify(puzzle) };
  return path && stamp ? { ...draft, path, stamps: { [path]: stamp } } : draft;
}
