import { addressOf, here } from "./ui/address.js";
import { h, redraw, show } from "./ui/dom.js";
import { explanation } from "./ui/explain.js";
import { onKey } from "./ui/keys.js";
import { _ } from "./ui/language.js";
import { Lobby } from "./ui/lobby.js";
import { accept, service } from "./ui/players.js";
import { dropStrayPresses } from "./ui/presses.js";
import { Table } from "./ui/table.js";

let screen;

function route() {
  const { token, code, ...address } = here();
  if (token && address.game) address.guest = accept(address.game, token);
  // A secret is not left in the address bar, to be read from the screen or passed on.
  if (token || code) history.replaceState(null, "", addressOf(address));
  screen?.close();
  screen = address.game ? new Table(address) : new Lobby(code);
  scrollTo(0, 0);
  redraw();
}

const offline = () =>
  h("p.offline", { role: "alert" }, _("Connection lost. Trying again: no move will be lost."));

route();
show(() => [!service.connected && offline(), screen.draw(), explanation()]);
dropStrayPresses();
addEventListener("hashchange", route);
addEventListener("keydown", onKey);
