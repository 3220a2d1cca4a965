// Only a browser enforces CORS, so here a real page on another origin plays and watches.

import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { once } from "node:events";
import http from "node:http";
import type { AddressInfo } from "node:net";
import { test } from "node:test";
import { chromium } from "playwright-core";
import { newGame, newLine } from "./service.js";

declare const graphqlWs: typeof import("graphql-ws");
declare const seen: { sse: number[]; ws: number[] };

test("a page on another origin acts, and both its watchers resume after a drop", async (t) => {
  const site = http.createServer((_, reply) =>
    reply.end("<!doctype html><title>Elsewhere</title>"),
  );
  await once(site.listen(0, "127.0.0.1"), "listening");
  t.after(() => site.close());
  const executablePath = execSync("command -v chromium", { encoding: "utf8" }).trim();
  const browser = await chromium.launch({ executablePath });
  t.after(() => browser.close());
  const page = await browser.newPage();
  page.setDefaultTimeout(60_000);
  await page.goto(`http://localhost:${(site.address() as AddressInfo).port}`);
  await page.addScriptTag({ path: "node_modules/graphql-ws/umd/graphql-ws.js" });
  const [game, line] = [await newGame(), await newLine(t)];
  const { id, authorization } = game;
  const given = { id, authorization, host: line.host, token: await game.share() };

  await page.evaluate(async ({ id, host, token }) => {
    Object.assign(window, { seen: { sse: [], ws: [] } });
    // With no `after` it starts from now, and must miss nothing if it drops before any entry.
    const source = new EventSource(`http://${host}/v1/games/${id}/stream?token=${token}`);
    source.onmessage = (message) => seen.sse.push(JSON.parse(message.data).version);
    await new Promise((resolve) => (source.onopen = resolve));

    const variables = { id, after: 0 };
    const query =
      "subscription($id: ID!, $after: Int) { gameUpdates(id: $id, after: $after) { version } }";
    const client = graphqlWs.createClient({
      url: `ws://${host}/graphql`,
      connectionParams: { authorization: `Bearer ${token}` },
      shouldRetry: () => true,
    });
    const next = ({ data }: any) => seen.ws.push((variables.after = data.gameUpdates.version));
    client.subscribe({ query, variables }, { next, error: console.error, complete() {} });
    await new Promise((resolve) => client.on("connected", resolve));
  }, given);
  await line.whileCut(() => game.play(2));
  await page.waitForFunction(() => seen.sse.includes(2) && seen.ws.includes(2));

  const etag = await page.evaluate(
    async ({ id, host, authorization, choice }) => {
      const game = `http://${host}/v1/games/${id}`;
      const headers = { authorization, "Content-Type": "application/json", "Idempotency-Key": "k" };
      await fetch(`${game}/actions`, { method: "POST", headers, body: JSON.stringify({ choice }) });
      return (await fetch(game, { headers: { authorization } })).headers.get("ETag");
    },
    { ...given, choice: await game.hint() },
  );
  await page.waitForFunction(() => seen.sse.includes(3) && seen.ws.includes(3));

  assert.deepEqual(await page.evaluate(() => seen), { sse: [1, 2, 3], ws: [1, 2, 3] });
  assert.ok(etag, "The page cannot read the ETag.");
});
