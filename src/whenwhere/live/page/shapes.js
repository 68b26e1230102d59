// Zones and lines over a picture.

import { shape } from "./elements.js";

/** Each place has a `kind` of zone, ignore or line, and `corners` in fractions. A line's arrow points forward. */
export function drawPlaces(svg, [width, height], places) {
  const unit = width / 28;
  svg.setAttribute("viewBox", `0 0 ${width} ${height}`);
  svg.replaceChildren(...places.filter((place) => place.corners.length).map(({ kind, corners, name, draft }) => {
    const points = corners.map(([x, y]) => [x * width, y * height]), group = shape("g", { class: `${kind} ${draft ? "draft" : ""}` });
    group.append(shape(kind === "line" ? "polyline" : "polygon", { points: points.join(" ") }));
    if (draft) group.append(shape("path", { class: "corners", d: points.map((point) => `M${point}h0`).join("") }));
    const [x, y] = [0, 1].map((axis) => points.reduce((sum, point) => sum + point[axis], 0) / points.length);
    if (kind === "line" && points.length === 2) {
      const [[x1, y1], [x2, y2]] = points, degrees = (Math.atan2(x1 - x2, y2 - y1) * 180) / Math.PI;
      const d = `M0,0h${1.6 * unit}m${-unit / 2},${-unit / 2}l${unit / 2},${unit / 2}l${-unit / 2},${unit / 2}`;
      group.append(shape("path", { d, transform: `translate(${x} ${y}) rotate(${degrees})` }));
    }
    if (name) group.append(shape("text", { x, y: y - unit, "font-size": unit }, name));
    return group;
  }));
}

export const rulesOf = (rules, camera) => rules.filter(({ cameras }) => !cameras.length || cameras.includes(camera));

export function placesOf(rules, camera) {
  return rulesOf(rules, camera).flatMap(({ name, zone, line, ignore }) => [
    { kind: "zone", corners: zone ?? [], name },
    { kind: "line", corners: line ?? [], name },
    ...ignore.map((corners) => ({ kind: "ignore", corners, name: `not ${name}` })),
  ]);
}
