// The parts of the SDK that the Python one lacks, against the service at LONEHAND_URL.

import assert from "node:assert/strict";
import { EventEmitter, once } from "node:events";
import { test } from "node:test";
import { Client, IllegalAction, InvalidInput, RateLimited, Unavailable } from "lonehand-sdk";
import WebSocket from "ws";

/** A client whose traffic is on record, and can be meddled with. */
function watched(t, options) {
  const wire = Object.assign(new EventEmitter(), { sockets: [], sent: [], fetched: [] });
  class Socket extends WebSocket {
    constructor(url, protocol) {
      super(wire.blocked ? url.replace("graphql", "blocked") : url, protocol);
      wire.sockets.push(this);
      this.once("message", () => setImmediate(() => wire.emit("ready")));
    }

    send(text) {
      const message = JSON.parse(text);
      if (message.type === "subscribe") {
        wire.sent.push(message.payload);
        wire.meddle?.(message.payload);
      }
      if (!wire.silent) super.send(JSON.stringify(message));
    }
  }
  async function recorded(url, init) {
    wire.fetched.push(url);
    return (await wire.answer?.(url)) ?? fetch(url, init);
  }
  const given = { WebSocket: Socket, fetch: recorded, ...options };
  const client = new Client(process.env.LONEHAND_URL, given);
  t.after(() => client.close());
  return { client, wire };
}

/** A game whose first move has opened the socket. */
async function underWay({ client, wire }, ruleset = "hinterlands") {
  const game = await client.ruleset(ruleset).create({ seed: "tuesday" });
  await Promise.all([once(wire, "ready"), game.act(game.choices[0])]);
  wire.fetched.length = 0;
  return game;
}

function memory() {
  const items = new Map();
  return {
    items,
    getItem: async (name) => items.get(name) ?? null,
    setItem: async (name, value) => items.set(name, value),
    removeItem: async (name) => items.delete(name),
  };
}

const unplug = () => Promise.reject(new TypeError("Unplugged"));

for (const ruleset of ["hinterlands", "heroquest", "solo-heroes"]) {
  test(`${ruleset} is the same over the socket as by REST`, async (t) => {
    const { client, wire } = watched(t);
    const fast = await underWay({ client, wire }, ruleset);
    const other = watched(t, { token: client.token, WebSocket: null });
    const slow = await other.client.game(fast.id);
    const [bySocket, byStream] = [fast.watch(), slow.watch()];
    while (fast.active && fast.version < 30) {
      const choices = fast.choices.filter((choice) => !choice.concedes);
      const events = await fast.act(choices[(7 * fast.version) % choices.length].action);
      const answered = { ...fast };
      const { value: update } = await byStream.next();
      assert.deepEqual([answered, [...events]], [update.game, update.events]);
      assert.deepEqual((await bySocket.next()).value, update);
    }
    assert.deepEqual(wire.fetched, []);
    assert.ok(wire.sent.filter((payload) => payload.query).length <= 1, "its text goes once");
  });
}

test("a service that lacks a selected field is played and watched by REST", async (t) => {
  const { client, wire } = watched(t);
  const game = await underWay({ client, wire });
  wire.meddle = (payload) => {
    payload.variables = {};
    Object.assign(payload, { query: "{ newer }", operationName: null, extensions: null });
    wire.meddle = null;
  };
  const refuseOnce = wire.meddle;
  await game.act(game.choices[0]);
  await game.undo();
  assert.deepEqual([game.version, wire.sent.length], [3, 1]);
  wire.meddle = refuseOnce;
  const { value: update } = await game.watch({ after: 2 }).next();
  assert.deepEqual([update.restoredVersion, update.game], [1, { ...game }]);
});

test("where sockets are blocked, moves and watches go by HTTP", async (t) => {
  const { client, wire } = watched(t, { onConnection: assert.fail });
  wire.blocked = true;
  const game = await client.hinterlands.create();
  const updates = game.watch();
  await game.act("resign");
  assert.equal((await updates.next()).value.game.status, "ENDED");
});

test("a watch goes on by HTTP when the network begins to block sockets", async (t) => {
  const { client, wire } = watched(t);
  const game = await underWay({ client, wire });
  const updates = game.watch({ after: 0, signal: AbortSignal.timeout(20_000) });
  await updates.next();
  wire.blocked = true;
  wire.sockets[0].terminate();
  await game.act("resign");
  assert.equal((await updates.next()).value?.version, 2);
});

