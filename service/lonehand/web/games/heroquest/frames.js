// Plays a move out, so that figures walk and Zargon's turn comes a sentence at a time. The events
// carry every path and new total, so nothing here is worked out.

import { _ } from "../../ui/language.js";

const STEP_MS = { hero: 70, zargon: 140 };
const SENTENCE_MS = 800;
/** For each event that shows who is acting, the field that names them. */
const ACTORS = {
  HeroMoved: "hero",
  HeroAttacked: "attacker",
  FigureActivated: "figure",
  FigureCarried: "figure",
  MonsterWithdrew: "monster",
};

/** Yields `{view, ms}` for each moment, and in Zargon's turn the `event` and a `title` for it. */
export function* frames(before, after, events) {
  let view = { ...after, heroes: before.heroes, monsters: before.monsters };
  let figure;
  let zargon = false;

  function change(key, fields) {
    const changed = (one) => (one.key === key ? { ...one, ...fields } : one);
    view = { ...view, heroes: view.heroes.map(changed), monsters: view.monsters.map(changed) };
  }

  for (const event of events) {
    if (event.type === "ZargonTurnBegan") zargon = true;
    if (event.type === "TurnBegan") zargon = false;
    const hurt = event.type === "Wounded" ? event.figure : null;
    const caption = zargon && { title: _("Zargon's turn"), event };

    figure = event[ACTORS[event.type]] ?? figure;
    if (hurt) change(hurt, { body: event.body });
    if (event.type === "MonsterSlain") change(event.monster, { square: null });
    if (event.type === "HeroDied") change(event.hero, { square: null });
    if (event.type === "FigureCarried") change(event.figure, { square: event.square });
    if (event.type === "MonstersPlaced")
      view = { ...view, monsters: [...view.monsters, ...event.placedMonsters] };

    for (const square of event.path ?? []) {
      change(figure, { square });
      yield { view, figure, ...caption, ms: zargon ? STEP_MS.zargon : STEP_MS.hero };
    }
    const worthAPause = hurt || (zargon && !event.path?.length && event.type !== "ZargonTurnBegan");
    if (worthAPause)
      yield { view, figure, hurt, ...caption, ms: zargon ? SENTENCE_MS : SENTENCE_MS / 2 };
  }
}
