// The cards of the tracks and activities in one state.

import { $, make, stamp, tag } from "./elements.js";

const PAGE = 48;
// A browser opens few connections, and saving and playing must not wait behind pictures.
const LOADS_AT_ONCE = 2;
const NONE = { open: "Nothing is left to review.", accepted: "Nothing is accepted yet.", rejected: "Nothing is rejected." };

export class Gallery {
  state = "open";
  /** The marks in that state, in order. */
  listed = [];
  #limit = PAGE;
  #cards = new Map();
  #loading = 0;
  #current;
  #onPick;

  constructor({ onPick, onChange }) {
    this.#onPick = onPick;
    $("#tabs").onclick = ({ target }) => {
      [this.state, this.#limit] = [target.closest("button")?.value ?? this.state, PAGE];
      onChange();
    };
    $("#more").onclick = () => {
      this.#limit += PAGE;
      onChange();
    };
  }

  show(marks, chosen) {
    for (const tab of $("#tabs").children) {
      const own = marks.filter((mark) => mark.state === tab.value);
      [tab.ariaPressed, tab.lastChild.textContent] = [tab.value === this.state, own.length.toLocaleString("en")];
      if (tab.value === this.state) this.listed = own;
    }
    if (this.state === "open") this.listed.sort((a, b) => (a.rank ?? 1e9) - (b.rank ?? 1e9));
    const place = this.listed.indexOf(chosen);
    if (place >= this.#limit && place < this.#limit + PAGE) this.#limit += PAGE;

    const earlier = this.#cards;
    this.#cards = new Map(this.listed.slice(0, this.#limit).map((mark) => {
      const look = JSON.stringify([mark.id, mark.label, mark.start, mark.end, mark.moment, mark.unsaved]);
      return [look, Object.assign(earlier.get(look) ?? this.#card(mark), { ariaCurrent: mark === chosen })];
    }));
    // Cards that stay are not moved, so that a click on one is never lost.
    for (const [look, card] of earlier) if (!this.#cards.has(look)) card.remove();
    [...this.#cards.values()].forEach((card, i) => $("#cards").children[i] === card || $("#cards").insertBefore(card, $("#cards").children[i] ?? null));
    $("#more").hidden = this.listed.length <= this.#limit;
    Object.assign($("#none"), { hidden: this.listed.length > 0, textContent: NONE[this.state] });
    this.#reveal($("#cards").children[place]);
    this.#loadPictures();
  }

  /** Only the gallery scrolls, since on a phone the page would leave the video. */
  #reveal(card) {
    if (card && card !== this.#current) {
      const [own, all] = [card, $("#cards")].map((element) => element.getBoundingClientRect()), margin = 12;
      const shift = (first, last) => Math.min(own[first] - all[first] - margin, 0) || Math.max(own[last] - all[last] + margin, 0);
      $("#cards").scrollBy(shift("left", "right"), shift("top", "bottom"));
    }
    this.#current = card;
  }

  #card({ id, video, label, start, end, moment, score, unsaved }) {
    return make(
      "button",
      { title: `${video}, from ${stamp(start)} to ${stamp(end)}`, tabIndex: -1, onclick: () => this.#onPick(id), picture: !unsaved && { name: video, id, moment } },
      make("span", { className: "picture" }),
      tag(label || "unnamed"),
      make("span", { className: "score quiet" }, score?.toFixed(2) ?? "yours"),
      make("span", { className: "place quiet" }, `${stamp(start, 0)} in ${video}`),
    );
  }

  #loadPictures() {
    for (const card of this.#cards.values()) {
      if (!card.picture || this.#loading >= LOADS_AT_ONCE) continue;
      const image = make("img", { alt: "", src: `api/picture.jpg?${new URLSearchParams(card.picture)}` });
      card.picture = null;
      this.#loading++;
      image.onload = image.onerror = ({ type }) => {
        if (type === "load") card.firstChild.append(image);
        this.#loading--;
        this.#loadPictures();
      };
    }
  }
}
