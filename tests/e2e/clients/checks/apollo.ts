import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { ApolloClient, HttpLink, InMemoryCache, gql } from "@apollo/client";
import { PersistedQueryLink } from "@apollo/client/link/persisted-queries";
import { newGame, newPlayer, url } from "./service.js";

const possibleTypes = JSON.parse(readFileSync("../../../schema/possible-types.json", "utf8"));

const FIELDS = `
  version
  choices { key label }
  view {
    ... on HinterlandsView { turn fame territories { key land standing } townHeroes { key items } }
  }`;
const GAME = gql`query Game($id: ID!) { game(id: $id) { id ${FIELDS} } }`;
const PAST = gql`query Past($id: ID!, $version: Int!) {
  position(gameId: $id, version: $version) { ${FIELDS} }
}`;
const ACT = gql`mutation Act($id: ID!, $choice: String!) {
  act(gameId: $id, choice: $choice) { game { id ${FIELDS} } }
}`;

/** The fields above, from either API's shape of a game. */
function essence({ version, choices, view }: any) {
  return {
    version,
    choices: choices.map(({ key, label }: any) => [key, label]),
    standing: [view.turn, view.fame],
    territories: view.territories.map(({ key, land, standing }: any) => [key, land, standing]),
    heroes: view.townHeroes.map(({ key, items }: any) => [key, items]),
  };
}

test("the cache holds two games and a past position apart", async () => {
  const player = await newPlayer();
  const [one, other] = [await newGame("one", player), await newGame("other", player)];
  await one.play(12);
  await other.play(12);
  const headers = { authorization: player.authorization };
  const link = new HttpLink({ uri: `${url}/graphql`, headers });
  const apollo = new ApolloClient({ link, cache: new InMemoryCache({ possibleTypes }) });
  const reads = [
    { query: GAME, variables: { id: one.id } },
    { query: GAME, variables: { id: other.id } },
    { query: PAST, variables: { id: one.id, version: 2 } },
  ];
  const cached = () =>
    reads.map((read) => apollo.readQuery<any>(read)).map((d) => essence(d.game ?? d.position));
  const truth = async () => [await one.read(), await other.read(), await one.read(2)].map(essence);

  for (const read of reads) await apollo.query<any, any>(read);

  assert.equal(new Set(cached().map((game) => JSON.stringify(game))).size, 3);
  assert.deepEqual(cached(), await truth());

  await apollo.mutate({ mutation: ACT, variables: { id: one.id, choice: await one.hint() } });

  assert.deepEqual(
    cached().map((game) => game.version),
    [13, 12, 2],
  );
  assert.deepEqual(cached(), await truth());
});

test("a fragment on an interface keeps its fields only with possibleTypes", async () => {
  const player = await newPlayer();
  const game = await newGame("fragments", player);
  await game.play(3);
  const query = gql`
    query Log($id: ID!) {
      log(gameId: $id) {
        nodes {
          events {
            ...Told
          }
        }
      }
    }
    fragment Told on Event {
      text
    }
  `;
  const texts = async (cache: InMemoryCache) => {
    const headers = { authorization: player.authorization };
    const apollo = new ApolloClient({
      link: new HttpLink({ uri: `${url}/graphql`, headers }),
      cache,
    });
    const { data } = await apollo.query<any, any>({ query, variables: { id: game.id } });
    const events = data.log.nodes.flatMap((entry: any) => entry.events);
    return [...new Set(events.map((event: any) => typeof event.text))];
  };

  assert.deepEqual(await texts(new InMemoryCache({ possibleTypes })), ["string"]);
  assert.deepEqual(await texts(new InMemoryCache()), ["undefined"]);
});

test("a persisted query is sent in full once, and then by its hash", async () => {
  const player = await newPlayer();
  const game = await newGame("persisted", player);
  const sent: boolean[] = [];
  const http = new HttpLink({
    uri: `${url}/graphql`,
    headers: { authorization: player.authorization },
    fetch: (uri, options) => {
      sent.push("query" in JSON.parse(String(options?.body)));
      return fetch(uri, options);
    },
  });
  const sha256 = (query: string) => createHash("sha256").update(query).digest("hex");
  const link = new PersistedQueryLink({ sha256 }).concat(http);
  const apollo = new ApolloClient({ link, cache: new InMemoryCache({ possibleTypes }) });
  const query = gql`query G${game.id}($id: ID!) { game(id: $id) { id version } }`;

  for (const version of [0, 1]) {
    const read = { query, variables: { id: game.id }, fetchPolicy: "network-only" as const };
    assert.equal((await apollo.query<any, any>(read)).data.game.version, version);
    await game.play(1);
  }

  assert.deepEqual(sent, [false, true, false]);
});
