// The report's page. Users' text only ever reaches it as text nodes.

const $ = (selector) => document.querySelector(selector);
const index = JSON.parse($("#index").textContent);
const video = $("video");
const PALETTE = "#e69f00 #3d9fe0 #00b383 #e8603c #cc79a7 #8f7be8 #a8b820 #2cc0cf #b98a5e".split(" ");
const [RULER, LANE, ROWS_AT_ONCE] = [22, 46, 60];
// A seek to a frame's very start may land on the frame before.
const NUDGE = 0.002;

function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

function shape(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const pair of Object.entries(attributes)) element.setAttribute(...pair);
  element.append(...children);
  return element;
}

const colours = new Map();
function colour(label) {
  const key = label.toLowerCase(), n = colours.size;
  if (!colours.has(key)) colours.set(key, PALETTE[n] ?? `hsl(${n * 137.5} 55% 58%)`);
  return colours.get(key);
}

const tag = (label, text = label) =>
  make("span", { className: "tag", title: label, style: `--colour: ${colour(label)}` }, text);
const themed = (name) => getComputedStyle(document.body).getPropertyValue(name);
const counted = (n, noun) => `${n.toLocaleString("en")} ${noun}${n === 1 ? "" : "s"}`;
const sum = (items, value) => items.reduce((total, item) => total + value(item), 0);

function stamp(seconds, digits = 1) {
  const t = +seconds.toFixed(digits), pad = (text) => text.replace(/^\d\b/, "0$&");
  const [h, m, s] = [Math.floor(t / 3600), Math.floor(t / 60) % 60, pad((t % 60).toFixed(digits))];
  return h ? `${h}:${pad(`${m}`)}:${s}` : `${m}:${s}`;
}

function length(seconds) {
  if (seconds < 59.95) return `${seconds.toFixed(seconds < 0.95 ? 2 : 1)} s`;
  const [unit, part, n] = seconds < 3599.5 ? ["min", "s", Math.round(seconds)] : ["h", "min", Math.round(seconds / 60)];
  return `${Math.floor(n / 60)} ${unit}${n % 60 ? ` ${n % 60} ${part}` : ""}`;
}

/** The time on the wall where the video was taken, which is not the reader's. */
function wall(entry, seconds) {
  const dated = entry.clock.includes("T");
  const origin = Date.parse(`${dated ? entry.clock.slice(0, 23) : `2000-01-01T${entry.clock}`}Z`);
  return new Date(origin + 1000 * seconds).toISOString().slice(dated ? 0 : 11, 19).replace("T", " ");
}

