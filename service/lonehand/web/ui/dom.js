// Describe the page with h(), and redraw() makes it so. Elements are kept and patched, so focus,
// scrolling and transitions survive. A string only ever becomes a text node, never markup.

const SVG = "http://www.w3.org/2000/svg";
const drawn = new WeakMap();

/**
 * h("button.primary", {onclick}, "Go"). The props are attributes, `on…` handlers, and:
 * `key`, to tell siblings apart; `is`, classes to switch on and off; `style`, as an object;
 * `afterDraw`, called with the element. Null, undefined, false and "" draw nothing.
 */
export function h(selector, ...children) {
  const [first] = children;
  const hasProps = first?.constructor === Object && !("selector" in first);
  return { selector, props: hasProps ? children.shift() : {}, children };
}

let page;
let due = false;

export function show(describe) {
  page = describe;
  redraw();
}

export function redraw() {
  if (!due) queueMicrotask(draw);
  due = true;
}

function draw() {
  due = false;
  const focused = document.activeElement;
  const region = focused.closest("[data-keeps-focus]");
  const hooks = [];
  patchChildren(document.body, page(), hooks);
  if (!focused.isConnected) {
    const home = region?.isConnected ? region : document.querySelector("[data-keeps-focus]");
    if (home instanceof HTMLElement) home.focus({ preventScroll: true });
  }
  for (const hook of hooks) hook();
}

function patchChildren(parent, children, hooks) {
  const old = new Map([...parent.childNodes].map((node) => [drawn.get(node)?.identity, node]));
  const counts = new Map();
  const wanted = children.flat(Infinity).filter((child) => child || child === 0);
  const nodes = wanted.map((child) => {
    const kind = child.selector ? `${child.selector} ${child.props.key}` : "text";
    counts.set(kind, (counts.get(kind) ?? 0) + 1);
    const identity = `${kind} ${counts.get(kind)}`;
    const node = old.get(identity) ?? create(parent, child);
    if (child.selector) patch(node, child, hooks);
    else if (node.data !== String(child)) node.data = child;
    drawn.set(node, { identity, props: child.props });
    return node;
  });
  const kept = new Set(nodes);
  for (const node of [...parent.childNodes]) if (!kept.has(node)) node.remove();
  nodes.forEach((node, place) => {
    if (parent.childNodes[place] !== node) parent.insertBefore(node, parent.childNodes[place]);
  });
}

function create(parent, { selector }) {
  if (!selector) return new Text();
  const [tag] = selector.split(".");
  return document.createElementNS(tag === "svg" ? SVG : parent.namespaceURI, tag);
}

function patch(element, { selector, props, children }, hooks) {
  const { key, is = {}, style = {}, afterDraw, ...rest } = props;
  const before = drawn.get(element)?.props ?? {};
  patchChildren(element, children, hooks);

  const classes = [...selector.split(".").slice(1), ...Object.keys(is).filter((name) => is[name])];
  set(element, "class", classes.join(" ") || null);
  for (const name in { ...before.style, ...style })
    element.style.setProperty(name, style[name] ?? "");
  for (const name in before) if (!(name in props) && name !== "style") set(element, name, null);
  for (const name in rest) if (rest[name] !== before[name]) set(element, name, rest[name]);
  if (afterDraw) hooks.push(() => afterDraw(element));
}

function set(element, name, value) {
  if (name.startsWith("on")) element[name] = value;
  else if (name === "checked") element.checked = Boolean(value);
  else if (name === "value") setValue(element, String(value ?? ""));
  else if (value == null || (value === false && !name.startsWith("aria-")))
    element.removeAttribute(name);
  else if (element.getAttribute(name) !== String(value)) element.setAttribute(name, value);
}

/** Setting what a field already holds would wipe a half-typed number. */
function setValue(element, value) {
  if (element.value !== value) element.value = value;
}
