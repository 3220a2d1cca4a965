// What the lobby and the table share: one request at a time, its refusal, and a dialog.

import { LonehandError } from "../sdk/index.js";
import { addressOf } from "./address.js";
import { h, redraw } from "./dom.js";
import { icon } from "./icons.js";
import { _ } from "./language.js";

/** The SDK's own messages are for programmers, and in English. */
const UNANSWERED = {
  UNAVAILABLE: _("The service did not answer. Try again."),
  TOO_LARGE: _("That is too large to send."),
  INVALID_INPUT: _("That is not a code or a token."),
};

export const MOVED_ON = _("The game had moved on somewhere else. This is how it stands now.");

function messageOf(error) {
  if (error.code === "VERSION_CONFLICT") return MOVED_ON;
  if (error.requestId) return error.message;
  return UNANSWERED[error.code] ?? _("Something went wrong. Try again.");
}

export class Screen {
  busy = false;
  refusal = null;
  dialog = null;

  /** Change some fields, and show it. */
  set(fields) {
    Object.assign(this, fields);
    redraw();
  }

  /** Do some work, showing why if it is refused. A second click meanwhile does nothing. */
  async attempt(work) {
    if (this.busy) return;
    this.set({ busy: true, refusal: null });
    try {
      return await work();
    } catch (error) {
      this.complain(error);
    } finally {
      this.set({ busy: false });
    }
  }

  /** Make a game, and go to it. */
  enter(making) {
    this.attempt(async () => location.assign(addressOf({ game: (await making()).id })));
  }

  complain(error) {
    if (!(error instanceof LonehandError)) reportError(error);
    this.set({ refusal: { ...error, message: messageOf(error) } });
  }

  /** `body` describes the dialog's content, at each redraw. */
  ask(title, body, close = () => this.set({ dialog: null, refusal: null })) {
    this.set({ dialog: { title, body, close }, refusal: null });
  }

  confirm(question, answer, work) {
    const agree = () => {
      this.set({ dialog: null });
      work();
    };
    this.ask(question, () =>
      h(
        "div.buttons",
        h("button", { autofocus: true, onclick: this.dialog.close }, _("Cancel")),
        h("button.danger", { onclick: agree }, answer),
      ),
    );
  }

  close() {}

  overlays() {
    const closer = (onclick) =>
      h("button.quiet", { "aria-label": _("Close"), onclick }, icon("close"));
    const dismiss = () => this.set({ refusal: null });
    const refusal =
      this.refusal &&
      h("div.refusal", { role: "alert" }, h("p", this.refusal.message), closer(dismiss));
    if (!this.dialog) return refusal;
    const { title, body, close } = this.dialog;
    return h(
      "dialog",
      {
        key: title,
        "aria-label": title,
        afterDraw: (dialog) => dialog.open || dialog.showModal(),
        // A file input that is cancelled sends the same event.
        oncancel: (event) => event.target === event.currentTarget && close(),
      },
      h("header", h("h2", title), closer(close)),
      refusal,
      body(),
    );
  }
}
