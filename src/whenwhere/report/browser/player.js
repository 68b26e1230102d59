// One video: loading its results, seeking, and its boxes at each moment.

const video = $("video");
// A seek to a frame's very start may land on the frame before.
const NUDGE = 0.002;

let shown = null;

async function bytesAt(address) {
  let text = address[0] === "#" && document.getElementById(address.slice(1)).textContent;
  if (!text) {
    const script = document.body.appendChild(make("script", { src: address }));
    await new Promise((onload, onerror) => Object.assign(script, { onload, onerror }));
    text = script.packed;
    script.remove();
  }
  return Uint8Array.fromBase64 ? new Response(Uint8Array.fromBase64(text)) : fetch(`data:;base64,${text}`);
}

async function layerAt(address) {
  const { body } = await bytesAt(address);
  return new Response(body.pipeThrough(new DecompressionStream("gzip"))).json();
}

async function openVideo(entry, time) {
  const mine = (shown = { entry, layers: [], events: [], lanes: [], allLanes: [], time: 0, from: 0, span: entry.seconds || 1 });
  $("#stage").style.aspectRatio = entry.size?.join("/") ?? "";
  const loaded = await Promise.allSettled(entry.layers.map(layerAt));
  const embedded = entry.video?.[0] === "#";
  const blob = embedded && new Blob([await (await bytesAt(entry.video)).blob()], { type: "video/mp4" });
  if (shown !== mine) return;
  mine.layers = loaded.map((result) => result.value).filter(Boolean);
  mine.events = mine.layers.flatMap(({ events, truth }) => events.map((event) => Object.assign(event, { truth })));
  for (const layer of mine.layers) if (layer.boxes && !layer.truth) tracePaths(layer, entry.size?.[0] ?? 1000);
  mine.activities = mine.events.filter((event) => !event.box && !event.truth);
  if (entry.video) video.src = sampler.src = embedded ? URL.createObjectURL(blob) : entry.video;
  explain(!entry.video && entry.layers.length && "The video was not found. Give --videos to see it here.");
  if (mine.layers.length < loaded.length) explain(MOVED);

  const lanes = new Map();
  const lane = (label) => {
    const key = label.toLowerCase();
    return lanes.get(key) ?? lanes.set(key, { label, events: [], boxes: [] }).get(key);
  };
  for (const total of totalsOf([entry])) lane(total.label);
  for (const event of mine.events) lane(event.label).events.push(event);
  for (const { boxes, steps, truth } of mine.layers) {
    boxes?.labels.forEach((label, kind) => lane(label).boxes.push({ boxes, kind, truth }));
    for (const [label, scores] of steps?.curves ?? []) lane(label).steps = { times: steps.times, scores };
  }
  mine.allLanes = [...lanes.values()];
  $("#boxes-switch").hidden = !mine.layers.some((layer) => layer.boxes);
  $("#truth-switch").hidden = !mine.layers.some((layer) => layer.truth && layer.boxes);
  const truth = mine.layers.some((layer) => layer.truth) ? "; grey bars are the truth" : "";
  $("#key").textContent = `Curves are scores and bars are events${truth}. Click to seek; Ctrl and the wheel zoom.`;
  $("#plot").ariaValueMax = entry.seconds;
  $("#only").replaceChildren(new Option("All classes", ""), ...[...lanes].map(([key, { label }]) => new Option(label, key)));
  // No track is left out at first, but the boxes that are too faint to have one are.
  const found = mine.events.filter((event) => !event.truth), tracks = found.filter((event) => event.track !== null);
  $("#least").value = tracks.length && Math.floor(100 * found.reduce((least, event) => Math.min(least, event.score), 1)) / 100;
  showPaths();
  filter();
  // A first frame is often empty.
  const surest = time === undefined && found.length && found.reduce((a, b) => (b.score > a.score ? b : a));
  seek(time ?? surest.moment ?? 0);
  if (surest) $("#chosen").textContent = `Opened at the highest score, ${named(surest)}.`;
}

const named = ({ label, track }) => ((track ?? -1) < 0 ? label : `${label} #${track}`);
/** Whether the class and score that were asked for let an event, a box or a count through. */
const isWanted = ({ label, score = 1, truth }) =>
  (!shown.only || label.toLowerCase() === shown.only) && (truth || score >= shown.least);

function filter() {
  Object.assign(shown, { only: $("#only").value, least: $("#least").valueAsNumber });
  shown.lanes = shown.allLanes.filter(isWanted);
  $("#least-text").textContent = shown.least.toFixed(2);
  $("#names").replaceChildren(...shown.lanes.map(({ label }) => tag(label)));
  $("#plot canvas").style.height = `${RULER + LANE * Math.max(shown.lanes.length, 1) + 1}px`;
  showEvents();
  showCounts();
  showMistakes();
  select(shown.chosen && isWanted(shown.chosen) ? shown.chosen : undefined);
}

/** Mark one event everywhere, or none. */
function select(event) {
  shown.chosen = event;
  $("#events .scroll").mark?.(event);
  $("#chosen").textContent = event ? `Marked: ${named(event)}` : "";
  $("#unchoose").hidden = !event;
  redraw();
}

function redraw() {
  if (!shown?.activities) return;
  look(shown.from, shown.span);
  showMoment(shown.time);
  drawPaths();
}

