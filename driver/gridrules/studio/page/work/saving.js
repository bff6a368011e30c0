// Save the puzzle and its edited rule files, and ask before anything unseen is overwritten.

/** @import { Session } from "./session.js" */
import { askName, choose } from "../base/dialogs.js";
import { call, Refusal } from "../base/server.js";
import { complain, tell } from "../base/toasts.js";

/** @param {Session} session */
export function save(session) {
  return session.path ? write(session, session.path, session.stamps).catch(complain) : saveAs(session);
}

/** @param {Session} session */
export function saveAs(session) {
  const name = session.path ?? `${session.now.puzzle.genre ?? "puzzle"}.json`;
  const files = Object.keys(session.files);
  const note = `It goes into the studio's folder${files.length ? `, with ${files.join(", ")}` : ""}.`;
  return askName({ title: "Save as", label: "File name", name, verb: "Save", note }, (typed) =>
    write(session, /\.json$/i.test(typed) ? typed : `${typed}.json`, session.stamps),
  );
}

/** @param {Session} session @param {string} path @param {Record<string, string>} stamps */
async function write(session, path, stamps) {
  await session.idle();
  const { work } = session;
  let written;
  try {
    written = await call("save", { work, path, stamps });
  } catch (error) {
    if (!(error instanceof Refusal && error.stamps)) throw error;
    await settleConflict(session, path, error.stamps);
    return;
  }
  session.path = path;
  session.stamps = { ...session.stamps, ...written.stamps };
  session.saved = JSON.stringify(work.puzzle);
  // What was typed in the meantime is still unsaved.
  session.files = Object.fromEntries(Object.entries(session.files).filter(([name, text]) => text !== work.files[name]));
  const shelved = Object.values(work.shelf).flatMap(Object.keys).join(", ");
  tell(`Saved ${Object.keys(written.stamps).join(", ")}${shelved && `, without what is put aside: ${shelved}`}.`);
  await session.reread();
}

/** @param {Session} session @param {string} path @param {Record<string, string>} found */
async function settleConflict(session, path, found) {
  const names = Object.keys(found);
  const causes = names.map((name) => `${name} ${name in session.stamps ? "has changed on disk" : "exists already"}.`);
  const answers = names.includes(path) ? ["Choose another name", "Overwrite"] : ["Overwrite"];
  const answer = await choose("Overwrite?", `${causes.join(" ")} Nothing has been written.`, answers);
  if (answer === "Overwrite") await write(session, path, { ...session.stamps, ...found }).catch(complain);
  else if (answer) await saveAs(session);
}
