export { Client } from "./client.js";
export { Game } from "./game.js";
export { Ruleset } from "./ruleset.js";
export {
  Forbidden,
  GameDamaged,
  GameOver,
  IdempotencyMismatch,
  IllegalAction,
  InternalError,
  InvalidInput,
  LimitReached,
  LonehandError,
  NotFound,
  RateLimited,
  RollsNeeded,
  TooLarge,
  Unauthenticated,
  Unavailable,
  VersionConflict,
} from "./errors.js";

/** @typedef {import("./rulesets.js").AnyGame} AnyGame */
/** @typedef {import("./transport.js").Options} Options */
