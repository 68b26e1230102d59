// Drawing a zone or a line, which gives a rule to paste.

import { $, frameUrl, offer } from "./basics.js";
import { drawPlaces, rulesOf } from "./shapes.js";

const editor = $("#editor"), kinds = $("[name=kind]", editor), objects = $("[name=object]", editor);
const image = $("img", editor), copy = $("[name=copy]", editor);
let drawing = null;

/** `drawn` is given the place at each change. */
export function edit(camera, size, settings, drawn) {
  drawing = { camera, size, settings, drawn, corners: [] };
  $("h2", editor).textContent = `Draw on ${camera}`;
  // Or the last camera's picture would stay until this one's has come.
  image.removeAttribute("src");
  editor.style.setProperty("--aspect", size[0] / size[1]);
  image.src = frameUrl({ camera, boxes: false });
  offer(objects, settings.labels);
  show();
  editor.showModal();
}

function show() {
  const kind = kinds.value, corners = kind === "line" ? drawing.corners.slice(-2) : drawing.corners;
  const fault = faultOf(kind, corners), place = { kind, corners, draft: true };
  drawPlaces($("svg", editor), drawing.size, [place]);
  drawing.drawn(place);
  $("pre", editor).textContent = fault ? "" : ruleOf(kind, corners);
  $(".advice", editor).textContent = fault ?? adviceOf(kind);
  Object.assign(copy, { disabled: Boolean(fault), textContent: "Copy rule" });
}

/** A new rule silences no other, though whoever draws a zone often hopes so. */
function adviceOf(kind) {
  const paste = "Paste it under “rules:” in the site file, and save.";
  if (kind === "line") return `${paste} To count only the arrow's way, add “direction: forward”.`;
  const isWider = ({ object, zone, line }) => object.includes(objects.value) && !line && (kind === "ignore" || !zone);
  const wider = rulesOf(drawing.settings.rules, drawing.camera).find(isWider);
  return wider ? `${paste} The rule “${wider.name}” goes on as before: remove it, or add this “${kind}” to it instead.` : paste;
}

function faultOf(kind, corners) {
  const [first, ...rest] = corners, steps = rest.map(([x, y]) => [x - first[0], y - first[1]]);
  if (kind === "line") {
    if (!steps[0]?.some(Boolean)) return "Click the line's two ends. It is crossed by the middle of a box's lower edge.";
    const isOnEdge = [0, 1].some((axis) => !steps[0][axis] && first[axis] % 1 === 0);
    return isOnEdge ? "A line on the picture's edge cannot be crossed." : null;
  }
  if (corners.length < 3) return "Click each corner. An object is in the zone when the middle of its box's lower edge is.";
  const hasArea = steps.some(([ax, ay]) => steps.some(([bx, by]) => Math.abs(ax * by - ay * bx) > 1e-3));
  return hasArea ? null : "These corners lie on one line.";
}

function ruleOf(kind, corners) {
  const { camera, settings } = drawing, taken = new Set(settings.rules.map((rule) => rule.name));
  let number = 1;
  while (taken.has(`${kind}-${number}`)) number += 1;
  const list = corners.map(([x, y]) => `[${x}, ${y}]`).join(", ");
  const parts = `name: ${kind}-${number}, object: ${JSON.stringify(objects.value)}, cameras: [${JSON.stringify(camera)}], ${kind}: [${list}]`;
  return `${" ".repeat(settings.rule_indent)}- {${parts}}\n`;
}

$("svg", editor).onclick = ({ clientX, clientY, currentTarget }) => {
  const { left, top, width, height } = currentTarget.getBoundingClientRect();
  // A box that the frame cuts off stands on its very edge, so corners near an edge go onto it.
  const snapped = (share) => (share < 0.02 ? 0 : share > 0.98 ? 1 : Number(share.toFixed(3)));
  drawing.corners.push([snapped((clientX - left) / width), snapped((clientY - top) / height)]);
  show();
};
kinds.onchange = objects.onchange = show;
$("[name=undo]", editor).onclick = () => { drawing.corners.pop(); show(); };
copy.onclick = () => {
  // The newer clipboard API is not offered to a page on plain HTTP.
  getSelection().selectAllChildren($("pre", editor));
  if (document.execCommand("copy")) copy.textContent = "Copied";
};
// A browser would drop the spaces at its start and the end of its line.
$("pre", editor).oncopy = (event) => {
  event.clipboardData.setData("text/plain", event.currentTarget.textContent);
  event.preventDefault();
};
