import assert from "node:assert/strict";
import { test } from "node:test";
import { newGame, newPlayer } from "./service.js";

test("typed actions and events are as the generated types say", async () => {
  const player = await newPlayer();
  const { id } = await newGame("tuesday", player);
  const [path, params] = ["/v1/games/{id}/actions", { path: { id } }] as const;

  const { error } = await player.api.POST(path, {
    params,
    // @ts-expect-error: the types refuse an action that lacks its hero, as the service does.
    body: { action: { type: "chooseLeader" } },
  });
  const body = { action: { type: "chooseLeader", hero: "warrior" } } as const;
  const { data } = await player.api.POST(path, { params, body });

  assert.equal(error?.code, "INVALID_INPUT");
  const chosen: string[] = data!.events.flatMap((e) => (e.type === "FounderChosen" ? e.hero : []));
  assert.deepEqual(chosen, ["warrior"]);
});
