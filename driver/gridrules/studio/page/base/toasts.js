// One short message at a time, at the foot of the window.

import { refresh } from "./frames.js";
import { messageOf } from "./server.js";
import { h } from "./view.js";

const SHOWN_MS = 7000;
let toast = { text: "", isError: false };
let timer = 0;

/** @param {string} text An empty one takes the message away. @param {boolean} [isError] */
export function tell(text, isError = false) {
  toast = { text, isError };
  clearTimeout(timer);
  if (text) timer = setTimeout(() => tell(""), SHOWN_MS);
  refresh();
}

/** @param {unknown} error */
export function complain(error) {
  tell(messageOf(error), true);
}

export function toastView() {
  const props = { class: toast.isError && "bad", onclick: () => tell("") };
  return h("div.toasts", { role: "status" }, toast.text && h("p.toast", props, toast.text));
}
