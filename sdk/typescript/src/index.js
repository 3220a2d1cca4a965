/** @import { core } from "./models/index.js" */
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
/** @typedef {import("./outbox.js").Storage} Storage */
/** @typedef {import("./game.js").ActOptions} ActOptions */
/** @typedef {import("./game.js").Faces} Faces */
/** @typedef {import("./game.js").OnRoll} OnRoll */
/**
 * @template {core.Types} [T=core.Types]
 * @typedef {import("./game.js").Events<T>} Events
 */
/**
 * @template {core.Types} [T=core.Types]
 * @typedef {import("./game.js").Update<T>} Update
 */
