// A video with boxes drawn in step, which can be picked, drawn and moved.

import { centred, drawBoxes } from "./boxes.js";
import { clamp, context, lastUpTo, make, onGesture, shape, stamp } from "./elements.js";

/** A seek to a frame's very start may land on the frame before. */
export const NUDGE = 0.002;
// How near to an edge a pointer takes hold of it, in the screen's pixels.
const GRIP = 10;
const ICONS = {
  Play: "M5 3l9 5-9 5z",
  Pause: "M4 3h3v10H4zM9 3h3v10H9z",
  "Sound on": "M1 6h3l4-3v10l-4-3H1zM10 6l1-1 5 5-1 1zM15 5l1 1-5 5-1-1z",
  "Sound off": "M1 6h3l4-3v10l-4-3H1zM10 6h1.5v4H10zM13 4h1.5v8H13z",
  "Full screen": "M2 2h5v2H4v3H2zM14 2v5h-2V4H9V2zM2 14V9h2v3h3v2zM14 14H9v-2h3V9h2z",
};

function setIcon(button, name) {
  button.replaceChildren(shape("svg", { viewBox: "0 0 16 16" }, shape("path", { d: ICONS[name] })));
  return Object.assign(button, { title: name, ariaLabel: name });
}

export class Player {
  video = make("video", { preload: "auto", playsInline: true });
  /** Of the playhead, in seconds. */
  time = 0;
  /** How much `draw` enlarges the picture, around the chosen box or where that last was. */
  zoom = 1;
  #overlay = make("canvas", { className: "overlay" });
  #stage = make("div", { className: "stage", tabIndex: 0, role: "group", ariaLabel: "Video" }, this.video, this.#overlay);
  #notice = make("p", { className: "notice", role: "status", hidden: true });
  #play = setIcon(make("button", { onclick: () => this.toggle() }), "Play");
  #scrubber = make("input", { type: "range", step: "any", ariaLabel: "Seek" });
  #now = make("output", { className: "now", ariaLive: "off" });
  #page;
  /** What `open` was given, and all that is known of that video since. */
  #clip;

