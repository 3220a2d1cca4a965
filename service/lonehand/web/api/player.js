// The anonymous player of this browser, and what they do outside a game.

import { idempotencyKey, request } from "./graphql.js";

const STORED = "lonehand.tokens";
const ERROR = "error { code message field }";

// A token is the only way to its games, so none is thrown away: one that is unknown today may be
// known tomorrow, when this address serves another data folder.
const tokens = () => JSON.parse(localStorage.getItem(STORED)) ?? [];
const keep = (token) =>
  localStorage.setItem(STORED, JSON.stringify([...new Set([token, ...tokens()])]));
const verify = (token) => request(token, "{ games(first: 1) { nodes { id } } }");

let current;

/** The player's token. The first visit makes a player. */
export function playerToken() {
  current ??= signIn().catch((error) => {
    current = undefined;
    throw error;
  });
  return current;
}

async function signIn() {
  for (const token of tokens()) {
    try {
      await verify(token);
      return token;
    } catch (error) {
      if (error.code !== "UNAUTHENTICATED") throw error;
    }
  }
  const { token } = await request(null, `mutation { createPlayer { token ${ERROR} } }`);
  keep(token);
  return token;
}

/** Go on as the player who holds this token. */
export async function switchPlayer(token) {
  await verify(token);
  keep(token);
  current = undefined;
}

const asPlayer = async (query, variables) => request(await playerToken(), query, variables);

export const listRulesets = () =>
  request(null, "{ rulesets { id name description credit presets { name setup } } }");

export const listGames = (after) =>
  asPlayer(
    `query ($after: String) {
      games(first: 20, after: $after) {
        nodes { id ruleset name status version updatedAt outcome { score } }
        pageInfo { hasNextPage endCursor }
      }
    }`,
    { after },
  );

export async function createGame(options) {
  const { game } = await asPlayer(
    `mutation ($ruleset: String!, $name: String, $seed: String, $mode: Mode, $dice: DiceMode,
               $setup: SetupInput, $key: String) {
      createGame(ruleset: $ruleset, name: $name, seed: $seed, mode: $mode, dice: $dice,
                 setup: $setup, idempotencyKey: $key) { game { id } ${ERROR} }
    }`,
    { ...options, key: idempotencyKey() },
  );
  return game.id;
}

export async function importGame(document) {
  const { game } = await asPlayer(
    `mutation ($document: JSON, $key: String) {
      importGame(document: $document, idempotencyKey: $key) { game { id } ${ERROR} }
    }`,
    { document, key: idempotencyKey() },
  );
  return game.id;
}

export const deleteGame = (id) =>
  asPlayer(`mutation ($id: ID!) { deleteGame(id: $id) { ${ERROR} } }`, { id });
