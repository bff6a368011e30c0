// Show the catalogue or the editor, as the address says.

/** @import { Child } from "./base/view.js" */
import { closeDialog, dialogView } from "./base/dialogs.js";
import { drawWith, refresh } from "./base/frames.js";
import { complain, toastView } from "./base/toasts.js";
import { render } from "./base/view.js";
import { Editor } from "./editor.js";
import { Home } from "./home/home.js";
import { draftAt } from "./work/opening.js";

/** @type {{view: () => Child, close: () => Promise<void>}?} */
let screen = null;
let visits = 0;

/** @param {URLSearchParams} address */
async function screenAt(address) {
  try {
    const draft = await draftAt(address);
    if (draft) return await Editor.open(draft, address);
  } catch (error) {
    complain(error);
    history.replaceState(null, "", "#");
  }
  return new Home();
}

async function visit() {
  const [own, address] = [++visits, new URLSearchParams(location.hash.slice(1))];
  closeDialog();
  document.body.classList.add("loading");
  await screen?.close();
  const next = await screenAt(address);
  if (own !== visits) {
    await next.close();
    return;
  }
  screen = next;
  document.body.classList.remove("loading");
  scrollTo(0, 0);
  refresh();
}

const page = /** @type {HTMLElement} */ (document.getElementById("page"));
drawWith(() => render(page, [screen?.view(), dialogView(), toastView()]));
addEventListener("hashchange", visit);
void visit();
