// Text that is safe in a URL or a header. React Native has no crypto, and only part of URL.

import { refusal } from "./errors.js";

const UNFIT_FOR_A_HEADER = /[^ -~]|^ | $/g;

/**
 * An id as part of a path. Even quoted, ".." or a slash would lead to another route.
 * @param {string | { id: string }} given
 * @param {string} thing
 */
export function segment(given, thing) {
  const id = typeof given === "string" ? given : given?.id;
  if (!/^[\w-]+$/.test(id ?? "")) throw refusal("NOT_FOUND", `There is no such ${thing}.`);
  return id;
}

/** @param {string} id */
export const gamePath = (id) => `/v1/games/${segment(id, "game")}`;

/** @param {Record<string, string | number | boolean | null | undefined>} query */
export function queryString(query) {
  const pairs = Object.entries(query).flatMap(([name, value]) =>
    value === null || value === undefined ? [] : `${name}=${encodeURIComponent(value)}`,
  );
  return pairs.length ? `?${pairs.join("&")}` : "";
}

/**
 * One read from a file ends in a newline. A bad one may be a secret, so it is not shown.
 * @param {string} given
 * @param {string} name
 */
export function credential(given, name) {
  if (/^[ -~]+$/.test(given.trim())) return given.trim();
  const message = `The ${name} is empty, or has a character that no ${name} has.`;
  throw refusal("UNAUTHENTICATED", message);
}

/**
 * The caller's idempotency key, escaped since it may hold a user's name, or else a new one.
 * A key need only differ from this player's others, and is no secret.
 * @param {string} [given]
 */
export function keyOf(given) {
  const random = () => Math.random().toString(36).slice(2);
  if (!given) return Date.now().toString(36) + random() + random();
  return given.replace(UNFIT_FOR_A_HEADER, (unit) => `\\${unit.charCodeAt(0)};`);
}

/**
 * A short name for a text: its FNV-1a hash.
 * @param {string} text
 */
export function fingerprint(text) {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return (hash >>> 0).toString(36);
}
