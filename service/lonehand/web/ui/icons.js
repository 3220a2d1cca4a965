// Line drawings on a 24 by 24 grid. A dot is a stroke of no length: "h0".

import { h } from "./dom.js";

const ring = (x, y, r) => `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

const PATHS = {
  // The table
  bulb: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
  close: "M6 6l12 12M18 6L6 18",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  eye: `M2 12q10-13 20 0q-10 13-20 0${ring(12, 12, 2.5)}`,
  flag: "M6 21V4h13l-3 4 3 4H6",
  invite: `${ring(9, 8, 3.5)}M2 20q0-6 7-6t7 6zM19 7v6M16 10h6`,
  left: "M15 5l-7 7 7 7",
  more: `${ring(5, 12, 1)}${ring(12, 12, 1)}${ring(19, 12, 1)}`,
  plus: "M12 5v14M5 12h14",
  right: "M9 5l7 7-7 7",
  undo: "M8 4L4 9l5 4M4 9h10a5.5 5.5 0 0 1 0 11h-4",
  upload: "M12 16V5M7 9l5-5 5 5M5 20h14",
  zoomIn: `${ring(10, 10, 7)}M15 15l6 6M7 10h6M10 7v6`,
  zoomOut: `${ring(10, 10, 7)}M15 15l6 6M7 10h6`,

  // Heroes and their things
  axe: "M12 3v19M12 7L6 4q-5 5 0 11l6-4 6 4q5-6 0-11z",
  boot: "M7 3h7v9l6 4v4H6zM7 7h4",
  bow: "M6 3q16-1 15 15zM4 20L20 4M4 16v4h4",
  cards: "M10 3h10v15H10zM10 6L3 8l4 13 8-3",
  coin: `${ring(12, 12, 8.5)}M12 8l3 4-3 4-3-4z`,
  crown: "M5 19L3 7l5 4 4-7 4 7 5-4-2 12z",
  dagger: "M12 22l-3-7V9h6v6zM6 9h12M12 9V2",
  die: "M4 4h16v16H4zM8.5 8.5h0M12 12h0M15.5 15.5h0",
  hat: "M2 19q10 4 20 0M6 19l6-15 5-1-2 4 3 12M8 15h9",
  heart: "M12 20C-3 10 7 0 12 8c5-8 15 2 0 12",
  hourglass: "M6 3h12M6 21h12M7 3c0 9 10 9 10 18M17 3c0 9-10 9-10 18",
  note: `M10 18V5l9-2v13${ring(7.5, 18, 2.5)}${ring(16.5, 16, 2.5)}`,
  person: `${ring(12, 7.5, 4)}M4 21q0-7 8-7t8 7z`,
  potion: "M9 3h6M10 3v6l-5 9q-1 3 2 3h10q3 0 2-3l-5-9V3M7 15h10",
  shield: "M12 3l8 3c0 8-3 12-8 15-5-3-8-7-8-15z",
  spark: "M12 2q1 9 10 10-9 1-10 10-1-9-10-10 9-1 10-10",
  star: "M12 3l2.7 6 6.3.7-4.7 4.4 1.3 6.4-5.6-3.3-5.6 3.3 1.3-6.4L3 9.7 9.3 9z",
  sun: `${ring(12, 12, 4)}M12 2v3M12 19v3M2 12h3M19 12h3M5 5l2 2M17 17l2 2M5 19l2-2M17 7l2-2`,
  sword: "M21 3l-1 5-9 8-3-3 8-9zM5 11l8 8M9 15l-6 6",
  torch: "M9 13h6l-2 9h-2zM9 13C4 8 11 7 11 2c5 3 8 7 4 11",

  // Monsters
  bandaged: "M6 9a6 6 0 0 1 12 0v7l-3 5H9l-3-5zM6 9l11-3M6 14l12 1M7 18l11-3M10 11.5h0M14 11.5h0",
  ears: "M7 10a5 5 0 0 1 10 0l6-3-5 8-6 6-6-6-5-8zM9 12l1.5 1M15 12l-1.5 1M10 16.5h4",
  fangs: "M4 3l5 4h6l5-4v10l-5 8H9l-5-8zM8 11l2 1M16 11l-2 1M9 16l1.5 2 1.5-2 1.5 2 1.5-2",
  helm: "M7 21V11a5 5 0 0 1 10 0v10l-5-2zM7 10Q1 9 3 2q1 4 6 5M17 10q6-1 4-8-1 4-6 5M9.5 13h5M12 13v4",
  hood: "M12 2q8 6 8 19H4Q4 8 12 2M12 9q6 4 0 11-6-7 0-11",
  skull: "M8 21v-4c-7-3-5-14 4-14s11 11 4 14v4zM8.5 10.5l1 1M15.5 10.5l-1 1M12 18v3",
  stitched: "M6 4h12v12l-3 5H9l-3-5zM8.5 9l2 2M10.5 9l-2 2M15 10h0M9 16h6M11 14.5v3M13.5 14.5v3",
  tusks: "M7 4h10l3 8-2 8H6l-2-8zM8 9l2.5 1.5M16 9l-2.5 1.5M8 13l1 4h6l1-4",
  wings: "M12 21l-3-5-3 1-4-3V4l7 6V5l3 3 3-3v5l7-6v10l-4 3-3-1zM10.5 12.5h0M13.5 12.5h0",

  // Places
  book: "M12 6Q8 3 3 5v14q5-2 9 1 4-3 9-1V5q-5-2-9 1v14",
  cave: "M2 20L6 8l6-4 7 5 3 11zM8 20q0-8 4-8t4 8",
  chest: "M3 20V10q0-5 5-5h8q5 0 5 5v10zM3 12h18M12 11v4",
  door: "M6 21V9a6 6 0 0 1 12 0v12zM3 21h18M14.5 14h0",
  drop: "M12 3c12 13 4 18 0 18S0 16 12 3",
  fallingBlock: "M5 10h14v11H5zM7 3v4M12 2v5M17 3v4M11 10l2 4-3 3",
  grass: "M3 20h18M7 20q0-5-3-8M12 20V8M16 20q0-6 4-9",
  grave: "M7 20V9a5 5 0 0 1 10 0v11M3 20h18M12 9v6M10 11h4",
  house: "M2 12l10-8 10 8M5 10v10h14V10M10 20v-6h4v6",
  leaf: "M5 19C3 8 10 4 20 4c0 10-4 17-15 15M3 21L14 10",
  lock: "M5 11h14v10H5zM8 11V7a4 4 0 0 1 8 0v4M12 15v2",
  mountain: "M2 20L9 5l5 9 2-4 6 10zM6.5 11l2.5 2 2-3",
  mushroom: "M3 13a9 9 0 0 1 18 0zM10 13l-1 8h6l-1-8M9 9h0M14 8h0",
  paw: `M6 19q2-7 6-7t6 7q-1 3-6 1-5 2-6-1${ring(4, 11, 1.7)}${ring(9, 6, 2)}${ring(15, 6, 2)}${ring(20, 11, 1.7)}`,
  pit: "M2 9h5l1 12h8l1-12h5M12 3v11M9.5 11.5L12 14l2.5-2.5",
  spears: "M3 21h18M6 21V11M12 21V8M18 21V11M4 11l2-5 2 5zM10 8l2-5 2 5zM16 11l2-5 2 5z",
  stairs: "M3 20v-4h5v-4h4V8h4V4h5v16z",
  stones: "M3 5h18v4H3zM5 9v11h4V9M15 9v11h4V9",
  tower: "M7 21l1-11-2-2V3h3v2h2V3h2v2h2V3h3v5l-2 2 1 11zM12 13v3",
  trap: "M12 3l10 17H2zM12 10v4M12 17h0",
  tree: "M12 2l5 7h-2l5 8H4l5-8H7zM12 17v5",
  waves: "M2 15q2.5-3 5 0t5 0 5 0 5 0M2 20q2.5-3 5 0t5 0 5 0 5 0M8 11V4M12 11V7M16 11V3",
  web: "M12 2v20M3 7l18 10M21 7L3 17M12 5l6 3.5v7L12 19l-6-3.5v-7zM12 9l2.6 1.5v3L12 15l-2.6-1.5v-3z",
  wheat: "M12 22V3M12 9L8 5M12 9l4-4M12 14L7 9M12 14l5-5M12 19l-5-5M12 19l5-5",
};

export const icon = (name) =>
  h("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": true }, h("path", { d: PATHS[name] }));

/** The same drawing inside an SVG, `size` wide and centred on a point. */
export const glyph = (name, x, y, size) =>
  h("path.glyph", {
    d: PATHS[name],
    transform: `translate(${x - size / 2} ${y - size / 2}) scale(${size / 24})`,
  });

/** Words inside an SVG. They are scaled down, since browsers mismeasure a font under a pixel high. */
export const label = (text, x, y, size) =>
  h(
    "text",
    {
      transform: `translate(${x} ${y}) scale(${size / 16})`,
      "font-size": 16,
      "text-anchor": "middle",
    },
    text,
  );
