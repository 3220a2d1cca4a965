// Lets a Python test use the packed SDK: node bridge.js RUNTIME. Each line in asks, and each line
// out answers. A value that is more than JSON stays here, and goes by a handle.

import fs from "node:fs/promises";
import { createInterface } from "node:readline";
import vm from "node:vm";
import WebSocket from "ws";

const RUNTIMES = {
  node: async () => ({ sdk: await import("lonehand-sdk"), options: { WebSocket: null } }),
  "node-with-socket": async () => ({ sdk: await import("lonehand-sdk"), options: { WebSocket } }),
  "react-native": async () => ({ sdk: await importAsReactNative("lonehand-sdk"), options: {} }),
};

/** Among these globals alone, with a fetch that gives a reply only once all of it has come. */
async function importAsReactNative(name) {
  async function wholeFetch(url, init) {
    const reply = await fetch(url, init);
    const { ok, status, headers } = reply;
    const bytes = await reply.arrayBuffer();
    const text = async () => Buffer.from(bytes).toString();
    const json = async () => JSON.parse(await text());
    return { ok, status, headers, text, json, arrayBuffer: async () => bytes };
  }
  const timers = { setTimeout, clearTimeout, setInterval, clearInterval };
  const network = { fetch: wholeFetch, Response: class {}, WebSocket, AbortController };
  const context = vm.createContext({ ...timers, ...network, Uint8Array });
  const modules = new Map();
  const read = async (url) =>
    new vm.SourceTextModule(await fs.readFile(new URL(url), "utf8"), { context, identifier: url });
  const load = (url) => modules.get(url) ?? modules.set(url, read(url)).get(url);
  const root = await load(import.meta.resolve(name));
  await root.link((path, from) => load(new URL(path, from.identifier).href));
  await root.evaluate();
  return root.namespace;
}

const folderStorage = (folder) => ({
  getItem: (name) => fs.readFile(`${folder}/${name}`, "utf8").catch(() => null),
  setItem: (name, value) => fs.writeFile(`${folder}/${name}`, value),
  removeItem: (name) => fs.rm(`${folder}/${name}`, { force: true }),
});

const { sdk, options } = await RUNTIMES[process.argv[2]]();
const lines = createInterface({ input: process.stdin })[Symbol.asyncIterator]();
const kinds = [sdk.Client, sdk.Game, sdk.Ruleset, sdk.LonehandError];
const held = [
  {
    client: (url, { storage, ...more }) =>
      new sdk.Client(url, { ...options, ...more, storage: storage && folderStorage(storage) }),
  },
];

function encode(_, value) {
  if (kinds.some((kind) => value instanceof kind) || value?.[Symbol.asyncIterator]) {
    return { $handle: held.push(value) - 1 };
  }
  if (value instanceof Uint8Array) return { $bytes: Buffer.from(value).toString("base64") };
  if (Array.isArray(value) && "replayed" in value) return { $events: [...value], ...value };
  return typeof value === "function" ? { $method: true } : value;
}

function decode(_, value) {
  if (value?.$bytes) return Buffer.from(value.$bytes, "base64");
  if (value?.$callback) return (argument) => exchange({ callback: argument });
  return value;
}

/** Say something, and then serve requests until Python gives a callback's result, or hangs up. */
async function exchange(message) {
  for (;;) {
    console.log(JSON.stringify(message, encode));
    const line = await lines.next();
    if (line.done) process.exit();
    const { handle, name, args, result } = JSON.parse(line.value, decode);
    if (!name) return result;
    try {
      message = { value: await (args ? held[handle][name](...args) : held[handle][name]) };
    } catch (error) {
      message = error instanceof sdk.LonehandError ? { error } : { crash: error.stack };
    }
  }
}

await exchange({});
