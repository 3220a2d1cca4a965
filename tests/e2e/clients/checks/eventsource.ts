import assert from "node:assert/strict";
import { test, type TestContext } from "node:test";
import { EventSource, type FetchLike } from "eventsource";
import { ALLOWED, STRANGER, eventually, newGame, newLine } from "./service.js";

/** Fetches as a page would. Node has no CORS, so a browser's part in it is played here. */
function fromPage(origin: string): FetchLike {
  return async (address, init) => {
    const unsafe = Object.keys(init.headers).filter((name) => name !== "Accept");
    if (unsafe.length) {
      const headers = {
        origin,
        "Access-Control-Request-Method": "GET",
        "Access-Control-Request-Headers": unsafe.join(),
      };
      const preflight = await fetch(address, { method: "OPTIONS", headers });
      if (!preflight.ok) throw new TypeError("Blocked by CORS");
    }
    const reply = await fetch(address, { ...init, headers: { ...init.headers, origin } });
    if (reply.headers.get("Access-Control-Allow-Origin") === origin) return reply;
    throw new TypeError("Blocked by CORS");
  };
}

async function watch(t: TestContext, origin?: string) {
  const [game, line] = [await newGame(), await newLine(t)];
  const query = new URLSearchParams({ token: await game.share(), after: "0", game: "true" });
  const address = `http://${line.host}/v1/games/${game.id}/stream?${query}`;
  const source = new EventSource(address, { fetch: origin ? fromPage(origin) : fetch });
  t.after(() => source.close());
  const versions: number[] = [];
  const errors: (string | undefined)[] = [];
  source.onmessage = (message) => versions.push(JSON.parse(message.data).game.version);
  source.onerror = (error) => errors.push(error.message);
  await eventually(() => source.readyState === EventSource.OPEN || errors.length);
  return { game, line, source, versions, errors };
}

for (const origin of [undefined, ...ALLOWED]) {
  test(`a watcher from ${origin ?? "no page"} gets each entry once across a drop`, async (t) => {
    const { game, line, versions } = await watch(t, origin);
    await game.play(2);
    await eventually(() => versions.includes(2));

    await line.whileCut(() => game.play(3));
    await eventually(() => versions.includes(5));
    await game.play(1);
    await eventually(() => versions.includes(6));

    assert.deepEqual(versions, [1, 2, 3, 4, 5, 6]);
  });
}

test("a watcher that drops before its first entry misses none", async (t) => {
  const { game, line, versions } = await watch(t);

  await line.whileCut(() => game.play(2));
  await eventually(() => versions.includes(2));

  assert.deepEqual(versions, [1, 2]);
});

test("a watcher whose share is revoked is told why, and stops trying", async (t) => {
  const { game, source } = await watch(t);
  const codes: string[] = [];
  source.addEventListener("end", (message) => codes.push(JSON.parse(message.data).code));

  await game.revokeShares();
  await eventually(() => source.readyState === EventSource.CLOSED);

  assert.deepEqual(codes, ["UNAUTHENTICATED"]);
});

test("a page of an origin that is not allowed cannot read the stream", async (t) => {
  const { errors } = await watch(t, STRANGER);

  assert.match(errors[0]!, /Blocked by CORS/);
});
