// A timeline with a lane for each class, whose spans can be picked, marked and resized.

import { clamp, colour, context, make, onGesture, stamp, tag, themed } from "./elements.js";

// Heights, in pixels.
const RULER = 22, CURVE = 24, MARGIN = 7;
const MOST_ROWS = 10;
const TICKS = [0.1, 0.2, 0.5, 1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800, 3600, 7200];

export class Timeline {
  /** What to say about the lanes goes here. */
  legend = make("span", { className: "legend quiet" });
  #canvas = make("canvas", {});
  #playhead = make("div", { className: "playhead" });
  #plot = make("div", { className: "plot", tabIndex: 0, role: "slider", ariaLabel: "Time" }, this.#canvas, this.#playhead);
  #names = make("div", { className: "names" });
  #pan = make("input", { type: "range", max: 1, step: "any", ariaLabel: "Scroll the timeline" });
  #page;
  /** Each lane with its place, as `layOut` gives it. */
  #strips = [];
  #gaps = [];
  #seconds = 1;
  #time = 0;
  // The part in view.
  #from = 0;
  #span = 1;
  /** A span that is being dragged. */
  #draft;

  /** Fills `element`. The `page` has `onSeek(time)`. It may have `onPick(span)`, and for editing
   *  `onMark(lane, start, end)` and `onResize(chosenSpan, start, end)`. */
  constructor(element, page) {
    this.#page = page;
    const zoomer = (text, ariaLabel, factor) => make("button", { ariaLabel, onclick: () => this.#zoom(factor) }, text);
    element.classList.add("timeline");
    element.append(
      make("div", { className: "bar" }, make("h2", {}, "Timeline"), this.legend, this.#pan, zoomer("−", "Zoom out", 3), zoomer("+", "Zoom in", 1 / 3)),
      make("div", { className: "lanes" }, this.#names, this.#plot),
    );
    this.#pan.oninput = () => this.#look(this.#pan.value * (this.#seconds - this.#span));
    this.#plot.onkeydown = (event) => this.#press(event);
    this.#plot.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
    const click = (event) => {
      const time = this.#timeAt(event), span = this.#spanAt(event);
      page.onSeek(time);
      if (span) page.onPick?.(span);
    };
    onGesture(this.#plot, { click, start: (press) => this.#drag(press) });
    new ResizeObserver(() => this.#draw()).observe(this.#plot);
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => this.#draw());
  }

  /** `gaps` are the [start, end] that were not analysed. */
  open({ seconds, gaps = [] }) {
    [this.#seconds, this.#gaps, this.#time] = [seconds || 1, gaps, 0];
    this.#plot.ariaValueMax = seconds;
    this.#look(0, Infinity);
    this.show([]);
  }

  /** A lane has a `label` and `spans` with a `start` and an `end`, which may be `chosen` or `faint`.
   *  It may have a `curve` of `starts`, `ends` and `scores`, and a grey row of [start, end, chosen] `under` it. */
  show(lanes) {
    let bottom = RULER;
    this.#strips = lanes.map((lane) => {
      const strip = layOut(lane, bottom);
      bottom = strip.bottom;
      return strip;
    });
    const name = ({ lane, top, bottom }) => make("div", { style: `height: ${bottom - top}px` }, tag(lane.label));
    this.#names.replaceChildren(...this.#strips.map(name));
    this.#canvas.style.height = `${bottom + 1}px`;
    this.#draw();
  }

  /** The view follows the playhead, but leaves one who has scrolled away from it alone unless it was `sought`. */
  setTime(time, sought) {
    const inView = (moment) => this.#from <= moment && moment <= this.#from + this.#span;
    const follow = (sought || inView(this.#time)) && !inView(time);
    this.#time = time;
    Object.assign(this.#plot, { ariaValueNow: time, ariaValueText: stamp(time) });
    if (follow) this.#look(time - this.#span / 10);
    this.#placePlayhead();
  }

  #placePlayhead() {
    this.#playhead.style.left = `${(100 * (this.#time - this.#from)) / this.#span}%`;
  }

  /** Show `span` seconds from `from`, as far as the video allows. */
  #look(from, span = this.#span) {
    this.#span = clamp(span, 1, this.#seconds);
    const spare = this.#seconds - this.#span;
    this.#from = clamp(from, 0, spare);
    Object.assign(this.#pan, { hidden: !spare, value: this.#from / spare || 0 });
    this.#placePlayhead();
    this.#draw();
  }

  #zoom(factor, fixed = clamp(this.#time, this.#from, this.#from + this.#span)) {
    const span = clamp(this.#span * factor, 1, this.#seconds);
    this.#look(fixed - ((fixed - this.#from) * span) / this.#span, span);
  }

  #press(event) {
    const [time, step] = [this.#time, this.#span / 50];
    const target = { ArrowLeft: time - step, ArrowRight: time + step, Home: 0, End: this.#seconds }[event.key];
    const factor = { "+": 1 / 3, "=": 1 / 3, "-": 3 }[event.key];
    if ((target ?? factor) === undefined || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    if (factor) this.#zoom(factor);
    else this.#page.onSeek(target);
  }

  #wheel(event) {
    const { deltaX, deltaY } = event;
    if (event.ctrlKey || event.metaKey) this.#zoom(Math.exp(clamp(deltaY, -50, 50) / 120), this.#timeAt(event));
    else if (Math.abs(deltaX) > Math.abs(deltaY)) this.#look(this.#from + (this.#span * deltaX) / 1000);
    else return;
    event.preventDefault();
  }

  #timeAt({ clientX }) {
    const { left, width } = this.#plot.getBoundingClientRect();
    return clamp(this.#from + (this.#span * (clientX - left)) / width, 0, this.#seconds);
  }

  #heightAt({ clientY }) {
    return clientY - this.#plot.getBoundingClientRect().top;
  }

  #stripAt(event) {
    const y = this.#heightAt(event);
    return this.#strips.find(({ top, bottom }) => top <= y && y < bottom);
  }

  /** How near to a span a pointer takes hold of it, in seconds. */
  get #grip() {
    return (6 * this.#span) / this.#plot.clientWidth;
  }

  #spanAt(event) {
    const [time, y, grip] = [this.#timeAt(event), this.#heightAt(event), this.#grip], strip = this.#stripAt(event);
    const holds = ([{ start, end }, top]) => start - grip <= time && time <= end + grip && top <= y && y < top + strip.pitch;
    const away = ([{ start, end }]) => Math.abs(time - clamp(time, start, end));
    return [...(strip?.tops ?? [])].filter(holds).sort((a, b) => away(a) - away(b))[0]?.[0];
  }

  #drag(press) {
    const { onSeek, onMark, onResize } = this.#page, lane = this.#stripAt(press)?.lane, time = this.#timeAt(press);
    const away = (moment) => Math.abs(moment - time);
    const span = onResize && lane?.spans.find(({ chosen, start, end }) => chosen && Math.min(away(start), away(end)) < this.#grip);
    const fixed = !span ? time : away(span.start) < away(span.end) ? span.end : span.start;
    const editing = span || (lane && onMark);
    const move = (event) => {
      // A finger that goes up or down is about to scroll the page.
      const upright = Math.abs(event.clientY - press.clientY) > Math.abs(event.clientX - press.clientX);
      if (event.pointerType === "touch" && upright) return;
      const now = this.#timeAt(event);
      onSeek(now);
      if (!editing) return;
      this.#draft = { lane, span, start: Math.min(fixed, now), end: Math.max(fixed, now) };
      this.#draw();
    };
    const drop = (released) => {
      const { start, end } = this.#draft ?? {};
      this.#draft = undefined;
      if (released && start < end) span ? onResize(span, start, end) : onMark(lane, start, end);
      this.#draw();
    };
    return { move, drop };
  }

  #draw() {
    const [pen, width, height] = context(this.#canvas), draft = this.#draft;
    if (!width) return;
    const [from, span] = [this.#from, this.#span], x = (time) => ((time - from) / span) * width;
    const [line, quiet, grey, ink, card] = ["--line", "--quiet", "--truth", "--ink", "--card"].map(themed);
    const bar = (paint, [start, end, chosen], top, high, alpha = 1) => {
      const place = [x(start), top, Math.max(x(end) - x(start) - 1, 2), high];
      Object.assign(pen, { fillStyle: paint, globalAlpha: alpha, strokeStyle: ink, lineWidth: 2 });
      pen.fillRect(...place);
      if (chosen) pen.strokeRect(...place);
      pen.globalAlpha = 1;
    };
    const tick = TICKS.find((seconds) => (seconds / span) * width > 70) ?? 3600 * Math.ceil((70 * span) / width / 3600);
    for (let n = Math.ceil(from / tick); n * tick < from + span; n++) {
      pen.fillStyle = line;
      pen.fillRect(Math.round(x(n * tick)), 4, 1, height);
      pen.fillStyle = quiet;
      if (x(n * tick) < width - 40) pen.fillText(stamp(n * tick, tick < 1 ? 1 : 0), x(n * tick) + 5, 14);
    }
    for (const { lane, top, tops, first, pitch, under } of this.#strips) {
      const paint = colour(lane.label), dim = lane.spans.some((each) => each.chosen), dragged = draft?.lane === lane;
      pen.fillStyle = line;
      pen.fillRect(0, top, width, 1);
      if (lane.curve) drawCurve(pen, lane.curve, x, width, top + CURVE + 4, paint);
      // Pale rather than see-through, and underneath, for lanes so full that spans lie on each other.
      const pale = `color-mix(in srgb, ${paint} 40%, ${card})`, rank = (each) => (each.chosen ? 2 : each.faint || dim ? 0 : 1);
      for (const [each, y] of [...tops].sort(([a], [b]) => rank(a) - rank(b))) {
        if (each !== draft?.span) bar(rank(each) ? paint : pale, [each.start, each.end, each.chosen], y, pitch - 2);
      }
      if (dragged) bar(paint, [draft.start, draft.end, true], tops.get(draft.span) ?? first, pitch - 2);
      for (const each of lane.under ?? []) bar(grey, each, under, 4);
    }
    for (const [start, end] of this.#gaps) {
      const left = Math.max(x(start), 0);
      bar(line, [start, end], RULER, height, 0.85);
      pen.fillStyle = quiet;
      if (Math.min(x(end), width) - left > 80) pen.fillText("Not analysed", left + 6, RULER + 16);
    }
  }
}

/** A lane's place from `top` down. Spans that overlap get rows of their own, `pitch` apart. */
function layOut(lane, top) {
  const ends = [], rows = [];
  for (const span of lane.spans.toSorted((a, b) => a.start - b.start)) {
    let row = ends.findIndex((end) => end <= span.start);
    if (row < 0) row = ends.length < MOST_ROWS ? ends.length : ends.indexOf(Math.min(...ends));
    ends[row] = Math.max(ends[row] ?? 0, span.end);
    rows.push([span, row]);
  }
  const count = Math.max(ends.length, 1), pitch = Math.max(Math.floor((lane.curve ? 10 : 24) / count), 7);
  const first = top + MARGIN + (lane.curve ? CURVE : 0), under = first + count * pitch;
  const tops = new Map(rows.map(([span, row]) => [span, first + row * pitch]));
  return { lane, top, first, pitch, tops, under, bottom: under + MARGIN };
}

/** Each column of pixels shows its highest score, so that no short peak is lost. */
function drawCurve(pen, { starts, ends, scores }, x, width, floor, paint) {
  const peaks = new Float32Array(width), outline = new Path2D();
  scores.forEach((score, row) => {
    const last = Math.min(x(ends[row]), width);
    for (let i = Math.max(Math.floor(x(starts[row])), 0); i < last; i++) peaks[i] = Math.max(peaks[i], score);
  });
  peaks.forEach((score, i) => outline.lineTo(i, floor - CURVE * score));
  [pen.fillStyle, pen.strokeStyle, pen.lineWidth] = [paint, paint, 1];
  pen.stroke(outline);
  outline.lineTo(width, floor);
  outline.lineTo(0, floor);
  pen.globalAlpha = 0.2;
  pen.fill(outline);
  pen.globalAlpha = 1;
}
