// Which module draws which ruleset. docs/table.md says what a module exports.

import * as heroquest from "./heroquest/index.js";
import * as hinterlands from "./hinterlands/index.js";
import * as plain from "./plain.js";
import * as soloHeroes from "./solo-heroes/index.js";

const MODULES = { hinterlands, heroquest, "solo-heroes": soloHeroes };

export const moduleFor = (ruleset) => MODULES[ruleset] ?? plain;
