// Where each exit's mark stands on a level's plan, on which a room is at every whole x and y.

const HEADINGS = {
  NORTH: [0, -1],
  EAST: [1, 0],
  SOUTH: [0, 1],
  WEST: [-1, 0],
  UP: [-1, -1],
  DOWN: [1, 1],
};
const MARK_WIDTH = 0.29;

/** The places around a room: three on each side, and the corners. */
const PLACES = [-0.5, 0.5].flatMap((edge) => [
  ...[0, -0.3, 0.3].flatMap((along) => [
    [edge, along],
    [along, edge],
  ]),
  [edge, -0.5],
  [edge, 0.5],
]);

const cosine = (a, b) => (a[0] * b[0] + a[1] * b[1]) / Math.hypot(...a) / Math.hypot(...b);

/**
 * The exits of some rooms, each with the room that it stands beside (`from`), any room of these
 * beyond it (`to`), and a point. That is the free place which is nearest to its heading.
 */
export function placed(exits, rooms, here) {
  const marks = [];
  const ended = exits.map((exit) => withEnds(exit, rooms, here)).filter(({ from }) => from);
  // Passages between known rooms come first, so that they run straight.
  for (const exit of ended.sort((a, b) => Number(!a.to) - Number(!b.to))) {
    const { from, heading } = exit;
    const points = PLACES.toSorted((a, b) => cosine(b, heading) - cosine(a, heading)).map(
      ([dx, dy]) => ({ x: from.x + dx, y: from.y + dy }),
    );
    const isFree = (one) =>
      marks.every(({ x, y }) => Math.hypot(x - one.x, y - one.y) >= MARK_WIDTH);
    marks.push({ ...exit, ...(points.find(isFree) ?? points[0]) });
  }
  return marks;
}

/** An exit is listed once, from the room where it was first seen, but is drawn at either end. */
function withEnds(exit, rooms, here) {
  const ends = [rooms[exit.room], rooms[exit.leadsTo]];
  const reversed = ends[1] && (!ends[0] || exit.leadsTo === here);
  const [from, to] = reversed ? ends.reverse() : ends;
  const heading = to
    ? [to.x - from.x, to.y - from.y]
    : HEADINGS[exit.direction].map((step) => (reversed ? -step : step));
  return { ...exit, from, to, heading };
}
