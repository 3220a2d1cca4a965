// Plays Heroes of the Hinterlands to its end by following hints, over REST.
// openapi-typescript gives every path its types.

import createClient from "openapi-fetch";
import type { paths } from "../generated/rest.js";

const baseUrl = process.env.LONEHAND_URL ?? "http://localhost:8000";

function answer<Data>(reply: { data?: Data; error?: { message: string } }): Data {
  if (reply.data === undefined) throw new Error(reply.error?.message);
  return reply.data;
}

const { token } = answer(await createClient<paths>({ baseUrl }).POST("/v1/players"));
const api = createClient<paths>({ baseUrl, headers: { Authorization: `Bearer ${token}` } });

const wanted = { ruleset: "hinterlands", seed: "tuesday" };
let game = answer(await api.POST("/v1/games", { body: wanted }));
const params = { path: { id: game.id } };

while (game.status === "ACTIVE") {
  const { choice } = answer(await api.GET("/v1/games/{id}/hint", { params }));
  const body = { choice, expectedVersion: game.version };
  const result = answer(await api.POST("/v1/games/{id}/actions", { params, body }));
  for (const event of result.events) console.log(event.text);
  game = result.game;
}

if (game.view.ruleset === "hinterlands") {
  console.log(`${game.status} on turn ${game.view.turn}, with ${game.view.fame} fame.`);
}
