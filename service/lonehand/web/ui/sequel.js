// A guest's phone or a shared screen finds the quest that the owner starts next.

import { addressOf } from "./address.js";

const ASK_EVERY_MS = 3000;

/** Keep `table.sequel` up to date while the game is over. Gives a function that stops it. */
export function watchForSequel(table) {
  const { game } = table;
  let asking = false;
  async function ask() {
    if (asking || game.active || table.sequel || document.hidden) return;
    asking = true;
    // If the invitation has been revoked or the game deleted, the game's own watch says so.
    const games = await game.campaign().catch(() => []);
    asking = false;
    const next = games.findLast(({ continues }) => continues === game.id);
    if (!next) return;
    table.set({ sequel: addressOf({ ...table.address, game: next.id }) });
    if (table.isShared) location.assign(table.sequel);
  }
  const timer = setInterval(ask, ASK_EVERY_MS);
  ask();
  return () => clearInterval(timer);
}
