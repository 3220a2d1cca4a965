// One error for each code that the service gives.

/** @import { core } from "./models/index.js" */
/** @import { Events, Faces } from "./game.js" */

const Problem = /** @type {new (message: string) => Error & Omit<core.Problem, "dice">} */ (
  /** @type {unknown} */ (Error)
);

/** A request failed. Unless this is `Unavailable`, it changed nothing. */
export class LonehandError extends Problem {
  /**
   * The key that the request was sent with. Pass it to send the same request again.
   * @type {string | undefined}
   */
  idempotencyKey;

  /** @param {Partial<core.Problem> & { message: string, cause?: unknown }} problem */
  constructor(problem) {
    super(problem.message);
    const absent = { field: null, rule: null, currentVersion: null, retryAfter: null, dice: null };
    Object.assign(this, absent, { key: "", requestId: "", events: [] }, problem);
    this.name = new.target.name;
  }
}

/** The request is malformed: see `field`. */
export class InvalidInput extends LonehandError {}
/** The token or the API key is missing, unknown or revoked. */
export class Unauthenticated extends LonehandError {}
/** The token's role, or the game's mode, does not allow this. */
export class Forbidden extends LonehandError {}
/** There is no such thing, or it is somebody else's. */
export class NotFound extends LonehandError {}
/** The game has moved on: refresh it, and decide again. */
export class VersionConflict extends LonehandError {}
/** The game has ended. */
export class GameOver extends LonehandError {}
/** The player or the game has all that it may have of something. */
export class LimitReached extends LonehandError {}
/** The request is past a limit on size. */
export class TooLarge extends LonehandError {}
/** Too many requests: wait `retryAfter` seconds. */
export class RateLimited extends LonehandError {}
/** The rules do not allow this now. */
export class IllegalAction extends LonehandError {}
/** The key was already used for a different request. */
export class IdempotencyMismatch extends LonehandError {}
/** The service has a fault: report `requestId`. */
export class InternalError extends LonehandError {}
/** The game's stored data cannot be read. */
export class GameDamaged extends LonehandError {}
/** No answer came, so the outcome is unknown. Sending the same key again is safe. */
export class Unavailable extends LonehandError {}

/** The action waits for the player's own `dice`. Its `events` are what has happened so far. */
export class RollsNeeded extends LonehandError {
  /**
   * Send the action again with these further faces.
   * @type {(faces: Faces) => Promise<Events>}
   */
  resume = () => Promise.reject(refusal("INVALID_INPUT", "Only a game's `act` can be resumed."));

  /** @param {ConstructorParameters<typeof LonehandError>[0]} problem */
  constructor(problem) {
    super(problem);
    this.dice = /** @type {core.DiceWanted} */ (problem.dice);
  }
}

/** @satisfies {Record<Exclude<core.Code, core.Newer>, typeof LonehandError>} */
const BY_CODE = {
  INVALID_INPUT: InvalidInput,
  UNAUTHENTICATED: Unauthenticated,
  FORBIDDEN: Forbidden,
  NOT_FOUND: NotFound,
  VERSION_CONFLICT: VersionConflict,
  GAME_OVER: GameOver,
  LIMIT_REACHED: LimitReached,
  TOO_LARGE: TooLarge,
  RATE_LIMITED: RateLimited,
  ILLEGAL_ACTION: IllegalAction,
  IDEMPOTENCY_MISMATCH: IdempotencyMismatch,
  ROLLS_NEEDED: RollsNeeded,
  INTERNAL: InternalError,
  GAME_DAMAGED: GameDamaged,
  UNAVAILABLE: Unavailable,
};

/**
 * The error for a problem, of which GraphQL may have given only some fields.
 * @param {Partial<core.Problem> & { cause?: unknown }} problem
 * @returns {LonehandError}
 */
export function errorOf(problem) {
  const Class = BY_CODE[/** @type {keyof typeof BY_CODE} */ (problem.code)] ?? LonehandError;
  return new Class({ message: String(problem.code), ...problem });
}

/**
 * An error of the SDK's own making.
 * @param {core.Code} code
 * @param {string} message
 */
export const refusal = (code, message) => errorOf({ code, message });

/**
 * Whether an error says nothing of what became of an earlier attempt at the same request.
 * @param {unknown} error
 */
export const isVague = (error) => error instanceof RateLimited || error instanceof InternalError;

/** @param {{ message: string, extensions?: Partial<core.Problem> }} error */
export const graphqlError = ({ message, extensions }) =>
  errorOf({ code: "INTERNAL", message, ...extensions });

/**
 * The error for a failed reply, which may have come from a proxy and not the service.
 * @param {Response} reply
 */
export async function errorInReply(reply) {
  const body = await reply.json().catch(() => null);
  const problem = body?.errors?.[0]?.extensions ?? body;
  if (problem?.requestId) return errorOf(problem);

  const { status, headers } = reply;
  // A proxy may fail after the service has done what was asked.
  const otherwise = status >= 500 ? "UNAVAILABLE" : "INTERNAL";
  const code = status === 413 ? "TOO_LARGE" : status === 429 ? "RATE_LIMITED" : otherwise;
  let message = `HTTP ${status}, and not from Lonehand.`;
  if (headers.has("location") || reply.type === "opaqueredirect") {
    const there = headers.get("location") ?? "another address";
    message += ` It redirects to ${there}, so use the service's URL there.`;
  }
  return errorOf({ code, message, retryAfter: secondsIn(headers.get("retry-after") ?? "") });
}

/** @param {string} header It holds seconds or a date. */
function secondsIn(header) {
  const seconds = /^\d+$/.test(header) ? Number(header) : (Date.parse(header) - Date.now()) / 1000;
  return Number.isNaN(seconds) ? null : Math.max(0, Math.ceil(seconds));
}
