// One event: its snapshot, its clip and its marks.

import { $, repeat, setText } from "./basics.js";
import { api } from "./session.js";

const player = $("#player"), video = $("video", player), image = $("img", player), marks = [...player.querySelectorAll("input")];
// An answer is shown only if it is to the latest question about the event that is still open.
let opened = null;

export function details({ rule, label, direction, score }) {
  return label === "camera" ? "" : [rule, direction, `score ${score.toFixed(2)}`].filter(Boolean).join(" · ");
}

export function timing({ start, alerted, end }) {
  const style = { month: "short", day: "numeric", hour: "2-digit", minute: "2-digit", second: "2-digit" };
  const moment = new Date(alerted).toLocaleString([], { ...style, hourCycle: "h23" });
  const seconds = Math.max(Math.round((new Date(end) - new Date(start)) / 1000), 1);
  if (!end) return moment;
  return `${moment} · ${seconds < 120 ? `${seconds} s` : `${Math.round(seconds / 60)} min`}`;
}

/** With no `id`, it closes. */
export function openEvent(id) {
  if (id === (opened?.id ?? null)) return;
  opened = id ? { id, asked: 0 } : null;
  for (const each of [video, image]) each.removeAttribute("src"), (each.hidden = true);
  video.load();
  for (const box of marks) Object.assign(box, { checked: false, disabled: true });
  for (const part of player.querySelectorAll("p")) part.textContent = "";
  $("h2", player).textContent = "Loading";
  if (!id) return player.close();
  if (!player.open) player.showModal();
  ask(opened);
}

async function ask(about, options) {
  const turn = ++about.asked;
  let fault = null, event;
  try {
    event = await api(`events/${encodeURIComponent(about.id)}`, options);
  } catch (error) {
    fault = error.message;
  }
  if (about !== opened || turn !== about.asked) return;
  if (options) Object.assign(about, { saving: false, unsaved: fault && `The mark was not saved: ${fault}.` });
  about.event = event ?? about.event;
  if (about.event) show(about.event);
  else $("h2", player).textContent = "Event";
  setText($(".bad", player), about.unsaved || (fault ? `This may be out of date: ${fault}.` : ""));
}

function show(event) {
  const path = `api/events/${event.id}`, isExported = event.box ? event.has_snapshot : event.clip !== "none";
  if (event.has_snapshot && !image.hasAttribute("src")) Object.assign(image, { src: `${path}/snapshot.jpg`, hidden: false });
  if (event.clip === "ready" && !video.hasAttribute("src")) Object.assign(video, { src: `${path}/clip.mp4`, hidden: false });
  const notes = [
    details(event),
    timing(event),
    { pending: "The clip is being recorded", none: "No clip", ready: video.error && "The clip cannot be played" }[event.clip],
    event.false_alert && !isExported && "Its picture is gone, so the export leaves it out",
  ];
  setText($("h2", player), event.summary);
  setText($(".quiet", player), notes.filter(Boolean).join(" · "));
  for (const box of marks) Object.assign(box, { checked: event[box.name], disabled: false });
}

player.onchange = ({ target }) => {
  opened.saving = true;
  for (const box of marks) box.disabled = true;
  ask(opened, { method: "PATCH", json: { [target.name]: target.checked } });
};
image.onerror = () => Object.assign(image, { hidden: true }).removeAttribute("src");
repeat(1000, () => (opened && !opened.saving ? ask(opened) : null));
