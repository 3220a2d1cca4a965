// The address's fragment picks the screen: #game=ID, with &token=T in a watch link. A browser
// sends no fragment to any server, so the token stays out of logs.

import { connection } from "./api/graphql.js";
import { h, redraw, show } from "./ui/dom.js";
import { explanation } from "./ui/explain.js";
import { onKey } from "./ui/keys.js";
import { _ } from "./ui/language.js";
import { Lobby } from "./ui/lobby.js";
import { dropStrayPresses } from "./ui/presses.js";
import { Table } from "./ui/table.js";

let screen;

function route() {
  const address = new URLSearchParams(location.hash.slice(1));
  screen?.close();
  screen = address.has("game") ? new Table(address.get("game"), address.get("token")) : new Lobby();
  scrollTo(0, 0);
  redraw();
}

const offline = () =>
  h("p.offline", { role: "alert" }, _("Connection lost. Trying again: no move will be lost."));

route();
show(() => [connection.lost && offline(), screen.draw(), explanation()]);
connection.onchange = redraw;
addEventListener("hashchange", route);
dropStrayPresses();
addEventListener("keydown", onKey);
