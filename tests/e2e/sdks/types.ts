// What the types must accept and refuse. It is compiled, and never run.

import {
  Client,
  RollsNeeded,
  type Events,
  type Game,
  type OnRoll,
  type Update,
} from "lonehand-sdk";
import type { core, heroquest, hinterlands } from "lonehand-sdk/models";

const client = new Client(new URL("http://localhost"), { storage: localStorage, WebSocket, fetch });
const game = await client.game("id");
await game.act(game.choices[0]!);
if (game.ruleset === "heroquest") game.view satisfies heroquest.View;
// @ts-expect-error: it may be any ruleset's.
game.view satisfies hinterlands.View;

const town: Game<hinterlands.Types> = await client.hinterlands.create({ dice: "OWN" });
for (const event of await town.act({ type: "build", card: "church" })) {
  if (event.type === "HeroRecruited") event.hero satisfies string;
  event.importance satisfies number;
  // @ts-expect-error: only some events have it.
  void event.hero;
  // @ts-expect-error: that is an event of HeroQuest.
  if (event.type === "MonsterSlain") break;
}
for await (const update of town.watch()) update.game.view.fame satisfies number;
for await (const update of town.watch()) update satisfies Update<hinterlands.Types>;
const onRoll: OnRoll = (pause) => [pause.dice.count];
(await town.act("endTurn", { onRoll })) satisfies Events<hinterlands.Types>;
(await town.catalogue()) satisfies hinterlands.Catalogue;
(await client.heroquest.duel({ hero: "elf", monster: "orc" })).heroDies satisfies core.Probability;

// @ts-expect-error: that is an action of HeroQuest.
await town.act({ type: "rollMovement" });
// @ts-expect-error: it needs a card.
await town.act({ type: "build" });
// @ts-expect-error: there is no such option.
await client.hinterlands.create({ setup: { rooms: 4 } });
// @ts-expect-error: there is no such mode.
await client.hinterlands.create({ mode: "EASY" });
// @ts-expect-error: a newer service may have another mode.
town.mode satisfies "CASUAL" | "STRICT";

await town.act("endTurn").catch((error: unknown) => {
  if (error instanceof RollsNeeded) return error.resume([error.dice.count, null]);
});

type Diver = core.Types & { view: { coins: number } };
(await client.ruleset<Diver>("pearl-diver").create()).view.coins satisfies number;
await (await client.ruleset("pearl-diver").create()).act({ type: "descend" });
