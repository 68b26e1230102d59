// What all parts of the page use.
// Names come from the site file and from models, so they only ever go into textContent.

import { gate } from "./session.js";

export const $ = (selector, parent = document) => parent.querySelector(selector);
export const copyOf = (template) => $(template).content.firstElementChild.cloneNode(true);
export const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
export const frameUrl = (query) => `api/frame.jpg?${new URLSearchParams({ ...query, t: Date.now() })}`;

/** What is older than this is no longer shown as the present. */
export const FRESH_MS = 4000;
export const isFresh = (moment) => Math.abs(Date.now() - moment) < FRESH_MS;

/** Do `work` about once in `ms`, while the page can be seen. */
export async function repeat(ms, work) {
  for (;;) await Promise.all([pause(ms), document.hidden || gate.open ? null : work()]);
}

export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

export function setPill(pill, text, mood = "") {
  setText(pill, text);
  for (const name of ["good", "bad"]) pill.classList.toggle(name, mood === name);
  return pill;
}

/** Offer `values` after the select's `kept` first options. */
export function offer(select, values, kept = 0) {
  const { value } = select, wanted = [...new Set(values)].filter(Boolean), earlier = [...select.options];
  if (JSON.stringify(wanted) === JSON.stringify(earlier.slice(kept).map((option) => option.value))) return;
  select.replaceChildren(...earlier.slice(0, kept), ...wanted.map((each) => new Option(each, each)));
  if (wanted.includes(value)) select.value = value;
}