  /** Fills `element`. The `page` has `boxesAt(time)`, which gives boxes as in boxes.js but in the
   *  video's pixels. It may have `onTime(time, sought)`, `onPick(box)` for a click on a box or on none,
   *  and for editing `onDraw(corners, time)` and `onMove(chosenBox, corners, time)`. */
  constructor(element, page) {
    const { video } = this;
    this.#page = page;
    const speeds = [0.25, 0.5, 1, 2, 4, 8].map((speed) => new Option(`${speed}×`, speed, false, speed === 1));
    const speed = make("select", { ariaLabel: "Speed" }, ...speeds);
    const sound = setIcon(make("button", { onclick: () => (video.muted = !video.muted) }), "Sound off");
    const full = setIcon(make("button", { hidden: !document.fullscreenEnabled }), "Full screen");
    speed.onchange = () => (video.playbackRate = video.defaultPlaybackRate = +speed.value);
    full.onclick = () => (document.fullscreenElement ? document.exitFullscreen() : element.requestFullscreen());
    this.#scrubber.oninput = () => this.seek(this.#scrubber.valueAsNumber);
    this.#stage.onkeydown = this.#scrubber.onkeydown = (event) => this.press(event);
    element.classList.add("player");
    element.classList.toggle("editable", !!page.onDraw);
    const controls = make("div", { className: "controls" }, this.#play, this.#scrubber, this.#now, speed, sound, full);
    element.append(this.#stage, controls, this.#notice);

    video.onvolumechange = () => setIcon(sound, video.muted ? "Sound on" : "Sound off");
    video.onerror = () => this.#recover();
    video.onloadedmetadata = () => (this.#clip.playable = true);
    video.onplay = video.onpause = () => {
      setIcon(this.#play, video.paused ? "Play" : "Pause");
      if (!video.error) this.#clip.playing = !video.paused;
      if (video.ended) this.#showFrame(video.duration - NUDGE);
      // A browser may stop a frame away from the last that it told of, but a seek is exact.
      else if (video.paused && !video.seeking && !video.error) this.seek(video.currentTime, false);
    };
    video.onseeked = () => {
      this.#clip.rewound = false;
      this.#showFrame(Math.max(video.currentTime - NUDGE, 0));
    };
    const onFrame = (_, { mediaTime }) => {
      video.requestVideoFrameCallback(onFrame);
      // A frame may still arrive after a pause, and it is then the one that stays.
      if (!video.seeking) this.#showFrame(mediaTime, video.paused ? this.time : mediaTime);
    };
    video.requestVideoFrameCallback(onFrame);

    onGesture(this.#overlay, { click: (event) => page.onPick?.(this.#boxAt(event)), start: (press) => this.#drag(press) });
    this.#stage.onpointermove = this.#stage.onpointerleave = (event) => this.#hover(event);
    new ResizeObserver(() => this.draw()).observe(this.#stage);
    this.close();
  }

  /** Without `src`, boxes are shown alone. `frames` are the times that `step` goes to, `gaps` the
   *  spans in which damage is expected, and `unplayable` is said if nothing can be played. */
  open({ src, size, seconds, frames = [], gaps = [], unplayable = "This browser cannot play the video." }) {
    this.#clip = { src, size: size ?? undefined, seconds, frames, gaps, unplayable, boxes: [] };
    this.#stage.style.aspectRatio = size?.join("/") ?? "";
    this.#scrubber.max = seconds;
    setIcon(this.#play, "Play").disabled = !src;
    this.explain("");
    if (src) this.video.src = src;
    else this.video.removeAttribute("src");
    this.video.load();
    this.draw();
    if (seconds) this.seek(0);
  }

  close() {
    this.open({ seconds: 0 });
  }

  explain(text) {
    Object.assign(this.#notice, { hidden: !text, textContent: text });
  }

  seek(time, sought = true) {
    const { frames, seconds } = this.#clip;
    // Just before a frame starts, the browser and the page could round to different ones.
    time = clamp(Math.max(time, frames[lastUpTo(frames, time + 2 * NUDGE)] ?? 0), 0, seconds);
    this.#showTime(time, sought);
    if (this.#clip.src && !this.video.error) this.video.currentTime = time + NUDGE;
    else this.#showFrame(time);
  }

  toggle() {
    if (!this.#clip.src) return;
    if (this.video.paused) this.video.play().catch(() => {});
    else this.video.pause();
  }

  /** Pause, and go by `count` frames. */
  step(count) {
    const { frames } = this.#clip, place = lastUpTo(frames, this.time + NUDGE / 2) + count;
    this.video.pause();
    this.seek(frames[clamp(place, 0, frames.length - 1)] ?? this.time + count / 10);
  }

  /** Act on a key, if it is one of the player's. */
  press(event) {
    const action = {
      " ": () => this.toggle(),
      ",": () => this.step(-1),
      ".": () => this.step(1),
      ArrowLeft: () => this.seek(this.time - 1),
      ArrowRight: () => this.seek(this.time + 1),
    }[event.key];
    if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    action();
  }

  /** Ask the page for the boxes again. */
  draw() {
    const clip = this.#clip, [pen] = context(this.#overlay);
    this.video.style = "";
    if (clip.drawn === undefined || !clip.size) return;
    clip.boxes = this.#page.boxesAt(clip.drawn);
    const chosen = clip.boxes.find((box) => box.chosen);
    if (chosen) clip.middle = [0, 1].map((i) => (chosen.corners[i] + chosen.corners[i + 2]) / 2);
    const { scale, left, top } = this.#fit(), scaled = (values) => values.map((value) => value * scale);
    const [width, height] = scaled(clip.size), { draft, pointer } = clip, hovered = pointer && this.#boxAt(pointer);
    this.video.style = `left: ${left}px; top: ${top}px; width: ${width}px; height: ${height}px`;
    const boxes = clip.boxes.map((box) => ({
      ...box,
      corners: scaled(box === chosen && draft?.moving ? draft.corners : box.corners),
      hovered: box === hovered,
      handles: box === chosen && !!this.#page.onMove,
    }));
    if (draft && !draft.moving) boxes.push({ corners: scaled(draft.corners), colour: "#fff", dashes: [5, 3], hovered: true });
    pen.translate(left, top);
    drawBoxes(pen, boxes, width, height);
  }

  #showTime(time, sought = false) {
    this.time = this.#scrubber.value = time;
    this.#now.textContent = this.#scrubber.ariaValueText = stamp(time);
    this.#page.onTime?.(time, sought);
  }

  #showFrame(time, playhead = time) {
    this.#clip.drawn = time;
    this.#showTime(playhead);
    this.draw();
  }

  /** A video that has met damage stays stuck, so it is opened again beyond it. */
  #recover() {
    const { time } = this, clip = this.#clip;
    setIcon(this.#play, "Play");
    if (!clip.playable) {
      this.explain(clip.unplayable);
      return this.#showFrame(time);
    }
    // A browser decodes ahead of what it shows.
    const gap = clip.gaps.find(([start, end]) => start < time + 1 && time < end);
    const next = Math.max(time + 1, gap?.[1] ?? 0), more = next < clip.seconds;
    this.explain(`The video is damaged near ${stamp(time)}${more ? `, and goes on from ${stamp(next)}` : ", up to its end"}.`);
    // A video of which no part plays must not be tried for ever.
    if (!more && clip.rewound) return;
    clip.rewound ||= !more;
    this.video.load();
    this.seek(more ? next : 0);
    if (clip.playing && more) this.toggle();
  }

  /** Where the picture lies on the stage, and how much it is enlarged. */
  #fit() {
    const { size = [1, 1], middle = size.map((side) => side / 2) } = this.#clip;
    const room = [this.#overlay.clientWidth, this.#overlay.clientHeight];
    const scale = this.zoom * Math.min(room[0] / size[0], room[1] / size[1]);
    const [left, top] = [0, 1].map((i) => centred(middle[i] * scale, size[i] * scale, room[i]));
    return { scale, left, top };
  }

  #pointAt({ clientX, clientY }) {
    const { scale, left, top } = this.#fit(), { x, y } = this.#overlay.getBoundingClientRect();
    return [(clientX - x - left) / scale, (clientY - y - top) / scale];
  }

  /** The smallest, so that a box within another can be reached. */
  #boxAt(event) {
    const [x, y] = this.#pointAt(event), area = ({ corners: [left, top, right, bottom] }) => (right - left) * (bottom - top);
    const holds = ({ corners: [left, top, right, bottom] }) => left <= x && x <= right && top <= y && y <= bottom;
    return this.#clip.boxes.filter(holds).sort((a, b) => area(b) - area(a)).at(-1);
  }

  /** The chosen box, if the pointer can take hold of it, and which of its four `edges` then move. */
  #gripAt(event) {
    const box = this.#page.onMove && this.#clip.boxes.find((each) => each.chosen);
    if (!box) return;
    const point = this.#pointAt(event), grip = GRIP / this.#fit().scale, { corners } = box;
    const inside = corners.map((edge, i) => (i < 2 ? point[i] - edge : edge - point[i - 2]));
    if (inside.some((depth) => depth < -grip)) return;
    // A small box keeps a middle to be moved by.
    const near = inside.map((depth, i) => depth < Math.min(grip, (depth + inside[(i + 2) % 4]) / 4));
    return { box, edges: near.includes(true) ? near : near.fill(true) };
  }

  #hover(event) {
    const clip = this.#clip, before = clip.pointer && this.#boxAt(clip.pointer);
    clip.pointer = event.type === "pointermove" && !event.buttons ? event : undefined;
    const box = clip.pointer && this.#boxAt(event), edges = this.#gripAt(event)?.edges;
    const compass = edges && [1, 3, 0, 2].map((i) => (edges[i] ? "wnes"[i] : "")).join("");
    this.#overlay.style.cursor = compass === "nswe" ? "move" : compass ? `${compass}-resize` : box ? "pointer" : "";
    if (box !== before) this.draw();
  }

  #drag(press) {
    const clip = this.#clip, from = this.#pointAt(press);
    const { box, edges = [false, false, true, true] } = this.#gripAt(press) ?? {};
    // During a seek, the picture is not that of the playhead.
    if (!(box || this.#page.onDraw) || !clip.size || clip.drawn === undefined || this.video.seeking) return;
    this.video.pause();
    const move = (event) => {
      const shift = this.#pointAt(event).map((value, i) => value - from[i]);
      const moved = (box?.corners ?? [...from, ...from]).map((edge, i) => edge + (edges[i] ? shift[i % 2] : 0));
      const [x1, y1, x2, y2] = moved.map((edge, i) => clamp(edge, 0, clip.size[i % 2]));
      clip.draft = { moving: !!box, corners: [Math.min(x1, x2), Math.min(y1, y2), Math.max(x1, x2), Math.max(y1, y2)] };
      this.draw();
    };
    const drop = (released) => {
      const { corners } = clip.draft, [left, top, right, bottom] = corners;
      clip.draft = undefined;
      if (released && clip === this.#clip && Math.min(right - left, bottom - top) >= 2) {
        if (box) this.#page.onMove(box, corners, clip.drawn);
        else this.#page.onDraw(corners, clip.drawn);
      }
      this.draw();
    };
    return { move, drop };
  }
}
