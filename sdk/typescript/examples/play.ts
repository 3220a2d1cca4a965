// Plays each game to its end by following hints: node play.js [URL]

import { Client, type Game } from "lonehand-sdk";
import type { core } from "lonehand-sdk/models";
import WebSocket from "ws"; // Only Node.js 20 needs this.

const client = new Client(process.argv[2] ?? "http://localhost:8000", { WebSocket });

async function* play<T extends core.Types>(game: Game<T>): AsyncGenerator<T["event"]> {
  while (game.active) yield* await game.act((await game.hint()).choice);
  console.log(`${game.ruleset}: ${game.status}.`);
}

const town = await client.hinterlands.create({ seed: "tuesday", setup: { leader: "minstrel" } });
for await (const event of play(town)) {
  if (event.type === "HeroRecruited") console.log(`The ${event.hero} joins.`);
}
console.log(`The town had ${town.view.fame} fame on turn ${town.view.turn}.`);

const quest = await client.heroquest.create({
  seed: "tuesday",
  setup: { heroes: ["barbarian"], rooms: 3 },
});
for await (const event of play(quest)) {
  if (event.type === "MonsterSlain") console.log(event.text);
}
console.log(await quest.picture());

const delve = await client.soloHeroes.create({ seed: "tuesday", setup: { heroClass: "THIEF" } });
for await (const event of play(delve)) {
  if (event.type === "GameEnded") console.log(event.text);
}

client.close();
