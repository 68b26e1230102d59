// One video: loading its results, filtering them, and handing them to the player and the timeline.

const MOVED = "Part of this report is missing. Keep its folder of files beside it.";
// How the truth's boxes look, by their roles in mistakes.py and in labels.
const ROLES = {
  "-2": { colour: "#ff7b6b", caption: "false", below: true },
  "-1": { colour: "#ff7b6b", dashes: [5, 3], caption: "missed", below: true },
  0: { colour: "#fff", dashes: [5, 3] },
  1: { colour: "#aaa", dashes: [2, 4], caption: "ignored", below: true },
};

let shown = null;

const player = new Player($("#player"), { boxesAt, onTime, onPick });
const timeline = new Timeline($("#timeline"), { onSeek: (time) => player.seek(time), onPick: ({ event }) => select(event) });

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
  const mine = (shown = { entry, layers: [], events: [] });
  const loaded = await Promise.allSettled(entry.layers.map(layerAt));
  const embedded = entry.video?.[0] === "#";
  const blob = embedded && new Blob([await (await bytesAt(entry.video)).blob()], { type: "video/mp4" });
  if (shown !== mine) return;
  const layers = (mine.layers = loaded.map((result) => result.value).filter(Boolean));
  mine.events = layers.flatMap(({ events, truth }) => events.map((event) => Object.assign(event, { truth })));
  for (const layer of layers) if (layer.boxes && !layer.truth) tracePaths(layer, entry.size?.[0] ?? 1000);
  mine.activities = mine.events.filter((event) => !event.box && !event.truth);
  mine.lanes = lanesOf(mine);

  const src = embedded ? URL.createObjectURL(blob) : entry.video, frames = layers.find((layer) => layer.boxes)?.boxes.starts;
  [$("#loading").hidden, $("#detail").hidden] = [true, false];
  timeline.open(entry);
  player.open({ ...entry, src, frames, unplayable: embedded ? "This browser cannot play H.264." : MOVED });
  if (src) sampler.src = src;
  else if (layers.length) player.explain("The video was not found. Give --videos to see it here.");
  if (layers.length < loaded.length) player.explain(MOVED);

  offerFilters();
  mine.ready = true;
  showPaths();
  filter();
  // A first frame is often empty.
  const found = mine.events.filter((event) => !event.truth);
  const surest = time === undefined && found.length && found.reduce((a, b) => (b.score > a.score ? b : a));
  player.seek(time ?? surest.moment ?? 0);
  if (surest) $("#chosen").textContent = `Opened at the highest score: ${named(surest)}`;
}

function offerFilters() {
  const { layers, lanes } = shown, found = layers.filter((layer) => layer.boxes && !layer.truth);
  $("#boxes-switch").hidden = !found.length;
  $("#faint-switch").hidden = !found.some(({ tracked, boxes }) => tracked && boxes.columns[1].some((track) => track < 0));
  $("#truth-switch").hidden = !layers.some((layer) => layer.truth && layer.boxes);
  const truth = layers.some((layer) => layer.truth) ? " Grey bars are the truth." : "";
  timeline.legend.textContent = `Curves are scores, and bars are events.${truth}`;
  $("#only").replaceChildren(new Option("All classes", ""), ...lanes.map(({ label }) => new Option(label, label.toLowerCase())));
  // Results that were saved for scoring are mostly noise, and without tracks only the score can tell it.
  const noisy = found.some(({ tracked, boxes }) => !tracked && boxes.columns[2].some((percent) => percent < 5));
  $("#least").value = noisy ? 0.25 : 0;
}

const named = ({ label, track }) => ((track ?? -1) < 0 ? label : `${label} #${track}`);
/** Whether the class and score that were asked for let an event, a box or a count through. */
const isWanted = ({ label, score = 1, truth }) =>
  (!shown.only || label.toLowerCase() === shown.only) && (truth || score >= shown.least);

function filter() {
  Object.assign(shown, { only: $("#only").value, least: $("#least").valueAsNumber, faint: $("#show-faint").checked });
  $("#least-text").textContent = shown.least ? shown.least.toFixed(2) : "any";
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
  timeline.show(wantedLanes());
  onTime(player.time);
  player.draw();
  drawPaths();
}

/** Seek, for a control that may lie far from the video. */
function watchFrom(time) {
  player.seek(time);
  $("#player").scrollIntoView({ block: "nearest" });
}

function onPick(box) {
  if (box?.event || shown.chosen) select(box?.event);
  else player.toggle();
}

function onTime(time, sought) {
  if (!shown?.ready) return;
  const active = shown.activities.filter((event) => event.start <= time && time < event.end && isWanted(event));
  $("#active").replaceChildren(...active.map((event) => tag(event.label)));
  $("#clock").textContent = shown.entry.clock ? wall(shown.entry, time) : "";
  timeline.setTime(time, sought);
}

/** Mistakes lie on what was found, and that on the truth. */
function boxesAt(time) {
  const rank = (box) => (box.role < 0 ? 2 : box.truth ? 0 : 1);
  const boxes = shown?.ready ? shown.layers.flatMap((layer) => layerBoxesAt(layer, time)) : [];
  return boxes.sort((a, b) => rank(a) - rank(b)).map((box) => {
    if (box.truth) return { ...box, ...(ROLES[box.role] ?? ROLES[1]) };
    const short = box.track < 0 ? box.score.toFixed(2) : `#${box.track}`, chosen = !!box.event && box.event === shown.chosen;
    return { ...box, colour: colour(box.label), caption: `${named(box)} ${box.score.toFixed(2)}`, short, chosen };
  });
}

/** A box with a track passes the filter by that track's best score, and so does not flicker. */
function layerBoxesAt({ boxes, truth, tracked }, time) {
  const frame = boxes ? lastUpTo(boxes.starts, time + NUDGE / 2) : -1, found = [];
  if (frame < 0 || time > boxes.ends[frame] + NUDGE || !$(truth ? "#show-truth" : "#show-boxes").checked) return found;
  for (let row = boxes.firsts[frame]; row < boxes.firsts[frame + 1]; row++) {
    const [kind, track, score, ...rest] = boxes.columns.map((column) => column[row]), event = boxes.owners?.[row];
    found.push({ label: boxes.labels[kind], track, score: score / 100, corners: rest.slice(0, 4), role: rest[4], truth, event });
  }
  return found.filter((box) => (box.track >= 0 || !tracked || shown.faint) && isWanted(box.event ?? box));
}