/** The place of the last of the rising `values` that is at most `value`, or -1. */
function lastUpTo(values, value) {
  let [low, high] = [0, values.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (values[middle] <= value) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}

/** A canvas's context, cleared, in CSS pixels and as sharp as the screen. */
function context(canvas) {
  const [width, height] = [canvas.clientWidth, canvas.clientHeight];
  [canvas.width, canvas.height] = [width * devicePixelRatio, height * devicePixelRatio];
  const pen = canvas.getContext("2d");
  pen.scale(devicePixelRatio, devicePixelRatio);
  pen.font = `11px ${themed("font-family")}`;
  return [pen, width, height];
}

// Tables

/** A column has a `title`, a `cell` and, if it sorts, a `key`. Rows appear as they are reached. */
function table(holder, columns, rows, { sorted, descending = false, choose, empty }) {
  columns = columns.filter(Boolean);
  holder.onscroll = null;
  if (!rows.length) return holder.replaceChildren(make("div", { className: "empty" }, empty));
  const by = columns.find((column) => column.title === sorted);
  const words = new Intl.Collator("en", { numeric: true }).compare;
  const order = (a, b) => (typeof a === "string" ? words(a, b) : a - b);
  rows.sort((a, b) => order(by.key(a), by.key(b)) * (descending ? -1 : 1));
  const headers = columns.map((column) => {
    const next = { sorted: column.title, descending: column === by && !descending, choose };
    const text = column.key ? make("button", {}, column.title) : column.title;
    const header = make("th", { className: column.kind ?? "" }, text);
    if (column.key) header.onclick = () => table(holder, columns, rows, next);
    if (column === by) header.ariaSort = descending ? "descending" : "ascending";
    return header;
  });
  const line = (row) => {
    const cells = columns.map((c) => make("td", { className: c.kind ?? "" }, ...[c.cell(row)].flat()));
    const onkeydown = (event) => void (event.key === "Enter" && choose(row));
    return make("tr", choose && { tabIndex: 0, onclick: () => choose(row), onkeydown }, ...cells);
  };
  const body = make("tbody", {});
  const more = () => body.append(...rows.slice(body.rows.length).slice(0, ROWS_AT_ONCE).map(line));
  more();
  holder.replaceChildren(make("table", {}, make("thead", {}, make("tr", {}, ...headers)), body));
  holder.scrollTop = 0;
  holder.onscroll = () => holder.scrollTop + 2 * holder.clientHeight > holder.scrollHeight && more();
}

const numbers = (title, key, text) => ({ title, key, kind: "number", cell: (row) => text(key(row)) });
const classes = { title: "Class", kind: "wrap", key: (row) => row.label, cell: (row) => tag(row.label) };
const whole = (n) => n.toLocaleString("en");

function totalsOf(entries) {
  const totals = new Map();
  for (const { label, count, seconds, best } of entries.flatMap((entry) => entry.totals)) {
    const old = totals.get(label) ?? { count: 0, seconds: 0, best };
    const merged = { count: old.count + count, seconds: old.seconds + seconds };
    totals.set(label, { label, ...merged, best: Math.max(old.best, best) });
  }
  return [...totals.values()].sort((a, b) => b.seconds - a.seconds);
}

function showTotals(entries, title) {
  const [seconds, totals] = [sum(entries, (entry) => entry.seconds), totalsOf(entries)];
  const meter = (row) => `--colour: ${colour(row.label)}; --share: ${(100 * row.seconds) / seconds}%`;
  const columns = [
    classes,
    numbers("Events", (row) => row.count, whole),
    numbers("Best score", (row) => row.best, (score) => score.toFixed(2)),
    numbers("Time present", (row) => row.seconds, length),
    { title: "Share of the time", cell: (row) => make("div", { className: "meter", style: meter(row) }) },
  ];
  table($("#totals .scroll"), columns, totals, { sorted: "Time present", descending: true, empty: "Nothing was found." });
  $("#totals").hidden = false;
  $("#title").textContent = document.title = title;
  const [first] = entries, many = entries.length > 1;
  $("#facts").textContent = [
    many ? counted(entries.length, "video") : first.clock && wall(first, 0),
    length(seconds),
    !many && first.size?.join(" × "),
    counted(sum(totals, (total) => total.count), "event"),
  ].filter(Boolean).join("  ·  ");
}

function showChart({ kind, curves }) {
  const [x, y] = [(recall) => 40 + 260 * recall, (precision) => 210 - 200 * precision];
  const plot = shape("svg", { viewBox: "0 0 312 246", role: "img", "aria-label": "Precision against recall" });
  for (const tick of [0, 0.25, 0.5, 0.75, 1]) {
    plot.append(
      shape("path", { d: `M${x(0)} ${y(tick)}H${x(1)}M${x(tick)} ${y(0)}V${y(1)}` }),
      shape("text", { x: x(tick), y: 224 }, tick),
      shape("text", { x: 26, y: y(tick) + 3 }, tick),
    );
  }
  plot.append(shape("text", { x: x(0.5), y: 240 }, "Recall"));
  plot.append(shape("text", { transform: `translate(8 ${y(0.5)}) rotate(-90)` }, "Precision"));
  for (const { label, precisions } of curves.filter((curve) => curve.precisions.length)) {
    const d = `M${precisions.map((p, i) => `${x(i / 100)} ${y(p)}`).join("L")}`;
    const style = `stroke: ${colour(label)}; stroke-width: 2`;
    plot.append(shape("path", { class: "curve", d: precisions.length > 100 ? d : `${d}V${y(0)}`, style }, shape("title", {}, label)));
  }
  const percent = (share) => (100 * share).toFixed(1), legend = make("div", { className: "scroll" });
  const columns = [classes, numbers("True", (c) => c.positives, whole), numbers("AP", (c) => c.ap, percent)];
  table(legend, columns, curves, { sorted: "AP", descending: true, empty: "The truth holds nothing." });
  const mean = curves.length ? `mean AP ${percent(sum(curves, (c) => c.ap) / curves.length)}, ` : "";
  const note = `${mean}overlap 0.5${index.videos.length > 1 ? ", all labelled videos" : ""}`;
  const bar = make("div", { className: "bar" }, make("h2", {}, `Precision and recall: ${kind}`), make("span", { className: "quiet" }, note));
  $("#summary").append(make("section", { className: "card" }, bar, make("div", { className: "chart" }, plot, legend)));
}

// The index of many videos

function strip(entry) {
  const rows = entry.totals.toSorted((a, b) => b.seconds - a.seconds).slice(0, 5);
  const bars = rows.flatMap(({ label, spans }, row) =>
    spans.map(([start, end]) => {
      const [x, width] = [start, end - start].map((t) => (1000 * t) / entry.seconds);
      return shape("rect", { x, width: Math.max(width, 3), y: 2.6 - rows.length / 2 + row, height: 0.8, fill: colour(label) });
    }),
  );
  return shape("svg", { class: "strip", viewBox: "0 0 1000 5", preserveAspectRatio: "none" }, ...bars);
}

function showVideos() {
  const wanted = $("#search").value.toLowerCase();
  const fits = (entry) => [entry.name, ...entry.totals.map((t) => t.label)].some((text) => text.toLowerCase().includes(wanted));
  const poster = (entry) => make("img", { className: "thumbnail", alt: "", src: `data:image/jpeg;base64,${entry.poster}` });
  const columns = [
    { title: "", cell: (entry) => (entry.poster ? poster(entry) : "") },
    { title: "Video", kind: "wrap", key: (entry) => entry.name, cell: (entry) => make("a", { href: entry.link }, entry.name) },
    index.videos.some((entry) => entry.clock) &&
      { title: "Recorded", key: (entry) => entry.clock ?? "", cell: (entry) => (entry.clock ? wall(entry, 0) : "") },
    numbers("Length", (entry) => entry.seconds, length),
    numbers("Events", (entry) => sum(entry.totals, (total) => total.count), whole),
    { title: "Found", kind: "wrap", cell: (entry) => totalsOf([entry]).slice(0, 5).map((t) => tag(t.label, `${t.label} ${t.count}`)) },
    { title: "When", kind: "when", cell: strip },
  ];
  const choose = (entry) => (location.hash = entry.link);
  table($("#videos .scroll"), columns, index.videos.filter(fits), { sorted: "Video", choose, empty: "No video fits." });
}

// One video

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
  mine.activities = mine.events.filter((event) => event.track === null && !event.truth);
  if (entry.video) video.src = sampler.src = embedded ? URL.createObjectURL(blob) : entry.video;
  explain(!entry.video && "The video was not found. Give --videos to see it here.");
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
  $("#plot canvas").style.height = `${RULER + LANE * lanes.size + 1}px`;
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

// Events and their thumbnails, which a hidden player takes from the video as rows come into view

const sampler = make("video", { muted: true, preload: "auto" });
const wanted = new Set();
let sampling = null;

const watcher = new IntersectionObserver((changes) => {
  for (const { target, isIntersecting } of changes) wanted[isIntersecting ? "add" : "delete"](target);
  sampleNext();
}, { rootMargin: "200% 0px" });

function sampleNext() {
  if (sampling || !sampler.readyState || !wanted.size) return;
  [sampling] = wanted;
  sampler.currentTime = sampling.event.moment + NUDGE;
}

sampler.onloadeddata = sampleNext;
sampler.onemptied = () => (sampling = null);
sampler.onseeked = () => {
  if (!sampling) return;
  const [w, h] = shown.entry.size, { box, label } = sampling.event;
  const [left, top, right, bottom] = box ?? [0, 0, w, h];
  const pen = sampling.getContext("2d"), { width, height } = sampling;
  const snug = Math.min(width / (right - left), height / (bottom - top)) / (box ? 1.25 : 1);
  const scale = Math.max(snug, Math.min(width / w, height / h));
  const centred = (middle, side, room) =>
    side * scale < room ? (room - side * scale) / 2 : Math.min(Math.max(room / 2 - middle * scale, room - side * scale), 0);
  pen.setTransform(scale, 0, 0, scale, centred((left + right) / 2, w, width), centred((top + bottom) / 2, h, height));
  pen.drawImage(sampler, 0, 0, w, h);
  [pen.strokeStyle, pen.lineWidth] = [colour(label), 3 / scale];
  if (box) pen.strokeRect(left, top, right - left, bottom - top);
  watcher.unobserve(sampling);
  wanted.delete(sampling);
  sampling = null;
  sampleNext();
};

function thumbnail(event) {
  if (!event.thumbnail) {
    event.thumbnail = make("canvas", { className: "thumbnail", width: 192, height: 108, event });
    watcher.observe(event.thumbnail);
  }
  return event.thumbnail;
}

function showEvents() {
  const { entry, lanes } = shown, events = [...(lanes[$("#only").value] ?? shown).events];
  const note = (event) => make("span", { className: "quiet" }, event.truth ? "truth" : event.track === null ? "" : `#${event.track}`);
  const columns = [
    entry.video && { title: "", cell: thumbnail },
    { ...classes, cell: (event) => [tag(event.label), note(event)] },
    numbers("Start", (event) => event.start, stamp),
    entry.clock && numbers("Clock", (event) => event.start, (start) => wall(entry, start).slice(-8)),
    numbers("Length", (event) => event.end - event.start, length),
    numbers("Score", (event) => (event.truth ? -1 : event.score), (score) => (score < 0 ? "" : score.toFixed(2))),
  ];
  table($("#events .scroll"), columns, events, { sorted: "Start", choose: (event) => seek(event.start), empty: "Nothing was found." });
}

// The timeline

/** Show `span` seconds from `from`, as far as the video allows. */
function look(from, span) {
  const seconds = shown.entry.seconds || 1;
  shown.span = Math.min(Math.max(span, 1), seconds);
  shown.from = Math.min(Math.max(from, 0), seconds - shown.span);
  Object.assign($("#pan"), { hidden: shown.span === seconds, value: shown.from / (seconds - shown.span) || 0 });
  $("#playhead").style.left = `${(100 * (shown.time - shown.from)) / shown.span}%`;
  drawTimeline();
}

const zoom = (factor, fixed) => look(fixed - (fixed - shown.from) * factor, shown.span * factor);

/** The best score of each of the boxes' classes in each column of pixels, in one pass. */
function boxPeaks(boxes, width, raise) {
  const peaks = boxes.labels.map(() => new Uint8Array(width));
  const [[kinds, , scores], { starts, ends, firsts }] = [boxes.columns, boxes];
  const last = lastUpTo(starts, shown.from + shown.span);
  for (let frame = Math.max(lastUpTo(starts, shown.from), 0); frame <= last; frame++) {
    for (let row = firsts[frame]; row < firsts[frame + 1]; row++) {
      raise(peaks[kinds[row]], starts[frame], ends[frame], scores[row]);
    }
  }
  return peaks;
}

function drawTimeline() {
  const [pen, width, height] = context($("#plot canvas"));
  const { from, span, lanes, layers } = shown, x = (time) => ((time - from) / span) * width;
  const [line, quiet, grey] = ["--line", "--quiet", "--truth"].map(themed);
  const raise = (peaks, start, end, score) => {
    const last = Math.min(x(end), width);
    for (let i = Math.max(Math.floor(x(start)), 0); i < last; i++) if (peaks[i] < score) peaks[i] = score;
  };
  const ticks = [0.1, 0.2, 0.5, 1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800, 3600, 7200];
  const tick = ticks.find((seconds) => (seconds / span) * width > 70) ?? 3600 * Math.ceil(span / 36000);
  for (let n = Math.ceil(from / tick); n * tick < from + span; n++) {
    pen.fillStyle = line;
    pen.fillRect(Math.round(x(n * tick)), 4, 1, height);
    pen.fillStyle = quiet;
    if (x(n * tick) < width - 40) pen.fillText(stamp(n * tick, tick < 1 ? 1 : 0), x(n * tick) + 5, 14);
  }
  const peaksOf = new Map(layers.filter((l) => l.boxes).map(({ boxes }) => [boxes, boxPeaks(boxes, width, raise)]));
  lanes.forEach(({ label, events, boxes, steps }, row) => {
    const [top, paint] = [RULER + row * LANE, colour(label)], floor = top + 28;
    const peaks = (truth) => boxes.filter((b) => b.truth === truth).map((b) => peaksOf.get(b.boxes)[b.kind])[0];
    const curve = peaks(false) ?? new Uint8Array(width);
    if (steps) {
      const { times, scores } = steps, half = ((times[1] ?? 3 * times[0]) - times[0]) / 2;
      times.forEach((time, i) => raise(curve, time - half, (times[i + 1] ?? time + 2 * half) - half, scores[i]));
    } else {
      for (const e of events) if (e.track === null && !e.truth) raise(curve, e.start, e.end, 100 * e.score);
    }
    pen.fillStyle = line;
    pen.fillRect(0, top, width, 1);
    const outline = new Path2D();
    curve.forEach((score, i) => outline.lineTo(i, floor - 0.24 * score));
    pen.fillStyle = pen.strokeStyle = paint;
    pen.stroke(outline);
    outline.lineTo(width, floor);
    outline.lineTo(0, floor);
    pen.globalAlpha = 0.2;
    pen.fill(outline);
    pen.globalAlpha = 1;
    for (const { stays, truth } of events) {
      pen.fillStyle = truth ? grey : paint;
      for (const [start, end] of stays) pen.fillRect(x(start), floor + (truth ? 11 : 3), Math.max(x(end) - x(start), 1.5), truth ? 4 : 7);
    }
    pen.fillStyle = grey;
    peaks(true)?.forEach((score, i) => score && pen.fillRect(i, floor + 11, 1, 4));
  });
}

// Wiring

function route() {
  const many = index.videos.length > 1;
  const entry = many ? index.videos.find(({ link }) => link === location.hash) : index.videos[0];
  URL.revokeObjectURL(video.src);
  for (const player of [video, sampler]) {
    player.removeAttribute("src");
    player.load();
  }
  watcher.disconnect();
  wanted.clear();
  shown = null;
  [$("#videos").hidden, $("#detail").hidden, $("#back").hidden] = [!!entry, !entry, !(entry && many)];
  showTotals(entry ? [entry] : index.videos, entry?.name ?? index.title);
  if (entry) openVideo(entry);
}

const timeAt = ({ clientX }) => {
  const { left, width } = $("#plot").getBoundingClientRect();
  return shown.from + (shown.span * (clientX - left)) / width;
};
const redraw = () => shown?.activities && (look(shown.from, shown.span), showMoment(shown.time));
const zoomAtPlayhead = (factor) => zoom(factor, Math.min(Math.max(shown.time, shown.from), shown.from + shown.span));

$("#plot").onpointerdown = (event) => seek(timeAt(event));
$("#plot").onpointermove = (event) => event.buttons && seek(timeAt(event));
$("#plot").addEventListener("wheel", (event) => {
  if (event.ctrlKey || event.metaKey) zoom(Math.exp(Math.max(Math.min(event.deltaY, 50), -50) / 120), timeAt(event));
  else if (Math.abs(event.deltaX) > Math.abs(event.deltaY)) look(shown.from + (shown.span * event.deltaX) / 1000, shown.span);
  else return;
  event.preventDefault();
});
$("#zoom-in").onclick = () => zoomAtPlayhead(1 / 3);
$("#zoom-out").onclick = () => zoomAtPlayhead(3);
$("#pan").oninput = ({ target }) => look(target.value * (shown.entry.seconds - shown.span), shown.span);
$("#show-boxes").onchange = $("#show-truth").onchange = redraw;
$("#only").onchange = showEvents;
$("#search").oninput = showVideos;
$("#fullscreen").onclick = () => $("#stage").requestFullscreen();
video.onerror = () => explain(shown.entry.video[0] === "#" ? "This browser cannot play H.264." : MOVED);
video.onseeked = () => shown?.activities && showMoment(video.currentTime);
video.requestVideoFrameCallback(function shownFrame(_, { mediaTime }) {
  if (shown?.activities && !video.paused) showMoment(mediaTime);
  video.requestVideoFrameCallback(shownFrame);
});
new ResizeObserver(redraw).observe($("#stage"));
matchMedia("(prefers-color-scheme: dark)").onchange = redraw;
onhashchange = route;

for (const entry of index.videos) entry.link = `#/${encodeURIComponent(entry.name.toWellFormed())}`;
for (const total of totalsOf(index.videos)) colour(total.label);
$("#credit").textContent = index.credit;
index.charts.forEach(showChart);
if (index.videos.length > 1) showVideos();
route();
