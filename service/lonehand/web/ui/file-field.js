// A file in a form: chosen or pasted, checked by the service, and shown with what that found.

import { h, redraw } from "./dom.js";
import { title } from "./form.js";
import { icon } from "./icons.js";
import { _, ngettext } from "./language.js";

const TYPING_MS = 700;

export class FileField {
  /** What the check tool is given: `{text}`, or `{base64}` so that the service does the decoding. */
  source = null;
  /** The chosen file's name. */
  name = null;
  pasting = false;
  report = null;
  /** Why there is no report. */
  trouble = null;

  #ask;
  #settled;
  #checking = null;
  #typing = null;
  #revealed = null;

  /** `ask(source)` gives a report, and `settled()` is called when `document` may have changed. */
  constructor(ask, settled) {
    this.#ask = ask;
    this.#settled = settled;
  }

  /** The clean text to play with, or "" if there is none. */
  get document() {
    return this.report?.document ?? "";
  }

  get faulty() {
    return Boolean(this.name || this.source) && !this.report?.valid;
  }

  /** Wait until what is there now has been checked. */
  async checked() {
    if (this.#typing) this.check();
    await this.#checking;
  }

  /** Check what is there, or what `read` gives. An answer that a later check overtook is dropped. */
  check(read = async () => this.source) {
    clearTimeout(this.#typing);
    const checking = (async () => {
      const found = { source: null, report: null, trouble: null };
      try {
        found.source = await read();
        found.report = found.source && (await this.#ask(found.source));
      } catch (error) {
        found.trouble = error.message;
      }
      if (this.#checking !== checking || this.#typing) return;
      Object.assign(this, found);
      await this.#settled();
      redraw();
    })();
    this.#checking = checking;
    this.#typing = this.report = this.trouble = null;
    redraw();
  }

  #choose(input, most) {
    const [file] = input.files;
    // Otherwise a browser says nothing when the same file is chosen again, once it is put right.
    input.value = "";
    if (!file) return;
    this.name = file.name;
    this.pasting = false;
    this.check(() => bytesOf(file, most));
  }

  #type(text) {
    this.source = text ? { text } : null;
    clearTimeout(this.#typing);
    this.#typing = setTimeout(() => this.check(), TYPING_MS);
  }

  #empty(pasting) {
    Object.assign(this, { pasting, name: null, source: null });
    this.check();
  }

  draw(field) {
    const { path, label, help, most } = field;
    const onchange = ({ target }) => this.#choose(target, most);
    const oninput = ({ target }) => this.#type(target.value);
    const text = {
      name: `${path}.text`,
      "aria-label": label,
      rows: 6,
      spellcheck: "false",
      oninput,
    };
    const empty = (pasting) => ({ type: "button", onclick: () => this.#empty(pasting) });
    const begun = this.name || this.pasting;
    return h(
      "fieldset.file",
      { key: path },
      h("legend", title(field)),
      h("small", help),
      h(
        "div.sources",
        h(
          "label.button",
          icon("upload"),
          this.name ? _("Choose again") : _("Choose a file"),
          h("input.unseen", { type: "file", name: path, onchange }),
        ),
        begun ? h("button", empty(false), _("Remove")) : h("button", empty(true), _("Paste text")),
      ),
      this.pasting && h("textarea", { ...text, value: this.source?.text }),
      h("div.report", { role: "status", is: { faulty: this.#failed } }, this.#findings()),
    );
  }

  /** A chosen file's report may begin below the edge of a phone. */
  #reveal(line) {
    if (this.name && this.#revealed !== this.report) line.scrollIntoView({ block: "center" });
    this.#revealed = this.report;
  }

  get #failed() {
    return Boolean(this.trouble) || this.report?.valid === false;
  }

  #findings() {
    const { name, report, trouble } = this;
    if (!(name || this.source)) return null;
    if (!report) return [name && h("b", name), h("p", trouble ?? _("Checking…"))];
    const { valid, mistakes, importSummary } = report;
    const notices = report.notices.filter(({ message }) => !importSummary.includes(message));
    const errors = ngettext("{count} mistake", "{count} mistakes", mistakes.length);
    const spoilers = ngettext(
      "{count} notice, which may give secrets away",
      "{count} notices, which may give secrets away",
      notices.length,
    );
    return [
      name && h("b", name),
      report.name && h("cite", report.name),
      h("p", { afterDraw: (line) => this.#reveal(line) }, valid ? _("No mistakes.") : errors),
      remarks("mistakes", mistakes),
      importSummary.length > 0 && h("h3", _("Changed in the conversion")),
      remarks(
        "conversion",
        importSummary.map((message) => ({ message })),
      ),
      notices.length > 0 &&
        h("details", { open: !valid }, h("summary", spoilers), remarks("notices", notices)),
    ];
  }
}

const remarks = (kind, list) => list.length > 0 && h(`ul.${kind}`, list.map(remark));

const remark = ({ line, place, message }) =>
  h("li", line ? h("b", _("Line {line}", { line })) : null, place && h("code", place), message);

async function bytesOf(file, most) {
  if (file.size > most) throw new Error(_("A file has at most {size} KB.", { size: most / 1024 }));
  const bytes = new Uint8Array(await file.arrayBuffer());
  return { base64: btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")) };
}
