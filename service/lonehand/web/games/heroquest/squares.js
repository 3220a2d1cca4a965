// Squares of the board, in the SVG's units.

import { glyph } from "../../ui/icons.js";

export const same = (a, b) => Boolean(a && b) && a.x === b.x && a.y === b.y;

/** A square as the log writes it. */
export const place = ({ x, y }) => `(${x}, ${y})`;

export const cell = ({ x, y }, inset = 0, width = 1, height = 1) => ({
  x: x + inset,
  y: y + inset,
  width: width - 2 * inset,
  height: height - 2 * inset,
});

export const mark = (symbol, { x, y }, size = 0.7) => glyph(symbol, x + 0.5, y + 0.5, size);

export const endsAt = ({ path }, square) => same(path?.at(-1), square);

/** The choices that act on something, or move onto its square. */
export const aimedAt = (table, key, square) =>
  table.choices.filter((choice) => choice.target === key || endsAt(choice, square));
