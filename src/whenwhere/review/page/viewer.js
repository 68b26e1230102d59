// One video: the player with its boxes, and the timeline with its tracks, activities and checks.

import { $, colour, lastUpTo } from "./elements.js";
import { NUDGE, Player } from "./player.js";
import { Timeline } from "./timeline.js";

const STRETCH = "stretch", ZOOM = 3;
// What is briefer is shown still, since a loop would only flicker.
const LEAST_LOOP_SECONDS = 0.6;

export class Viewer {
  /** The video that is wanted, and its size, times and boxes once they are here, or why they are not. */
  name;
  footage;
  fault;
  #marks = [];
  #chosen;
  #loop;
  #store;

  /** The `page` has `onPick(id)`, `onDraw(box, time)`, `onMove(box, time)`, `onStretch(label, start, end)`
   *  and `onResize(id, start, end)`, in which the stretch has no label and no id. */
  constructor(store, page) {
    this.#store = store;
    this.timeline = new Timeline($("#timeline"), {
      onSeek: (time) => this.seek(time),
      onPick: (span) => span.id && page.onPick(span.id),
      onMark: (lane, start, end) => page.onStretch(lane.name, start, end),
      onResize: (span, start, end) => page.onResize(span.id, start, end),
    });
    this.player = new Player($("#player"), {
      boxesAt: (time) => this.#boxesAt(time),
      onTime: (time, sought) => this.#passed(time, sought),
      onPick: (box) => page.onPick(box?.id),
      onDraw: page.onDraw,
      onMove: (_, corners, time) => page.onMove(corners, time),
    });
    this.player.video.muted = true;
    this.timeline.legend.textContent = "Drag along it to choose a stretch. A grey line is where a class is checked.";
  }

  get seconds() {
    return this.footage.times.at(-1);
  }

  /** The start and the end of the frame that shows. */
  get frame() {
    const frame = this.#frameAt(this.player.time);
    return this.footage.times.slice(frame, frame + 2);
  }

  /** Whether it is open now, and was not given up for another meanwhile. */
  async open(name) {
    if (name === this.name && this.footage) return true;
    if (name !== this.name) this.player.close();
    [this.name, this.footage, this.fault, this.#loop] = [name];
    const { value, reason } = (await Promise.allSettled([this.#store.footage(name)]))[0];
    if (name !== this.name || this.footage) return name === this.name;
    [this.footage, this.fault] = [value, reason?.message];
    if (!value) return false;
    this.timeline.open({ seconds: this.seconds });
    this.#play();
    return true;
  }

  /** After the server was away, a video that failed meanwhile is loaded again. */
  async revive() {
    const { time, video } = this.player;
    if (this.fault) return this.open(this.name);
    if (!this.footage || !video.error) return;
    this.#play();
    this.player.seek(time);
  }

  #play() {
    const { size, times } = this.footage, src = `api/video.mp4?${new URLSearchParams({ name: this.name })}`;
    this.player.open({ src, size, seconds: this.seconds, frames: times.slice(0, -1) });
  }

  seek(time) {
    this.#loop = undefined;
    this.player.seek(time);
  }

  /** Play a mark over and over, until the user goes elsewhere. */
  present({ start, end, moment }) {
    const { video } = this.player, moving = end - start >= LEAST_LOOP_SECONDS;
    this.#loop = undefined;
    video.pause();
    this.player.seek(moving ? start : moment);
    if (!moving) return;
    // A video that plays to its very end stops.
    this.#loop = { start, end: Math.min(end, this.footage.times.at(-2)) };
    this.player.toggle();
  }

  magnify() {
    this.player.zoom = this.player.zoom > 1 ? 1 : ZOOM;
    $("[data-key=m]").ariaPressed = this.player.zoom > 1;
    this.player.draw();
  }

  stopLooping() {
    this.#loop = undefined;
  }

  #passed(time, sought) {
    this.timeline.setTime(time, sought);
    const { video } = this.player, loop = this.#loop;
    if (!loop || time < loop.end - NUDGE) return;
    if (sought || (video.paused && !video.ended)) return this.stopLooping();
    this.player.seek(loop.start);
    if (video.paused) this.player.toggle();
  }

  show(marks, chosen, stretch) {
    const own = marks.filter((mark) => mark.video === this.name && (mark.state !== "rejected" || mark === chosen));
    [this.#marks, this.#chosen] = [own, chosen];
    const checked = new Map(this.#store.review.videos.get(this.name)?.checked);
    const lanes = [...new Set([...this.#store.review.classes, ...own.map((mark) => mark.label)])].map((name) => ({
      name,
      label: name || "unnamed",
      spans: own.filter((mark) => mark.label === name).map((mark) => ({ ...mark, chosen: mark === chosen, faint: mark.state !== "accepted" })),
      under: checked.get(name) ?? [],
    }));
    const used = lanes.filter(({ spans, under }) => spans.length || under.length);
    this.timeline.show(this.footage ? [{ label: STRETCH, spans: stretch ? [{ ...stretch, chosen: true }] : [] }, ...used] : []);
    this.player.draw();
  }

  #frameAt(time) {
    return Math.min(lastUpTo(this.footage.times, time + NUDGE / 2), this.footage.times.length - 2);
  }

  #boxesAt(time) {
    if (!this.footage) return [];
    const frame = this.#frameAt(time);
    return this.#marks.flatMap((mark) => {
      const { id, label, state, score, placed } = mark, { frames = [], boxes } = this.footage.tracks[id] ?? {};
      const row = lastUpTo(frames, frame), following = placed && this.#frameAt(placed.time) === frame;
      if (!following && frames[row] !== frame) return [];
      const caption = following ? "following…" : state === "open" ? `${label}? ${score.toFixed(2)}` : label;
      const dashes = state === "accepted" && !following ? undefined : [5, 3];
      return { id, corners: following ? placed.box : boxes[row], colour: colour(label), caption, dashes, chosen: mark === this.#chosen };
    });
  }
}
