import assert from "node:assert/strict";
import { test, type TestContext } from "node:test";
import { setTimeout } from "node:timers/promises";
import type { FormattedExecutionResult } from "graphql";
import { createClient } from "graphql-ws";
import WebSocket from "ws";
import { ALLOWED, STRANGER, eventually, newGame, newLine } from "./service.js";

const query = `subscription ($id: ID!, $after: Int) {
  gameUpdates(id: $id, after: $after) { version events { text } game { version } }
}`;
type Data = { gameUpdates: { version: number; game: { version: number } } };

async function watch(t: TestContext, id: string, authorization: string, origin?: string) {
  const line = await newLine(t);
  const client = createClient({
    url: `ws://${line.host}/graphql`,
    connectionParams: { authorization },
    shouldRetry: () => origin !== STRANGER,
    retryAttempts: 1000,
    retryWait: () => setTimeout(50),
    webSocketImpl: class extends WebSocket {
      constructor(address: string, protocol: string) {
        super(address, protocol, { origin });
      }
    },
  });
  const versions: number[] = [];
  const errors: any[] = [];
  // After a drop the client sends this same object again, so moving its cursor is all it takes.
  const variables = { id, after: -1 };
  const stop = client.subscribe<Data>(
    { query, variables },
    {
      next({ data, errors: found = [] }: FormattedExecutionResult<Data, unknown>) {
        errors.push(...found);
        if (!data) return;
        variables.after = data.gameUpdates.version;
        versions.push(data.gameUpdates.game.version);
      },
      error: (error) => errors.push(...[error].flat()),
      complete() {},
    },
  );
  t.after(stop);
  return { line, versions, errors };
}

for (const origin of [undefined, ...ALLOWED]) {
  test(`a watcher from ${origin ?? "no page"} gets each entry once across a drop`, async (t) => {
    const game = await newGame();
    const { line, versions, errors } = await watch(t, game.id, game.authorization, origin);
    await eventually(() => versions.includes(0));
    await game.play(2);
    await eventually(() => versions.includes(2));

    await line.whileCut(() => game.play(3));
    await eventually(() => versions.includes(5));
    await game.play(1);
    await eventually(() => versions.includes(6));

    assert.deepEqual(versions, [0, 1, 2, 3, 4, 5, 6]);
    assert.deepEqual(errors, []);
  });
}

test("a watcher whose share is revoked is told why", async (t) => {
  const game = await newGame();
  const { versions, errors } = await watch(t, game.id, `Bearer ${await game.share()}`);
  await eventually(() => versions.includes(0));

  await game.revokeShares();
  await eventually(() => errors.length);

  assert.equal(errors[0].extensions.code, "UNAUTHENTICATED");
});

test("a page of an origin that is not allowed gets no socket", async (t) => {
  const game = await newGame();
  const { versions, errors } = await watch(t, game.id, game.authorization, STRANGER);
  await eventually(() => errors.length);

  assert.match(errors[0].message, /403/);
  assert.deepEqual(versions, []);
});
