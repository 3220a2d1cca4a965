// The board of a ruleset that has no module of its own: the service's picture of it, in text.

import { h, redraw } from "../ui/dom.js";

export const emblems = ["cards", "die", "flag"];

// By position, and by game the latest to arrive, which stands in while the next is fetched.
const pictures = new WeakMap();

export function draw(table) {
  const { game, shown } = table;
  if (!pictures.has(shown)) {
    pictures.set(shown, pictures.get(game));
    game
      .picture(shown.version)
      .then((text) => pictures.set(shown, text).set(game, text))
      .then(redraw, (error) => table.complain(error));
  }
  return h("pre.panel.picture", pictures.get(shown));
}
