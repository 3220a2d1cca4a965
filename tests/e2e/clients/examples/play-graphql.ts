// Plays Heroes of the Hinterlands to its end by following hints, over GraphQL.
// The operations are in play.graphql, and @graphql-codegen gives them their types.

import type { TypedDocumentNode } from "@graphql-typed-document-node/core";
import { print } from "graphql";
import { AdviseDocument, JoinDocument, MoveDocument, StartDocument } from "../generated/graphql.js";

const url = process.env.LONEHAND_URL ?? "http://localhost:8000";
const headers = new Headers({ "Content-Type": "application/json" });

async function send<Data, Variables>(
  operation: TypedDocumentNode<Data, Variables>,
  variables: Variables,
): Promise<Data> {
  const body = JSON.stringify({ query: print(operation), variables });
  const reply = await fetch(`${url}/graphql`, { method: "POST", headers, body });
  const { data, errors } = await reply.json();
  if (errors) throw new Error(errors[0].message);
  return data;
}

const { createPlayer: player } = await send(JoinDocument, {});
if (!player?.token) throw new Error(player?.error?.message);
headers.set("Authorization", `Bearer ${player.token}`);

const { createGame: created } = await send(StartDocument, { seed: "tuesday" });
if (!created?.game) throw new Error(created?.error?.message);
let game = created.game;

while (game.status === "ACTIVE") {
  const { id, version } = game;
  const { hint } = await send(AdviseDocument, { id });
  const { act } = await send(MoveDocument, { id, version, choice: hint!.choice });
  if (!act?.game) throw new Error(act?.error?.message);
  for (const event of act.events) console.log(event.text);
  game = act.game;
}

if (game.view.__typename === "HinterlandsView") {
  console.log(`${game.status} on turn ${game.view.turn}, with ${game.view.fame} fame.`);
}
