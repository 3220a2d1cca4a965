// Who this browser is: its anonymous players, and the games that it has been invited to.

import { Client, NotFound, Unauthenticated } from "../sdk/index.js";
import { redraw } from "./dom.js";
import { language } from "./language.js";

const TOKENS = "lonehand.tokens";
const INVITATIONS = "lonehand.invitations";
const MOST_INVITATIONS = 20;

/** It has no token. Every other client is made from it, and shares its settings. */
export const service = new Client(new URL(".", document.baseURI).href, {
  language,
  retries: Infinity,
  storage: localStorage,
  onConnection: redraw,
});

const read = (name) => JSON.parse(localStorage.getItem(name)) ?? [];
const write = (name, list) => localStorage.setItem(name, JSON.stringify(list));

/** Gives null if the token does not open what is asked for. */
const unlessShut = (asking) =>
  asking.catch((error) => {
    if (error instanceof Unauthenticated || error instanceof NotFound) return null;
    throw error;
  });

let known;

/** A client for each player whose token is here. The first is the one who starts new games. */
export function players() {
  known ??= signIn().catch((error) => {
    known = undefined;
    throw error;
  });
  return known;
}

export const player = async () => (await players())[0];

// A token is the only way to its games, so none is thrown away: one that is unknown today may be
// known tomorrow, when this address serves another data folder.
const keep = (token) => write(TOKENS, [...new Set([token, ...read(TOKENS)])]);

async function signIn() {
  const byPlayer = new Map();
  for (const token of read(TOKENS)) {
    const client = service.withToken(token);
    const me = await unlessShut(client.me());
    if (me && !byPlayer.has(me.id)) byPlayer.set(me.id, client);
  }
  if (byPlayer.size) return [...byPlayer.values()];
  const token = await service.createPlayer();
  keep(token);
  return [service.withToken(token)];
}

/** Start new games as the player who holds this token. The others' games stay listed. */
export async function playAs(token) {
  await service.withToken(token).me();
  keep(token);
  known = undefined;
}

/** Keep an invitation's token, and give a key for it that is safe in the address bar. */
export function accept(game, token) {
  const all = read(INVITATIONS);
  const before = all.find((one) => one.token === token);
  const key = before?.key ?? crypto.getRandomValues(new Uint32Array(1))[0].toString(36);
  const others = all.filter((one) => one !== before);
  write(INVITATIONS, [{ key, game, token }, ...others].slice(0, MOST_INVITATIONS));
  return key;
}

/** The games that still open to this browser as a guest, each with its invitation's key. */
export async function invitations() {
  const open = async ({ key, game, token }) => ({
    guest: key,
    game: await unlessShut(service.withToken(token).game(game)),
  });
  return (await Promise.all(read(INVITATIONS).map(open))).filter(({ game }) => game);
}

/** Open a game by an invitation's key, or else as its owner. Close the client when done. */
export async function openGame(id, guest) {
  const invitation = read(INVITATIONS).find(({ key }) => key === guest);
  let refusal;
  for (const { token } of invitation ? [invitation] : await players()) {
    const client = service.withToken(token);
    try {
      const game = await client.game(id);
      if (invitation) accept(id, token); // A seat goes on to its campaign's next game.
      return { client, game };
    } catch (error) {
      if (!(error instanceof NotFound)) throw error;
      refusal = error;
    }
  }
  throw refusal;
}
