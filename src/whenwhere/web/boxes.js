// Boxes and their captions on a canvas.

import { clamp } from "./elements.js";

const CAPTION_HEIGHT = 15, DIMMED = 0.35;

/** A box has `corners` in the canvas's pixels and a `colour`. It may have `dashes`, a `caption`, a
 *  `short` one for a crowd and `below` for where they go, and be `chosen` or `hovered`.
 *  Later boxes lie on top, and have the first claim to room for a caption. */
export function drawBoxes(pen, boxes, width, height) {
  const rank = (box) => (box.chosen ? 2 : box.hovered ? 1 : 0);
  boxes = boxes.toSorted((a, b) => rank(a) - rank(b));
  const dim = boxes.some((box) => box.chosen);
  const isClear = (box) => !dim || rank(box) > 0;
  for (const box of boxes) {
    const [left, top, right, bottom] = box.corners;
    const outline = (style, thickness) => {
      [pen.strokeStyle, pen.lineWidth] = [style, thickness];
      pen.strokeRect(left, top, right - left, bottom - top);
    };
    pen.globalAlpha = isClear(box) ? 1 : DIMMED;
    pen.setLineDash(box.dashes ?? []);
    // Thin dashes alone would vanish on a bright scene.
    if (box.dashes) outline("#000", 3);
    if (rank(box)) outline("#fff", box.chosen ? 5 : 3.5);
    outline(box.colour, box.dashes ? 1.5 : 2);
  }
  pen.globalAlpha = 1;
  for (const { box, text, x, y, wide } of placeCaptions(pen, boxes.filter(isClear).reverse(), width, height)) {
    pen.fillStyle = box.colour;
    pen.fillRect(x, y, wide, CAPTION_HEIGHT);
    pen.fillStyle = "#000";
    pen.fillText(text, x + 3, y + CAPTION_HEIGHT - 4);
  }
}

/** No caption covers another. As many as fit get their short one, which then grows where there is room. */
function placeCaptions(pen, boxes, width, height) {
  const placed = new Map();
  const place = (box, text) => {
    const [left, top, , bottom] = box.corners, wide = pen.measureText(text).width + 6;
    const x = clamp(left - 1, 0, width - wide);
    const y = clamp(box.below ? bottom : top - CAPTION_HEIGHT, 0, height - CAPTION_HEIGHT);
    const covers = (other) =>
      other.box !== box && x <= other.x + other.wide && other.x <= x + wide && Math.abs(y - other.y) < CAPTION_HEIGHT;
    if (![...placed.values()].some(covers)) placed.set(box, { box, text, x, y, wide });
  };
  for (const box of boxes) {
    if (box.caption) place(box, box.chosen || box.hovered ? box.caption : (box.short ?? box.caption));
  }
  for (const box of placed.keys()) {
    if (pen.measureText(box.caption).width < width / 5) place(box, box.caption);
  }
  return placed.values();
}
