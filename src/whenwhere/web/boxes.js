// Boxes and their captions on a canvas.

import { clamp } from "./elements.js";

const CAPTION_HEIGHT = 15, HANDLE = 8, DIMMED = 0.3;

/** A box has `corners` in the canvas's pixels and a `colour`. It may have `dashes`, a `caption`, a
 *  `short` one for a crowd and `below` for where they go, be `chosen` or `hovered`, and have `handles`.
 *  Later boxes lie on top, and have the first claim to room for a caption. */
export function drawBoxes(pen, boxes, width, height) {
  const rank = (box) => (box.chosen ? 2 : box.hovered ? 1 : 0);
  boxes = boxes.toSorted((a, b) => rank(a) - rank(b));
  const dim = boxes.some((box) => box.chosen);
  const isClear = (box) => !dim || rank(box) > 0;
  for (const box of boxes) {
    const [left, top, right, bottom] = box.corners;
    const outline = (style, thickness, out = 0) => {
      [pen.strokeStyle, pen.lineWidth] = [style, thickness];
      pen.strokeRect(left - out, top - out, right - left + 2 * out, bottom - top + 2 * out);
    };
    pen.globalAlpha = isClear(box) ? 1 : DIMMED;
    pen.setLineDash(box.dashes ?? []);
    // Thin dashes alone would vanish on a bright scene.
    if (box.dashes) outline("#000", 3);
    if (rank(box)) outline("#fff", 2, 2);
    outline(box.colour, box.dashes ? 1.5 : 2);
    // They lie outside, so as not to hide a small box.
    pen.fillStyle = "#fff";
    if (box.handles) for (const x of [left - HANDLE, right]) for (const y of [top - HANDLE, bottom]) pen.fillRect(x, y, HANDLE, HANDLE);
  }
  pen.globalAlpha = 1;
  for (const { box, text, x, y, wide } of placeCaptions(pen, boxes.filter(isClear).reverse(), width, height)) {
    pen.fillStyle = box.colour;
    pen.fillRect(x, y, wide, CAPTION_HEIGHT);
    pen.fillStyle = "#000";
    pen.fillText(text, x + 3, y + CAPTION_HEIGHT - 4);
  }
}

/** Where a picture of `side` begins in a `room`, for its point `middle` to be as central as it can. */
export const centred = (middle, side, room) => (side < room ? (room - side) / 2 : clamp(room / 2 - middle, room - side, 0));

/** No caption covers another. In a crowd small boxes get short ones, and one that finds no room is left out. */
function placeCaptions(pen, boxes, width, height) {
  const placed = [], captioned = boxes.filter((box) => box.caption), crowd = captioned.length > width / 150;
  const isFree = ({ x, y, wide }) =>
    placed.every((other) => x > other.x + other.wide || other.x > x + wide || Math.abs(y - other.y) >= CAPTION_HEIGHT);
  for (const box of captioned) {
    const [left, top, right, bottom] = box.corners, short = box.short ?? box.caption;
    const spot = (text, y) => {
      const wide = pen.measureText(text).width + 6;
      return { box, text, wide, x: clamp(left - 1, 0, width - wide), y: clamp(y, 0, height - CAPTION_HEIGHT) };
    };
    const y = box.below ? bottom : top - CAPTION_HEIGHT - (box.handles ? HANDLE : 0), whole = spot(box.caption, y);
    const roomy = !crowd || box.chosen || box.hovered || whole.wide < right - left;
    const free = [whole, spot(short, y), spot(short, bottom)].slice(roomy ? 0 : 1).find(isFree);
    if (free) placed.push(free);
  }
  return placed;
}
