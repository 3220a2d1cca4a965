// When a request is sent again, and how long things are waited for.

import { RateLimited, Unavailable } from "./errors.js";

const FIRST_PAUSE = 0.1;
const LONGEST_PAUSE = 5;
const LONGEST_WAIT = 60;

const TEXT = /"""(?:\\"""|[^])*?"""|"(?:\\.|[^"\\])*"|#.*/g;
const KEYED_FIELD = /(?:\w+\s*:\s*)?\w+\s*\([^()]*\$idempotencyKey\b[^()]*\)/g;

/**
 * Seconds to wait, or null if it would do no good or could do harm. A conflict never is retried.
 * @param {unknown} error
 * @param {number} attempt
 * @param {boolean} repeatable
 */
export function pauseBeforeRetry(error, attempt, repeatable) {
  if (!(error instanceof RateLimited || (error instanceof Unavailable && repeatable))) return null;
  const asked = error.retryAfter ?? 0;
  const backoff = Math.min(LONGEST_PAUSE, FIRST_PAUSE * 2 ** attempt);
  return asked > LONGEST_WAIT ? null : asked + (backoff * (1 + Math.random())) / 2;
}

/**
 * Whether a GraphQL document is safe to send twice: each field of a mutation has the key.
 * @param {string} document
 */
export function landsOnce(document) {
  let [depth, mutating, fields] = [0, false, ""];
  for (const part of document.replace(TEXT, " ").match(/\([^()]*\)|[{}]|[^(){}]+/g) ?? []) {
    if (part === "{" || part === "}") {
      depth += part === "{" ? 1 : -1;
      mutating &&= depth > 0;
    } else if (depth === 0) {
      mutating ||= /\bmutation\b/.test(part);
    } else if (depth === 1 && mutating) {
      fields += part;
    }
  }
  return /^[\s,]*$/.test(fields.replace(KEYED_FIELD, ""));
}

/**
 * A controller that aborts when the signal does, or once the seconds have passed.
 * @param {AbortSignal | undefined} signal
 * @param {number} [seconds]
 */
export function within(signal, seconds = Infinity) {
  const controller = new AbortController();
  const abort = () => controller.abort();
  const timer = seconds < Infinity ? setTimeout(abort, 1000 * seconds) : undefined;
  signal?.addEventListener("abort", abort);
  controller.signal.addEventListener("abort", () => {
    clearTimeout(timer);
    signal?.removeEventListener("abort", abort);
  });
  if (signal?.aborted) abort();
  return controller;
}

/** @param {AbortSignal} signal */
export const aborted = (signal) =>
  new Promise((resolve) => {
    if (signal.aborted) resolve(undefined);
    signal.addEventListener("abort", resolve);
  });
