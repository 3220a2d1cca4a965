// What has been entered in one of the service's forms (see docs/forms.md). It draws nothing.

/** A form, and a person's answers. An answer is kept even while its field is not asked. */
export class Draft {
  /** By name, what the person has set. It comes before the preset's, and that before a default. */
  own = {};
  preset = null;

  constructor(form) {
    this.form = form;
  }

  /** The fields that are asked now. Each has a row for each value, and a group's row its `parts`. */
  get asked() {
    return asked(this.form.fields, { ...this.preset?.values, ...this.own }, "", {});
  }

  /** The setup or the action's fields, as the service takes them. */
  get input() {
    return inputOf(this.asked);
  }

  /** The fields for which the person's own answer stands in the place of the preset's. */
  get overruled() {
    const differs = (name) =>
      JSON.stringify(this.own[name]) !== JSON.stringify(this.preset.values[name]);
    return this.asked.filter(
      ({ name }) => name in this.own && name in (this.preset?.values ?? {}) && differs(name),
    );
  }

  /** Every value that a field has, in all rows. */
  valuesOf(path, among = this.asked) {
    return among.flatMap(({ field, rows }) =>
      rows.flatMap(({ value, parts }) =>
        field.path === path ? [value] : this.valuesOf(path, parts ?? []),
      ),
    );
  }
}

/** A field of the table's own, in the shape of the service's. */
export const ownField = (field) => ({
  ...{ help: "", default: null, mostRows: null, options: [], when: [] },
  ...field,
});

export const isList = (field) => field.mostRows !== null;
export const optionOf = (field, value) => field.options.find((one) => one.value === value);

/** `known` has the values of earlier fields, in this row and around it, by path. */
function asked(fields, answers, within, known) {
  const found = [];
  for (const field of fields) {
    const steps = field.path.split(".");
    const name = steps.pop();
    const applies = field.when.every(({ path, values }) => values.includes(String(known[path])));
    if (steps.join(".") !== within || !applies) continue;
    const rows = valuesFor(field, answers[name]).map((value) =>
      field.kind === "GROUP"
        ? { value, parts: asked(fields, value, field.path, { ...known }) }
        : { value },
    );
    known[field.path] = rows[0]?.value === "" ? field.default : rows[0]?.value;
    found.push({ field, name, rows });
  }
  return found;
}

function valuesFor(field, answer) {
  if (isList(field)) return answer ?? (field.required ? [firstValue(field)] : []);
  if (field.kind === "GROUP") return answer || field.required ? [answer ?? {}] : [];
  return [answer ?? firstValue(field)];
}

export function firstValue({ kind, required, options, default: usual }) {
  if (kind === "GROUP") return {};
  if (kind === "SWITCH" && required) return usual ?? false;
  return usual ?? (required && options.length === 1 ? options[0].value : "");
}

function inputOf(among) {
  const input = {};
  for (const { field, name, rows } of among) {
    const filled = rows.filter(({ value }) => value !== "");
    if (!filled.length) continue;
    const values = filled.map(({ value, parts }) => (parts ? inputOf(parts) : typed(field, value)));
    const sends = optionOf(field, filled[0].value)?.sends;
    Object.assign(input, sends ?? { [name]: isList(field) ? values : values[0] });
  }
  return input;
}

const typed = ({ kind }, value) =>
  kind === "NUMBER" || kind === "DECIMAL" ? Number(value) : value;
