// What the lobby and the table share: one request at a time, its refusal, and a dialog.

import { Refusal } from "../api/graphql.js";
import { h, redraw } from "./dom.js";
import { icon } from "./icons.js";
import { _ } from "./language.js";

export const addressOf = (game) => `#${new URLSearchParams({ game })}`;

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
      await work();
    } catch (error) {
      this.complain(error);
    } finally {
      this.set({ busy: false });
    }
  }

  /** Make a game, and go to it. */
  enter(making) {
    this.attempt(async () => location.assign(addressOf(await making())));
  }

  complain(error) {
    if (!(error instanceof Refusal)) reportError(error);
    this.set({ refusal: error });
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
        oncancel: close,
      },
      h("header", h("h2", title), closer(close)),
      refusal,
      body(),
    );
  }
}
