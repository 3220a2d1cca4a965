// One player on several devices: showing a code here, and entering one from elsewhere.

import { h } from "./dom.js";
import { form } from "./form.js";
import { _, language } from "./language.js";
import { link } from "./links.js";
import { playAs, player, service } from "./players.js";

const TIME = new Intl.DateTimeFormat(language, { timeStyle: "short" });
const CODE = /^([\s-]*[a-z0-9]){12}[\s-]*$/i;

export async function askAboutDevices(lobby) {
  // A service that needs an API key makes no player here, and its operator hands out tokens.
  const client = await player().catch(() => null);
  const offer = () => lobby.attempt(() => showCode(lobby, client));
  lobby.ask(_("Your devices"), () => [
    h("p", _("There is no account. Your games belong to a token that this browser keeps.")),
    h(
      "div.list",
      client && h("button", { onclick: offer }, _("Link another device to these games")),
      h("button", { onclick: () => askForCode(lobby) }, _("Enter a code from another device")),
      client &&
        h(
          "details",
          h("summary", _("Show my token")),
          h("p.aside", _("Whoever has this token has your games, so keep it to yourself.")),
          h("code", client.token),
        ),
    ),
  ]);
}

async function showCode(lobby, client) {
  const { code, expiresAt } = await client.createCode();
  const time = TIME.format(new Date(expiresAt));
  lobby.ask(_("Link another device"), () => [
    h(
      "p",
      _("Scan this on the other device, or enter the code there. It works once, until {time}.", {
        time,
      }),
    ),
    h("code.device-code", code),
    link({ code }),
  ]);
}

/** A code that came in a link is filled in, and still waits for a yes. */
export function askForCode(lobby, given = "") {
  const take = () =>
    lobby.attempt(async () => {
      const { token } = CODE.test(given) ? await service.signIn({ code: given }) : { token: given };
      await playAs(token.trim());
      await lobby.list();
      lobby.set({ dialog: null });
    });
  lobby.ask(_("Link this device"), () =>
    form(
      take,
      _("Link this device"),
      h(
        "label.field",
        h("span", _("Code or token")),
        h("input", {
          name: "code",
          required: true,
          autofocus: true,
          autocomplete: "off",
          autocapitalize: "off",
          spellcheck: "false",
          value: given,
          oninput: ({ target }) => (given = target.value),
        }),
        h(
          "small",
          _(
            "Use only your own. New games will belong to that player, and the games that are here now stay here.",
          ),
        ),
      ),
    ),
  );
}
