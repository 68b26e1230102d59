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

async function openVideo(entry) {
  const mine = (shown = { entry, layers: [], events: [], lanes: [], time: 0, from: 0, span: entry.seconds || 1 });
  $("#stage").style.aspectRatio = entry.size?.join("/") ?? "";
  const loaded = await Promise.allSettled(entry.layers.map(layerAt));
  const embedded = entry.video?.[0] === "#";
  const blob = embedded && new Blob([await (await bytesAt(entry.video)).blob()], { type: "video/mp4" });
  if (shown !== mine) return;
  mine.layers = loaded.map((result) => result.value).filter(Boolean);
  mine.events = mine.layers.flatMap(({ events, truth }) => events.map((event) => Object.assign(event, { truth })));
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
  mine.lanes = [...lanes.values()];
  $("#names").replaceChildren(...mine.lanes.map(({ label }) => tag(label)));
  $("#plot canvas").style.height = `${RULER + LANE * Math.max(lanes.size, 1) + 1}px`;
  $("#boxes-switch").hidden = !mine.layers.some((layer) => layer.boxes);
  $("#truth-switch").hidden = !mine.layers.some((layer) => layer.truth && layer.boxes);
  const truth = mine.layers.some((layer) => layer.truth) ? "; grey bars are the truth" : "";
  $("#key").textContent = `Curves are scores and bars are events${truth}. Click to seek; Ctrl and the wheel zoom.`;
  $("#only").replaceChildren(new Option("All classes", ""), ...mine.lanes.map(({ label }, i) => new Option(label, i)));
  showEvents();
  look(0, mine.span);
  showMoment(0);
  // A first frame is often empty, so the page opens on its surest event.
  const found = mine.events.filter((event) => !event.truth);
  if (found.length) seek(found.reduce((a, b) => (b.score > a.score ? b : a)).moment);
}

const MOVED = "Part of this report is missing. Keep its folder of files beside it.";
function explain(problem) {
  Object.assign($("#unplayable"), { hidden: !problem, textContent: problem });
}

function seek(time) {
  time = Math.min(Math.max(time, 0), shown.entry.seconds);
  if (shown.entry.video && !video.error) video.currentTime = time + NUDGE;
  else showMoment(time);
  showPlayhead(time);
}

function showPlayhead(time) {
  const { from, span, entry } = shown;
  shown.time = time;
  if (time < from || time > from + span) look(time - span / 10, span);
  $("#playhead").style.left = `${(100 * (time - shown.from)) / span}%`;
  $("#now").textContent = stamp(time) + (entry.clock ? `  ·  ${wall(entry, time).slice(-8)}` : "");
}

function showMoment(time) {
  showPlayhead(time);
  const active = shown.activities.filter((event) => event.start <= time && time < event.end);
  $("#active").replaceChildren(...active.map((event) => tag(event.label)));
  const [pen, width, height] = context($("#overlay"));
  const [w, h] = shown.entry.size ?? [video.videoWidth, video.videoHeight];
  const scale = Math.min(width / w, height / h);
  pen.translate((width - scale * w) / 2, (height - scale * h) / 2);
  for (const { boxes, truth } of shown.layers.toReversed()) {
    const frame = boxes ? lastUpTo(boxes.starts, time + NUDGE / 2) : -1;
    if (frame < 0 || time > boxes.ends[frame] + NUDGE || !$(truth ? "#show-truth" : "#show-boxes").checked) continue;
    pen.setLineDash(truth ? [5, 3] : []);
    pen.lineWidth = truth ? 1.25 : 2;
    for (let row = boxes.firsts[frame]; row < boxes.firsts[frame + 1]; row++) {
      const [kind, track, score, ...corners] = boxes.columns.map((column) => column[row]);
      const [left, top, right, bottom] = corners.map((value) => value * scale);
      pen.strokeStyle = pen.fillStyle = truth ? "#fff" : colour(boxes.labels[kind]);
      pen.strokeRect(left, top, right - left, bottom - top);
      if (truth) continue;
      const text = `${boxes.labels[kind]}${track < 0 ? "" : ` #${track}`} ${(score / 100).toFixed(2)}`;
      const wide = pen.measureText(text).width + 8;
      const [x, y] = [Math.min(left - 1, scale * w - wide), Math.max(top, 15)];
      pen.fillRect(x, y - 15, wide, 15);
      pen.fillStyle = "#000";
      pen.fillText(text, x + 4, y - 4);
    }
  }
}
