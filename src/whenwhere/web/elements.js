// Making elements, colours and text. Users' text only ever reaches the page as text nodes.

export const $ = (selector) => document.querySelector(selector);
const PALETTE = "#e69f00 #3d9fe0 #00b383 #e8603c #cc79a7 #8f7be8 #a8b820 #2cc0cf #b98a5e".split(" ");

export function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

export function shape(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const pair of Object.entries(attributes)) element.setAttribute(...pair);
  element.append(...children);
  return element;
}

const colours = new Map();
export function colour(label) {
  const key = label.toLowerCase(), n = colours.size;
  if (!colours.has(key)) colours.set(key, PALETTE[n] ?? `hsl(${n * 137.5} 55% 58%)`);
  return colours.get(key);
}

export const tag = (label, text = label) =>
  make("span", { className: "tag", title: label, style: `--colour: ${colour(label)}` }, text);
export const themed = (name) => getComputedStyle(document.body).getPropertyValue(name);
export const counted = (n, noun) => `${n.toLocaleString("en")} ${noun}${n === 1 ? "" : "s"}`;
export const clamp = (value, low, high) => Math.min(Math.max(value, low), high);
export const sum = (items, value) => items.reduce((total, item) => total + value(item), 0);

export function stamp(seconds, digits = 1) {
  const t = +seconds.toFixed(digits), pad = (text) => text.replace(/^\d\b/, "0$&");
  const [h, m, s] = [Math.floor(t / 3600), Math.floor(t / 60) % 60, pad((t % 60).toFixed(digits))];
  return h ? `${h}:${pad(`${m}`)}:${s}` : `${m}:${s}`;
}

export function length(seconds) {
  if (seconds < 59.95) return `${seconds.toFixed(seconds < 0.95 ? 2 : 1)} s`;
  const [unit, part, n] = seconds < 3599.5 ? ["min", "s", Math.round(seconds)] : ["h", "min", Math.round(seconds / 60)];
  return `${Math.floor(n / 60)} ${unit}${n % 60 ? ` ${n % 60} ${part}` : ""}`;
}

/** The place of the last of the rising `values` that is at most `value`, or -1. */
export function lastUpTo(values, value) {
  let [low, high] = [0, values.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (values[middle] <= value) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}

/** A canvas's context, cleared, in CSS pixels and as sharp as the screen. */
export function context(canvas) {
  const [width, height] = [canvas.clientWidth, canvas.clientHeight];
  [canvas.width, canvas.height] = [width * devicePixelRatio, height * devicePixelRatio];
  const pen = canvas.getContext("2d");
  pen.scale(devicePixelRatio, devicePixelRatio);
  pen.font = `11px ${themed("font-family")}`;
  return [pen, width, height];
}

/** Tell a click from a drag. `start` gets the press, and returns { move, drop } to take the drag.
 *  A drag that the browser takes over, to scroll, is dropped with no event. */
export function onGesture(element, { click, start }) {
  element.onpointerdown = (press) => {
    if (press.button || !press.isPrimary) return;
    let moved = false, drag;
    element.setPointerCapture(press.pointerId);
    element.onpointermove = (event) => {
      if (!moved && Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) < 5) return;
      if (!moved) [moved, drag] = [true, start(press)];
      drag?.move(event);
    };
    element.onpointerup = element.onpointercancel = (event) => {
      element.onpointermove = element.onpointerup = element.onpointercancel = null;
      const released = event.type === "pointerup" ? event : undefined;
      if (moved) drag?.drop?.(released);
      else if (released) click(released);
    };
  };
}
