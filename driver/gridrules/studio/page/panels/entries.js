// The forms of parameters, and of the rules and twists that a puzzle adds to its genre.

/** @import { Binding, Entry, EntryForm, Field, Snapshot } from "../types.js" */
/** @import { Session } from "../work/session.js" */
import { button, capitalised, checkbox, input, labelled, select } from "../base/controls.js";
import { h } from "../base/view.js";

/** @param {Session} session @param {Field} field */
export function fieldView(session, { name, label, control, entry, choices, text, usual, example }) {
  const set = (/** @type {string} */ value) => session.apply({ change: "parameter", name, entry, text: value });
  const title = capitalised(label);
  if (control === "switch") return checkbox(title, (text || usual) === "true", (checked) => set(String(checked)));
  if (control === "choice") return labelled(title, select(text || usual, usual ? choices : ["", ...choices], set));
  const hint = usual || (control === "number" ? "not set" : `such as ${example}`);
  return labelled(
    title,
    input(text, set, { type: control, placeholder: hint, title: choices.join(", ") || undefined }),
  );
}

/** @param {Entry} entry */
export function nameOf(entry) {
  return String(entry.rule ?? entry.twist);
}

/**
 * @param {Session} session
 * @param {(entries: Entry[], off: Entry[]) => unknown} edit It changes the two lists in place.
 */
export function editEntries(session, edit) {
  return session.alter((/** @type {Snapshot} */ now) => {
    const [entries, off] = [session.scene.forms.entries.map((form) => form.entry), [...now.off]];
    edit(entries, off);
    const head = { rules: entries.filter((entry) => !entry.twist), twists: entries.filter((entry) => entry.twist) };
    return { off, change: { change: "rules", head } };
  });
}

/** @param {Session} session @param {EntryForm} form @param {number} index @param {Binding} binding */
function bindingView(session, form, index, binding) {
  /** @param {string} target */
  const bind = (target) =>
    editEntries(session, (entries) => {
      const targets = form.bindings.map((each) => [each.name, each === binding ? target.trim() : each.target]);
      const spelt = ["layer", "layers", ...form.bindings.map((each) => each.name)];
      const kept = Object.entries(entries[index]).filter(([key]) => !spelt.includes(key));
      entries[index] = { ...Object.fromEntries(kept), layers: Object.fromEntries(targets.filter(([, own]) => own)) };
    });
  const label = binding.input && binding === form.bindings[0] ? "Applies to" : capitalised(binding.name);
  return labelled(label, input(binding.target, bind, { placeholder: binding.usual, list: "layer-names" }));
}

/** @param {Session} session @param {Entry} entry @param {number} index */
function twistedViews(session, entry, index) {
  const chosen = [entry.layer ?? []].flat();
  return session.scene.forms.twistable.map((name) => {
    const layer = chosen.includes(name) ? chosen.filter((own) => own !== name) : [...chosen, name];
    const change = () => editEntries(session, (entries) => (entries[index] = { ...entries[index], layer }));
    return checkbox(name, chosen.includes(name), change, { disabled: !layer.length });
  });
}

/** @param {Session} session @param {Entry} entry @param {number} index @param {EntryForm} [form] None if it is off. */
function entryView(session, entry, index, form) {
  const name = nameOf(entry);
  const toggle = () => editEntries(session, (on, off) => (form ? off : on).push(...(form ? on : off).splice(index, 1)));
  const remove = () => editEntries(session, (on, off) => (form ? on : off).splice(index, 1));
  const bindings = form?.bindings.map((binding) => bindingView(session, form, index, binding)) ?? [];
  const inputs = form?.bindings.filter((binding) => binding.input).length ?? 0;
  return h(
    "li.entry",
    { key: name, "data-entry": name },
    h(
      "div.row.spread",
      {},
      checkbox(h("b", {}, name, " ", entry.twist && h("span.tag", {}, "twist")), Boolean(form), toggle),
      button("Remove", remove, { class: "plain", "aria-label": `Remove ${name}` }),
    ),
    form && entry.twist && h("div.row", {}, h("span.quiet", {}, "On"), twistedViews(session, entry, index)),
    form?.fields.map((field) => fieldView(session, field)),
    bindings.slice(0, inputs),
    bindings.length > inputs &&
      h("details", {}, h("summary.quiet", {}, "Layer names"), h("div.stack", {}, bindings.slice(inputs))),
  );
}

/** They are sorted by name, so that one stays in its place when it is switched. @param {Session} session */
export function entriesView(session) {
  const { entries, layers } = session.scene.forms;
  const views = [
    ...entries.map((form, index) => entryView(session, form.entry, index, form)),
    ...session.now.off.map((entry, index) => entryView(session, entry, index)),
  ].sort((first, second) => first.props.key.localeCompare(second.props.key));
  const names = [...layers, ...layers.map((name) => `-${name}`)].map((name) => h("option", { value: name }));
  return [h("ul.entries", {}, views), h("datalist", { id: "layer-names" }, names)];
}
