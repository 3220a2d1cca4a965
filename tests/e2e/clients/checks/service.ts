// What the checks share: a player on the service under test, and a line to it that can be cut.

import assert from "node:assert/strict";
import { once } from "node:events";
import net from "node:net";
import type { TestContext } from "node:test";
import { setTimeout } from "node:timers/promises";
import createClient from "openapi-fetch";
import type { paths } from "../generated/rest.js";

assert(process.env.LONEHAND_URL, "These checks need a service: run them with `make e2e`.");
export const url = process.env.LONEHAND_URL;

/** The origins that test_clients.py has the service allow, and one that it does not. */
export const ALLOWED = ["https://table.example", "http://localhost:5173"];
export const STRANGER = "https://stranger.example";

export async function newPlayer() {
  const { token } = (await createClient<paths>({ baseUrl: url }).POST("/v1/players")).data!;
  const authorization = `Bearer ${token}`;
  return { authorization, api: createClient<paths>({ baseUrl: url, headers: { authorization } }) };
}

export async function newGame(seed = "tuesday", player?: Awaited<ReturnType<typeof newPlayer>>) {
  const { api, authorization } = player ?? (await newPlayer());
  const { id } = (await api.POST("/v1/games", { body: { ruleset: "hinterlands", seed } })).data!;
  const params = { path: { id } };
  const hint = async () => (await api.GET("/v1/games/{id}/hint", { params })).data!.choice;
  return {
    id,
    authorization,
    hint,
    async play(moves: number) {
      for (let move = 0; move < moves; move++) {
        const body = { choice: await hint() };
        assert.ifError((await api.POST("/v1/games/{id}/actions", { params, body })).error);
      }
    },
    async read(version?: number) {
      return (await api.GET("/v1/games/{id}", { params: { ...params, query: { version } } })).data!;
    },
    async share() {
      return (await api.POST("/v1/games/{id}/shares", { params, body: {} })).data!.token!;
    },
    revokeShares: () => api.DELETE("/v1/games/{id}/shares", { params }),
  };
}

/** A relay to the service. `whileCut` drops its connections, and takes none until `work` is done. */
export async function newLine(t: TestContext) {
  const { hostname, port } = new URL(url);
  const sockets = new Set<net.Socket>();
  let cut = false;
  const relay = net.createServer((near) => {
    if (cut) return near.destroy();
    const far = net.connect(Number(port), hostname);
    near.pipe(far).pipe(near);
    for (const socket of [near, far]) sockets.add(socket.on("error", () => socket.destroy()));
  });
  const drop = () => sockets.forEach((socket) => socket.destroy());
  await once(relay.listen(0, "127.0.0.1"), "listening");
  t.after(() => {
    relay.close();
    drop();
  });
  return {
    host: `127.0.0.1:${(relay.address() as net.AddressInfo).port}`,
    async whileCut(work: () => Promise<void>) {
      cut = true;
      drop();
      await work();
      cut = false;
    },
  };
}

/** The deadline only stops a failing check from hanging. */
export async function eventually(condition: () => unknown) {
  const deadline = Date.now() + 60_000;
  while (!condition()) {
    assert(Date.now() < deadline, `It never happened: ${condition}`);
    await setTimeout(20);
  }
}
