// A move in a few sentences. The service says how much each event matters.

import { told } from "./dice.js";
import { h } from "./dom.js";

const [ROUTINE, ORDINARY, READ_OUT] = [0, 1, 4];
const MOST = 4;

/**
 * All that is to be read out, and then the few others that matter most, in their own order. Of a
 * move that waits for dice, the last event is always told, since it is what they are rolled for.
 */
export function recap(events, { waiting = false } = {}) {
  const readOut = events.filter(({ importance }) => importance === READ_OUT);
  const news = events.filter(({ importance }) => importance > ROUTINE && importance < READ_OUT);
  const notable = news.filter(({ importance }) => importance > ORDINARY);
  // An ordinary event is told only where there is little else to tell.
  const room = Math.min(MOST, Math.max(notable.length, readOut.length ? 1 : MOST - 1));
  const chief = news.toSorted((a, b) => a.importance - b.importance).slice(-room);
  if (waiting) chief.push(news.at(-1));
  const chosen = [...readOut, ...news.filter((event) => chief.includes(event))];
  return h("div.recap", (chosen.length ? chosen : events.slice(-1)).map(told));
}