test("a socket that cannot even be made fails neither a move nor a watch", async (t) => {
  function Forbidden() {
    throw new DOMException("The operation is insecure.", "SecurityError");
  }
  const game = await watched(t, { WebSocket: Forbidden }).client.hinterlands.create();
  const updates = game.watch();
  await game.act("resign");
  assert.equal((await updates.next()).value.version, 1);
});

test("what a full socket cannot take goes by HTTP", async (t) => {
  const { client, wire } = watched(t);
  const game = await underWay({ client, wire });
  const watches = Array.from({ length: 101 }, () => game.watch({ after: 0 }));
  await Promise.all(watches.map((watch) => watch.next()));
  await game.act("resign");
  assert.equal((await watches[100].next()).value.version, 2);
});

test("a refresh that a move overtakes does not turn the game back", async (t) => {
  const { client, wire } = watched(t, { WebSocket: null });
  const game = await client.hinterlands.create();
  const stale = JSON.stringify(game);
  wire.answer = async () => {
    wire.answer = null;
    await game.act("resign");
    return new Response(stale);
  };
  await game.refresh();
  assert.equal(game.version, 1);
  wire.answer = () => new Response(stale);
  await game.refresh();
  assert.equal(game.version, 0, "as after a log has lost its end");
});

test("a move on a socket that has gone silent is sent again by HTTP", async (t) => {
  const { client, wire } = watched(t, { timeout: 20 });
  const game = await underWay({ client, wire });
  t.mock.timers.enable({ apis: ["setTimeout"] });
  wire.silent = true;
  wire.meddle = () => setImmediate(() => (t.mock.timers.tick(20_000), t.mock.timers.reset()));
  await game.act("resign");
  assert.deepEqual([game.version, wire.fetched.length], [2, 1]);
});

test("a watch notices a silent socket, and says when it is lost and back", async (t) => {
  t.mock.timers.enable({ apis: ["setInterval"] });
  const told = [];
  const { client, wire } = watched(t, { onConnection: (connected) => told.push(connected) });
  const game = await underWay({ client, wire });
  wire.silent = true;
  const next = game.watch({ after: 0 }).next();
  await new Promise(setImmediate);
  t.mock.timers.tick(30_000);
  wire.silent = false;
  assert.deepEqual([(await next).value.version, wire.sockets.length], [1, 2]);
  assert.deepEqual([told, client.connected], [[false, true], true]);
});

test("a socket that is left idle closes, so that a program can end", async (t) => {
  t.mock.timers.enable({ apis: ["setInterval"] });
  const { client, wire } = watched(t);
  await underWay({ client, wire });
  const [socket] = wire.sockets;
  for (let pulses = 0; pulses < 4; pulses++) {
    t.mock.timers.tick(15_000);
    await once(socket, "message");
  }
  t.mock.timers.tick(15_000);
  assert.equal(socket.readyState, WebSocket.CLOSING);
});

test("a signal ends one watch, and close ends those of a client's shares too", async (t) => {
  for (const options of [{}, { WebSocket: null }]) {
    const { client } = watched(t, options);
    const game = await client.hinterlands.create();
    const shared = await client.withToken((await game.share()).token).game(game.id);
    const stop = new AbortController();
    const watches = [game.watch({ after: -1, signal: stop.signal }), shared.watch({ after: -1 })];
    await Promise.all(watches.map((watch) => watch.next()));
    const [first, second] = watches.map((watch) => watch.next());
    stop.abort();
    assert.ok((await first).done);
    client.close();
    assert.ok((await second).done);
  }
});

test("a move stays in storage until it is answered, and names its version", async (t) => {
  const storage = memory();
  const { client, wire } = watched(t, { storage, retries: 0, WebSocket: null });
  const game = await client.hinterlands.create({ seed: "tuesday" });
  await assert.rejects(game.act("fly"), IllegalAction);
  assert.equal(storage.items.size, 0);

  wire.answer = unplug;
  await assert.rejects(game.act("resign", { expectedVersion: null }), Unavailable);
  assert.equal(JSON.parse([...storage.items.values()])[0].body.expectedVersion, 0);
  for (const status of [429, 404]) {
    wire.answer = () => new Response("", { status });
    await assert.rejects(game.resend());
  }
  wire.answer = null;
  assert.equal((await game.resend())[0].type, "GameEnded");
  assert.deepEqual([game.version, storage.items.size], [1, 0]);
});

