// Views are plain trees, which `render` makes the document match. Elements are kept, and with them the focus.
// A string is always text. Only `markup` is parsed, and only the engine's painter supplies that.

/**
 * @typedef {Record<string, any>} Props Attributes; `on...` handlers; and `key`, `markup` and `mounted`.
 * @typedef {{tag: string, props: Props, children: Child[]}} View
 * @typedef {View | string | number | boolean | null | undefined} Child
 */

const SVG = "http://www.w3.org/2000/svg";
/** @type {WeakMap<Node, View>} */
const shown = new WeakMap();

/**
 * @param {string} selector A tag with its classes, such as `p.quiet`.
 * @param {Props} [props]
 * @param {...(Child | Child[])} children
 * @returns {View}
 */
export function h(selector, props = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const names = [...classes, props.class].filter(Boolean).join(" ");
  return { tag, props: { ...props, class: names || undefined }, children: children.flat() };
}

/** @param {Element} parent @param {Child[]} children */
export function render(parent, children) {
  children.forEach((child, index) => {
    const old = parent.childNodes[index];
    if (child && typeof child === "object") {
      renderElement(parent, old, child);
      return;
    }
    const text = typeof child === "string" || typeof child === "number" ? String(child) : "";
    if (!(old instanceof Text)) put(parent, old, new Text(text));
    else if (old.data !== text) old.data = text;
  });
  while (parent.childNodes.length > children.length) parent.lastChild?.remove();
}

/** @param {Element} parent @param {ChildNode | undefined} old @param {Node} node */
function put(parent, old, node) {
  if (old) old.replaceWith(node);
  else parent.append(node);
}

/** @param {Element} parent @param {ChildNode | undefined} old @param {View} view */
function renderElement(parent, old, view) {
  const before = old && shown.get(old);
  if (old instanceof Element && before?.tag === view.tag && before.props.key === view.props.key) {
    update(old, before.props, view);
    return;
  }
  const isSvg = view.tag === "svg" || parent.namespaceURI === SVG;
  const element = isSvg ? document.createElementNS(SVG, view.tag) : document.createElement(view.tag);
  update(element, {}, view);
  put(parent, old, element);
  if (view.props.mounted) queueMicrotask(() => view.props.mounted(element));
}

/** @param {Element} element @param {Props} old @param {View} view */
function update(element, old, view) {
  shown.set(element, view);
  const { key: _key, mounted: _mounted, markup, value, checked, ...rest } = view.props;
  if (markup === undefined) render(element, view.children);
  else if (markup !== old.markup) element.innerHTML = markup;
  for (const name of Object.keys({ ...old, ...rest })) {
    if (!["key", "mounted", "markup", "value", "checked"].includes(name) && old[name] !== rest[name]) {
      setProp(element, name, rest[name]);
    }
  }
  const isBeingTyped = element === document.activeElement && value === old.value;
  if (value !== undefined && !isBeingTyped && Reflect.get(element, "value") !== String(value)) {
    Reflect.set(element, "value", value);
  }
  if (checked !== undefined && checked !== old.checked) Reflect.set(element, "checked", checked);
}

/** @param {Element} element @param {string} name @param {any} value */
function setProp(element, name, value) {
  if (name.startsWith("on")) Reflect.set(element, name, value ?? null);
  // The page's security policy forbids the attribute.
  else if (name === "style") Reflect.get(element, "style").cssText = value ?? "";
  else if (value === undefined || value === null) element.removeAttribute(name);
  else if (typeof value === "boolean" && !name.startsWith("aria-")) element.toggleAttribute(name, value);
  else element.setAttribute(name, String(value));
}
