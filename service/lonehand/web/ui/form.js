// Draws the fields of a Draft. Every label, option and bound is the service's.

import { h, redraw } from "./dom.js";
import { firstValue, isList, optionOf } from "./draft.js";
import { icon } from "./icons.js";
import { _, ngettext } from "./language.js";

export function form(submit, label, ...content) {
  const onsubmit = (event) => {
    event.preventDefault();
    submit();
  };
  const button = h("button.primary", { disabled: !submit }, label);
  return h("form", { onsubmit }, content, h("div.buttons", button));
}

/**
 * `extras.file(field)` draws a FILE field, and `extras.pickOnBoard(field, change)`, if there is a
 * board, lets a square be picked there.
 */
export function fields(draft, extras = {}) {
  const change = (name, answer) => {
    draft.own[name] = answer;
    redraw();
  };
  return group(
    { draft, ...extras },
    draft.asked,
    { ...draft.preset?.values, ...draft.own },
    change,
  );
}

function group(context, asked, answers, change) {
  const draw = (one) => question(context, one, (answer) => change(one.name, answer));
  const plain = asked.filter(({ field }) => !field.advanced);
  const advanced = asked.filter(({ field }) => field.advanced);
  const open = advanced.some(({ name }) => name in answers);
  return h(
    "div.fields",
    plain.map(draw),
    advanced.length > 0 &&
      h("details.more", { open }, h("summary", _("More")), h("div.fields", advanced.map(draw))),
  );
}

function question(context, one, change) {
  const { field, rows } = one;
  if (field.kind === "FILE") return context.file(field);
  if (isList(field) || field.kind === "GROUP") return several(context, one, change);
  const [{ value }] = rows;
  const input = control(context, field, value, change);
  const help = h("small", optionOf(field, value)?.help || field.help);
  if (field.kind === "SWITCH") {
    return h("label.switch", { key: field.path }, input, h("span", field.label), help);
  }
  const onBoard = context.pickOnBoard && field.options.some((option) => option.square);
  const pick = { type: "button", onclick: () => context.pickOnBoard(field, change) };
  return h(
    "div.question",
    { key: field.path, is: { short: field.kind === "NUMBER" && !field.help } },
    h("label.field", title(field), input, help),
    onBoard && h("button", pick, _("Pick on the board")),
  );
}

export const title = ({ label, required, default: usual }) =>
  h("span", label, required && usual === null && h("em", _("required")));

/** A list or a group: its rows, and buttons to add and remove them. */
function several(context, { field, rows }, change) {
  const values = rows.map(({ value }) => value);
  const replace = (next) => change(isList(field) ? next : (next[0] ?? null));
  const row = ({ value, parts }, place) => {
    const put = (next) => replace(values.with(place, next));
    const remove = {
      type: "button",
      "aria-label": _("Remove"),
      onclick: () => replace(values.toSpliced(place, 1)),
    };
    return h(
      "div.row",
      parts
        ? group(context, parts, value, (name, answer) => put({ ...value, [name]: answer }))
        : control(context, { ...field, required: true }, value, put),
      isList(field) &&
        (rows.length > 1 || !field.required) &&
        h("button.quiet", remove, icon("close")),
    );
  };
  const add = { type: "button", onclick: () => replace([...values, firstValue(field)]) };
  const drop = { type: "button", onclick: () => replace([]) };
  return h(
    "fieldset",
    { key: field.path, name: field.path },
    h("legend", title(field)),
    h("small", field.help),
    rows.map(row),
    rows.length < (field.mostRows ?? 1) && h("button.add", add, icon("plus"), _("Add")),
    !isList(field) && !field.required && rows.length > 0 && h("button.drop", drop, _("Remove")),
  );
}

function control(context, field, value, change) {
  const { path, kind, label, required, least, most } = field;
  const props = { name: path, "aria-label": isList(field) ? label : null, oninvalid: unfold };
  if (kind === "PICK") return pick(context, field, value, change, props);
  if (kind === "SWITCH") {
    const afterDraw = (box) => (box.checked = value === true);
    const onchange = ({ target }) => change(target.checked);
    return h("input", { ...props, type: "checkbox", afterDraw, onchange });
  }
  const oninput = ({ target }) => change(target.value);
  const text = { ...props, required, value, oninput, autocomplete: "off" };
  const afterDraw = (input) => limit(input, most);
  if (kind === "PARAGRAPH") return h("textarea", { ...text, afterDraw, rows: 3 });
  if (kind === "LINE") return h("input", { ...text, afterDraw, type: "text" });
  const step = kind === "NUMBER" ? 1 : "any";
  return h("input", { ...text, type: "number", min: least, max: most, step });
}

/** With `maxlength`, a browser would cut a long paste short in silence. */
function limit(input, most) {
  const tooLong = most && [...input.value].length > most;
  input.setCustomValidity(
    tooLong ? ngettext("At most {count} character.", "At most {count} characters.", most) : "",
  );
}

function pick({ draft }, field, value, change, props) {
  const taken = field.distinct ? draft.valuesOf(field.path) : [];
  const options = field.options.filter((one) => one.value === value || !taken.includes(one.value));
  // What was picked may have left the game since. Nothing takes its place unasked.
  const gone = value !== "" && !optionOf(field, value);
  const required = field.required || gone;
  const blank = required || (field.default === null && !optionOf(field, ""));
  return h(
    "select",
    {
      ...props,
      required,
      onchange: ({ target }) => change(target.value),
      afterDraw: (select) => (select.value = gone ? "" : value),
    },
    blank && h("option", { value: "", disabled: required }, required ? _("Choose…") : _("None")),
    options.map((one) => h("option", { key: one.value, value: one.value }, one.label)),
  );
}

/** A browser can point at a wrong value only if it is in sight. */
function unfold({ target }) {
  let fold = target;
  while ((fold = fold.parentElement.closest("details"))) fold.open = true;
}
