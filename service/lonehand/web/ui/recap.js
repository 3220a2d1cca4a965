// A move in a few sentences. The service says how much each event matters.

import { told } from "./dice.js";
import { h } from "./dom.js";

const ROUTINE = 0;
const READ_OUT = 4;
const SENTENCES = 4;

/** All that is to be read out, and then the few others that matter most, in their own order. */
export function recap(events) {
  const readOut = events.filter(({ importance }) => importance === READ_OUT);
  const news = events.filter(({ importance }) => importance > ROUTINE && importance < READ_OUT);
  const chief = news.toSorted((a, b) => a.importance - b.importance).slice(-SENTENCES);
  const chosen = [...readOut, ...news.filter((event) => chief.includes(event))];
  return h("div.recap", (chosen.length ? chosen : events.slice(-1)).map(told));
}
