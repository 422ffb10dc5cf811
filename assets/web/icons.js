/** Line drawings on a 24-unit square, in the colour of the text around them. */

import { svg } from "./dom.js";

const SPEAKER = "M4 9.5v5h3.5l5 4v-13l-5 4z";
const PATHS = {
  home: "M4 11l8-7 8 7M6 10v10h4.5v-6h3v6H18V10",
  menu: "M4 7h16M4 12h16M4 17h16",
  close: "M6 6l12 12M18 6L6 18",
  previous: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  first: "M18 5l-7 7 7 7M6 5v14",
  last: "M6 5l7 7-7 7M18 5v14",
  again: "M5 4v5h5M5.5 9a7.5 7.5 0 1 1-.8 5",
  flip: "M8 20V4L4 8M16 4v16l4-4",
  sound: `${SPEAKER}M16 9a4 4 0 0 1 0 6M18.5 6a8 8 0 0 1 0 12`,
  muted: `${SPEAKER}M16.5 9.5l5 5M21.5 9.5l-5 5`,
  hint: "M9.5 18h5M10.5 21h3M9.5 15c0-2-3.5-3-3.5-6.5a6 5.5 0 0 1 12 0c0 3.5-3.5 4.5-3.5 6.5z",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  eye: "M2 12q10-13 20 0q-10 13-20 0M12 9.5a2.5 2.5 0 1 0 .01 0",
};

/** @typedef {keyof typeof PATHS} Icon */

/** @param {Icon} name */
export function icon(name) {
  const frame = { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true };
  return svg("svg", frame, svg("path", { d: PATHS[name] }));
}
