// One modal dialog at a time.

/** @import { Child } from "./view.js" */
import { button, input, labelled, withValue } from "./controls.js";
import { refresh } from "./frames.js";
import { messageOf } from "./server.js";
import { h } from "./view.js";

/** @type {{title: string, content: () => Child[], closed: () => void, element?: HTMLDialogElement}?} */
let current = null;

/** @param {string} title @param {() => Child[]} content @returns {Promise<void>} It settles when the dialog closes. */
export function openDialog(title, content) {
  closeDialog();
  refresh();
  return new Promise((closed) => (current = { title, content, closed }));
}

export function closeDialog() {
  // Closing the element gives the focus back.
  current?.element?.close();
  current?.closed();
  current = null;
  refresh();
}

export function hasDialog() {
  return current !== null;
}

export function dialogView() {
  const own = current;
  if (!own) return null;
  /** @param {HTMLDialogElement} element */
  const mounted = (element) => (own.element = element).showModal();
  const onclose = () => current === own && closeDialog();
  const close = button("×", closeDialog, { class: "plain close", "aria-label": "Close" });
  const props = { key: own, mounted, onclose, "aria-label": own.title };
  return h("dialog", props, h("h2", {}, own.title), h("div.content", {}, own.content()), close);
}

/**
 * @param {string} title
 * @param {string} text
 * @param {string[]} answers
 * @returns {Promise<string?>} The answer, or null for Cancel.
 */
export async function choose(title, text, answers) {
  /** @type {string?} */
  let chosen = null;
  /** @param {string} answer */
  const pick = (answer) => {
    chosen = answer;
    closeDialog();
  };
  const buttons = [button("Cancel", closeDialog), ...answers.map((answer) => button(answer, () => pick(answer)))];
  await openDialog(title, () => [h("p", {}, text), h("div.actions", {}, buttons)]);
  return chosen;
}

/**
 * Ask for a name, and stay open with the reason while `take` refuses it.
 * @param {{title: string, label: string, name: string, verb: string, note: string}} question
 * @param {(name: string) => Promise<unknown>} take
 */
export function askName({ title, label, name, verb, note }, take) {
  let problem = "";
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    const own = current;
    take(name.trim())
      .then(() => current === own && closeDialog())
      .catch((error) => (problem = messageOf(error)))
      .finally(refresh);
  };
  const typed = (/** @type {string} */ text) => (name = text);
  const mounted = (/** @type {HTMLInputElement} */ element) => element.select();
  return openDialog(title, () => [
    h(
      "form.stack",
      { onsubmit },
      labelled(label, input(name, typed, { oninput: withValue(typed), required: true, mounted })),
      h("p", { class: problem ? "error" : "quiet" }, problem || note),
      h("div.actions", {}, button("Cancel", closeDialog), h("button.primary", {}, verb)),
    ),
  ]);
}
