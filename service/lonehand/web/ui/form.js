// A form for any GraphQL input, from its shape (see api/schema.js). It fills a plain object, and
// leaves out whatever is blank, so that the service's defaults apply.

import { h, redraw } from "./dom.js";
import { icon } from "./icons.js";
import { words } from "./words.js";

const PROSE = new Set(["note", "statBlock"]);

/** `options` maps a field's name to the things, each with a key and a name, that it may take. */
export const fields = (shapes, values, options = {}) =>
  shapes
    // An action's `type` is there so that a listed action can be sent back as it came.
    .filter((shape) => shape.name !== "type")
    .map((shape) => field(shape, values, options));

function field(shape, values, options) {
  const { name, description, item, fields: parts } = shape;
  const change = (value) => {
    if (value === undefined) delete values[name];
    else values[name] = value;
    redraw();
  };
  const input = control(shape, values[name], change, options);
  const help = h("small", description?.replaceAll("`", ""));
  return item || parts
    ? h("fieldset", { key: name }, h("legend", words(name)), help, input)
    : h("label.field", { key: name }, h("span", words(name)), input, help);
}

function control(shape, value, change, options) {
  if (shape.item) return list(shape, value ?? [], change, options);
  if (shape.fields) return object(shape, value, change, options);
  if (shape.name.endsWith("File") || shape.name === "houseRules") return file(shape.name, change);

  const { name, required, scalar } = shape;
  const listed =
    scalar === "Boolean"
      ? YES_OR_NO
      : (shape.values?.map(named) ?? (scalar === "String" && options[name]));
  if (listed?.length) {
    const onchange = ({ target }) => change(listed[target.selectedIndex - 1]?.key);
    return h(
      "select",
      { name, required, value: String(value ?? ""), onchange },
      h("option", { value: "" }, required ? "Choose…" : "Default"),
      listed.map((one) => h("option", { value: String(one.key) }, one.name)),
    );
  }
  const read = scalar === "Int" ? Number : String;
  const oninput = ({ target }) => change(target.value === "" ? undefined : read(target.value));
  const props = { name, required, value, oninput, autocomplete: "off" };
  if (PROSE.has(name)) return h("textarea", props);
  return h("input", { type: scalar === "Int" ? "number" : "text", ...props });
}

export const named = (key) => ({ key, name: words(key) });
const YES_OR_NO = [
  { key: true, name: "Yes" },
  { key: false, name: "No" },
];

const add = (label, onclick) =>
  h("button.add", { type: "button", "aria-label": label, onclick }, icon("plus"), "Add");
const row = (content, onclick) =>
  h(
    "div.row",
    content,
    h("button.quiet", { type: "button", "aria-label": "Remove", onclick }, icon("close")),
  );

function list({ name, item }, values, change, options) {
  const replace = (next) => change(next.length ? next : undefined);
  const rows = values.map((value, place) =>
    row(
      control({ ...item, name }, value, (next) => replace(values.with(place, next)), options),
      () => replace(values.toSpliced(place, 1)),
    ),
  );
  const blank = item.fields ? {} : undefined;
  return [rows, add(`Add to ${words(name)}`, () => replace([...values, blank]))];
}

function object({ name, required, fields: parts }, value, change, options) {
  if (!value) return add(`Add ${words(name)}`, () => change({}));
  const inputs = h("div.fields", fields(parts, value, options));
  return required ? inputs : row(inputs, () => change(undefined));
}

/** The file last picked, which a form waits for before it is sent. */
let reading;

function file(name, change) {
  const onchange = ({ target: { files } }) => {
    reading = files.length ? textOf(files[0]).then(change) : change(undefined);
  };
  return h("input", { type: "file", name, onchange });
}

/** A file's text. Windows editors also save in UTF-16, and older ones in a legacy code page. */
export async function textOf(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.slice(0, 2)] ?? "utf-8";
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

export function form(submit, label, ...content) {
  const onsubmit = async (event) => {
    event.preventDefault();
    await reading;
    submit();
  };
  return h("form", { onsubmit }, content, h("div.buttons", h("button.primary", label)));
}
