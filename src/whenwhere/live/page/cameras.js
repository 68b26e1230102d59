// Each camera's card, with its live view.

import { $, copyOf, FRESH_MS, frameUrl, isFresh, pause, repeat, setPill, setText } from "./basics.js";
import { edit } from "./editor.js";
import { make } from "./elements.js";
import { drawPlaces, placesOf } from "./shapes.js";

// A browser holds six connections to a host, and pictures must leave some for the rest.
const LOADERS = 3, FRAME_MS = 200;
const views = new Map();

/** Unless `current`, the page has lost touch, and `cameras` are as they last were. */
export function showCameras({ cameras, armed }, settings, current) {
  const list = $("#cameras"), names = cameras.map((camera) => camera.name);
  for (const [name, { card }] of views) if (!names.includes(name)) views.delete(name), card.remove();
  cameras.forEach((camera, place) => {
    const view = views.get(camera.name) ?? addView(camera.name), { card } = view;
    if (list.children[place] !== card) list.insertBefore(card, list.children[place] ?? null);
    const offline = camera.state === "offline", size = [camera.width ?? 16, camera.height ?? 9];
    view.playing = current && !offline;
    const state = !current ? "unknown" : view.failing && !isFresh(view.shown) && !offline ? "no picture" : camera.state;
    const dropped = (100 * camera.dropped) / Math.max(camera.dropped + camera.analysed, 1);
    const figures = `${camera.height}p · ${camera.fps < 3 ? camera.fps : Math.round(camera.fps)} fps · ${Math.round(1000 * camera.delay)} ms · ${dropped.toFixed(0)}% dropped`;
    const isLive = view.playing && isFresh(view.shown);
    card.classList.toggle("stale", !isLive);
    card.classList.toggle("alerting", current && camera.ongoing.length > 0);
    setPill($(".state", card), state, state === "online" ? "good" : "bad");
    setText($(".alarm", card), current ? camera.ongoing.join(", ") : "");
    setText($(".error", card), isLive ? "" : !current ? "Not live" : (offline && camera.error) || "Waiting for a picture");
    const rules = armed[camera.name].join(", ");
    setText($(".armed", card), !current ? "" : rules ? `Rules now: ${rules}` : "No rule applies now");
    setText($(".figures", card), view.playing ? figures : "");
    $("button", card).disabled = !current || !camera.analysed;
    if (view.settings !== settings) view.draft = null;
    if (view.settings !== settings || `${view.size}` !== `${size}`) drawOver(Object.assign(view, { settings, size }));
  });
}

function addView(name) {
  const view = { name, card: copyOf("#camera"), shown: 0, asked: 0 };
  $("h3", view.card).textContent = name;
  $("button", view.card).onclick = () => edit(name, view.size, view.settings, (draft) => drawOver(Object.assign(view, { draft })));
  views.set(name, view);
  return view;
}

function drawOver({ name, card, size, settings, draft }) {
  drawPlaces($("svg", card), size, [...placesOf(settings.rules, name), ...(draft ? [draft] : [])]);
}

function isDue({ card, playing, loading, asked }) {
  const { top, bottom } = card.getBoundingClientRect();
  return playing && !loading && Math.abs(Date.now() - asked) >= FRAME_MS && bottom > 0 && top < innerHeight;
}

async function loadFrame() {
  const [view] = [...views.values()].filter(isDue).sort((a, b) => a.asked - b.asked);
  if (!view) return;
  Object.assign(view, { loading: true, asked: Date.now() });
  const width = Math.max(Math.round(view.card.clientWidth * devicePixelRatio), 16);
  const image = make("img", { alt: "", src: frameUrl({ camera: view.name, width }) });
  const loaded = await Promise.race([image.decode().then(() => true, () => false), pause(FRESH_MS)]);
  if (loaded) $("img", view.card).replaceWith(image), (view.shown = view.asked);
  else image.removeAttribute("src");
  Object.assign(view, { loading: false, failing: !loaded });
}

for (let i = 0; i < LOADERS; i++) repeat(30, loadFrame);