/** Seek, for a control that may lie far from the video. */
function watchFrom(time) {
  seek(time);
  $("#player").scrollIntoView({ block: "nearest" });
}

/** A player that has met damage stays stuck, so it is opened again beyond it. */
function recover() {
  const { entry, time } = shown;
  if (!shown.playable) return explain(entry.video[0] === "#" ? "This browser cannot play H.264." : MOVED);
  // A browser decodes ahead of what it shows.
  const gap = entry.gaps.find(([start, end]) => start < time + 1 && time < end);
  const next = Math.max(time + 1, gap?.[1] ?? 0), more = next < entry.seconds;
  explain(`The video is damaged near ${stamp(time)}${more ? `, and goes on from ${stamp(next)}` : ", up to its end"}.`);
  // A video of which no part plays must not be tried for ever.
  if (!more && shown.rewound) return;
  const playing = shown.playing && more;
  shown.rewound ||= !more;
  video.load();
  seek(more ? next : 0);
  if (playing) video.play().catch(() => {});
}

const MOVED = "Part of this report is missing. Keep its folder of files beside it.";
function explain(problem) {
  Object.assign($("#unplayable"), { hidden: !problem, textContent: problem });
}

function seek(time) {
  time = Math.min(Math.max(time, 0), shown.entry.seconds);
  if (shown.entry.video && !video.error) video.currentTime = time + NUDGE;
  else showMoment(time);
  showPlayhead(time, true);
}

/** The timeline follows the playhead out of view, but not once the reader has scrolled away. */
function showPlayhead(time, sought) {
  const { from, span, entry } = shown, inView = (moment) => from <= moment && moment <= from + span;
  const follow = (sought || inView(shown.time)) && !inView(time);
  shown.time = time;
  if (follow) look(time - span / 10, span);
  Object.assign($("#plot"), { ariaValueNow: time, ariaValueText: stamp(time) });
  $("#playhead").style.left = `${(100 * (time - shown.from)) / span}%`;
  $("#now").textContent = stamp(time) + (entry.clock ? `  ·  ${wall(entry, time).slice(-8)}` : "");
}

function showMoment(time) {
  showPlayhead(time);
  const active = shown.activities.filter((event) => event.start <= time && time < event.end && isWanted(event));
  $("#active").replaceChildren(...active.map((event) => tag(event.label)));
  const [pen, width, height] = context($("#overlay"));
  const [w, h] = shown.entry.size ?? [video.videoWidth, video.videoHeight];
  const scale = Math.min(width / w, height / h);
  pen.translate((width - scale * w) / 2, (height - scale * h) / 2);
  const here = shown.layers.flatMap((layer) => boxesAt(layer, time));
  const marked = here.filter((box) => box.event && box.event === shown.chosen);
  const rank = (box) => (marked.includes(box) ? 3 : box.role < 0 ? 2 : box.truth ? 0 : 1);
  for (const box of here.sort((a, b) => rank(a) - rank(b))) {
    const [left, top, right, bottom] = box.corners.map((value) => value * scale);
    const { paint, dashes, text } = box.truth ? (ROLES[box.role] ?? ROLES[1]) : { paint: colour(box.label), dashes: [] };
    const outline = (style, thickness) => {
      [pen.strokeStyle, pen.lineWidth] = [style, thickness];
      pen.strokeRect(left, top, right - left, bottom - top);
    };
    pen.globalAlpha = marked.length && !marked.includes(box) ? 0.3 : 1;
    pen.setLineDash(dashes);
    // White alone would vanish on a bright scene.
    if (box.truth) outline("#000", 3);
    if (marked.includes(box)) outline("#fff", 5);
    outline(paint, box.truth ? 1.5 : 2);
    if (box.truth ? !text : marked.length && !marked.includes(box)) continue;
    const caption = text ?? `${named(box)} ${box.score.toFixed(2)}`, wide = pen.measureText(caption).width + 8;
    const [x, y] = [Math.min(left - 1, scale * w - wide), box.truth ? Math.min(bottom + 15, scale * h) : Math.max(top, 15)];
    pen.fillStyle = paint;
    pen.fillRect(x, y - 15, wide, 15);
    pen.fillStyle = "#000";
    pen.fillText(caption, x + 4, y - 4);
  }
}

// How the truth's boxes look, by their roles in mistakes.py and in labels.
const ROLES = {
  "-2": { paint: "#ff7b6b", dashes: [], text: "false" },
  "-1": { paint: "#ff7b6b", dashes: [5, 3], text: "missed" },
  0: { paint: "#fff", dashes: [5, 3] },
  1: { paint: "#aaa", dashes: [2, 4], text: "ignored" },
};

/** A box with a track passes the filter by that track's best score, and so does not flicker. */
function boxesAt({ boxes, truth }, time) {
  const frame = boxes ? lastUpTo(boxes.starts, time + NUDGE / 2) : -1, found = [];
  if (frame < 0 || time > boxes.ends[frame] + NUDGE || !$(truth ? "#show-truth" : "#show-boxes").checked) return found;
  for (let row = boxes.firsts[frame]; row < boxes.firsts[frame + 1]; row++) {
    const [kind, track, score, ...rest] = boxes.columns.map((column) => column[row]), event = boxes.owners?.[row];
    found.push({ label: boxes.labels[kind], track, score: score / 100, corners: rest.slice(0, 4), role: rest[4], truth, event });
  }
  return found.filter((box) => isWanted(box.event ?? box));
}
