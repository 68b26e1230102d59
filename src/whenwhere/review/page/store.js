// What the server has saved, and the actions on their way to it. The page shows those as done.

import { api } from "./session.js";

const RETRY_MS = 1000, PATIENCE_MS = 600_000;

export class Store {
  /** The answer of /api/review, kept up to date, with its `videos` by name. */
  review;
  /** Actions that are not yet saved, in order, and why the first could not be sent. */
  waiting = [];
  fault = null;
  #footage = new Map();
  #page;

  /** The `page` has `onChange()`, `onSaved(action, markId, video)` and `onRefused(action, cause)`. */
  constructor(page) {
    this.#page = page;
    addEventListener("beforeunload", (event) => this.waiting.length && event.preventDefault());
  }

  async load() {
    const review = await api("review", { timeout: PATIENCE_MS });
    this.review = { ...review, videos: new Map(review.videos.map((video) => [video.name, video])) };
  }

  /** A video's size, times and boxes. Only the last one is kept, since a long one's are many. */
  footage(name) {
    if (!this.#footage.has(name)) {
      const answer = api(`video?${new URLSearchParams({ name })}`, { timeout: PATIENCE_MS });
      this.#footage = new Map([[name, answer]]);
      answer.catch(() => this.#footage.delete(name));
    }
    return this.#footage.get(name);
  }

  /** Every track and activity by its id. */
  marks() {
    const marks = new Map([...this.review.videos.values()].flatMap((video) => video.marks.map((mark) => [mark.id, mark])));
    for (const { do: verb, key, id, video, label, labels, time, start = time, end = time, box } of this.waiting) {
      const mark = marks.get(id), made = { id: key, video, start, end, moment: start, state: "accepted", unsaved: true };
      if (verb === "draw") marks.set(key, { ...made, label, track: true, placed: { time, box } });
      else if (verb === "mark") marks.set(key, { ...made, label: labels[0] });
      else if (mark && verb === "accept") marks.set(id, { ...mark, state: "accepted", label: label ?? mark.label });
      else if (mark && verb === "reject") marks.set(id, { ...mark, state: "rejected" });
      else if (mark && verb === "move") marks.set(id, { ...mark, placed: { time, box } });
    }
    return marks;
  }

  /** Returns the id that a new mark will have. */
  send(action) {
    const key = crypto.randomUUID();
    if (this.waiting.push({ ...action, key }) === 1) this.#sendAll();
    return key;
  }

  /** An action whose answer is lost is sent again, and the server knows it by its key. */
  async #sendAll() {
    while (this.waiting.length) {
      const [action] = this.waiting;
      try {
        const answer = await api(`actions?folder=${this.review.id}`, { method: "POST", json: action, timeout: PATIENCE_MS });
        await this.#take(answer);
        this.#settle(() => this.#page.onSaved(action, answer.id, answer.videos[0]?.name));
      } catch (error) {
        if (error.status === 422) this.#settle(() => this.#page.onRefused(action, error.message));
        else await this.#retryAfter(error);
      }
    }
  }

  async #take({ videos, tracks, classes, undo, redo }) {
    for (const video of videos) {
      const footage = await this.#footage.get(video.name)?.catch(() => {});
      if (footage) Object.assign(footage.tracks, tracks);
      this.review.videos.set(video.name, video);
    }
    Object.assign(this.review, { classes, undo, redo });
  }

  #settle(tell) {
    this.waiting.shift();
    this.fault = null;
    tell();
    this.#page.onChange();
  }

  #retryAfter(error) {
    this.fault = error.status ? error.message : "whenwhere label does not answer";
    this.#page.onChange();
    return new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}