test("moves made at once are all kept, and all sent again", async (t) => {
  const storage = memory();
  const { client, wire } = watched(t, { storage, retries: 0, WebSocket: null });
  const game = await client.hinterlands.create();
  wire.answer = unplug;
  await Promise.allSettled([game.act("fly"), game.act("resign")]);
  wire.answer = null;
  await assert.rejects(game.resend(), IllegalAction);
  assert.deepEqual([game.active, storage.items.size], [false, 0]);
});

test("a watch ends if the log no longer holds what it saw", async (t) => {
  for (const options of [{}, { WebSocket: null }]) {
    const game = await watched(t, options).client.hinterlands.create();
    await game.act("resign");
    Object.assign(game, { version: 0, updatedAt: "2020-01-01T00:00:00Z" });
    await assert.rejects(game.watch().next(), { code: "VERSION_CONFLICT" });
  }
});

test("storage that is full or holds nonsense does not stop the game", async (t) => {
  for (const stored of ["{", "7", "[null]", '[{"key": "k"}]']) {
    const storage = { getItem: () => stored, setItem: unplug, removeItem: unplug };
    const game = await watched(t, { storage }).client.hinterlands.create();
    assert.deepEqual(await game.resend(), []);
    assert.ok(await game.act("resign"));
  }
});

test("a proxy's reply is read with care", async (t) => {
  const { client, wire } = watched(t, { retries: 0 });
  const failure = (status, headers, body = "<html>") => {
    wire.answer = () => new Response(body, { status, headers });
    return client.rulesets().then(assert.fail, (error) => error);
  };
  assert.ok((await failure(502, {}, '{"code": "GATEWAY"}')) instanceof Unavailable);
  assert.ok((await failure(200)) instanceof Unavailable, "a hotel's sign-in page");
  assert.match((await failure(308, { location: "/there" })).message, /redirects to \/there/);
  const waits = [];
  for (const header of ["7", "Sun, 06 Nov 1994 08:49:37 GMT", "soon"]) {
    const error = await failure(429, { "retry-after": header });
    waits.push(error instanceof RateLimited && error.retryAfter);
  }
  assert.deepEqual(waits, [7, 0, null]);
});

test("a rate limit after a lost reply leaves the outcome unknown", async (t) => {
  const { client, wire } = watched(t, { retries: 1 });
  const game = await client.hinterlands.create();
  const answers = [unplug, () => new Response("", { status: 429 })];
  wire.answer = () => answers.shift()();
  await assert.rejects(game.act("resign"), Unavailable);
});

test("requests made at once make one player", async (t) => {
  const { client } = watched(t);
  const [one, other] = await Promise.all([client.me(), client.me()]);
  assert.equal(one.id, other.id);
});

test("a log and a list of games are read across pages", async (t) => {
  const { client, wire } = watched(t, { WebSocket: null });
  const game = await client.hinterlands.create();
  await game.act("resign");
  await game.undo();
  await game.fork();
  const single = (url) => `${url.replace(/&limit=\d+/, "")}${url.includes("?") ? "&" : "?"}limit=1`;
  wire.answer = (url) =>
    fetch(single(url), { headers: { authorization: `Bearer ${client.token}` } });
  const all = async (items, versions = []) => {
    for await (const item of items) versions.push(item.version);
    return versions;
  };
  assert.deepEqual(await all(game.log()), [0, 1, 2]);
  assert.deepEqual(await all(game.log({ after: -1, limit: 2 })), [0, 1]);
  assert.deepEqual(await all(client.games()), [2, 2]);
});

test("games are imported from texts, and a broken file is named", async (t) => {
  const { client } = watched(t);
  const game = await client.hinterlands.create();
  const zip = await client.exportGames();
  await assert.rejects(client.importGames(zip.subarray(0, -30)), /not a whole ZIP/);
  const texts = { "games/a.json": "{}", "games/b.json": await game.export(), "player.json": "" };
  await assert.rejects(client.importGames(texts), (error) => {
    return error instanceof InvalidInput && /^games\/a.json was left out.*$/.test(error.message);
  });
  const { games } = await client.graphql("{ games { nodes { id } } }");
  assert.equal(games.nodes.length, 2);
});
