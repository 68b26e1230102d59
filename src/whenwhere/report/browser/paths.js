// A map of where each track's bottom centre went, over the video's first frame.

// A path keeps a point only once it has moved by this share of the frame's width.
const STRIDE = 1 / 200;

/** Give each event that has a track its `path`, in points of x, y, time and whether a gap is before. */
function tracePaths({ boxes, events }, width) {
  const owners = new Map(events.map((event) => [`${event.track} ${event.label}`, event]));
  const [kinds, tracks, , lefts, , rights, bottoms] = boxes.columns;
  boxes.owners = new Array(kinds.length);
  boxes.starts.forEach((time, frame) => {
    for (let row = boxes.firsts[frame]; row < boxes.firsts[frame + 1]; row++) {
      const event = (boxes.owners[row] = owners.get(`${tracks[row]} ${boxes.labels[kinds[row]]}`));
      if (!event) continue;
      const [x, y, last] = [(lefts[row] + rights[row]) / 2, bottoms[row], (event.path ??= []).at(-1)];
      const returned = event.stays[(event.stay ??= -1) + 1]?.[0] <= time + NUDGE;
      event.stay += returned;
      if (returned || !last || Math.hypot(x - last[0], y - last[1]) > STRIDE * width) event.path.push([x, y, time, returned]);
    }
  });
}

function showPaths() {
  const { entry } = shown;
  $("#paths").hidden = !entry.size || !shown.events.some((event) => event.path);
  if ($("#paths").hidden) return;
  const [width, height] = [800, Math.round((800 * entry.size[1]) / entry.size[0])];
  const still = make("canvas", { width, height, event: { moment: 0 } });
  $("#map").replaceChildren(still, make("canvas", { id: "trails", role: "img", ariaLabel: "The paths of tracks" }));
  $("#map").style.setProperty("--aspect", width / height);
  watcher.observe(still);
}

function drawPaths() {
  if ($("#paths").hidden || !shown?.ready) return;
  const [pen, width] = context($("#trails")), scale = width / shown.entry.size[0];
  const events = shown.events.filter((event) => event.path && isWanted(event));
  const trace = ({ path }, paint, thickness) => {
    [pen.strokeStyle, pen.fillStyle, pen.lineWidth, pen.lineJoin] = [paint, paint, thickness, "round"];
    pen.beginPath();
    for (const [x, y, , returned] of path) pen[returned ? "moveTo" : "lineTo"](x * scale, y * scale);
    pen.stroke();
    pen.beginPath();
    pen.arc(path.at(-1)[0] * scale, path.at(-1)[1] * scale, thickness + 1.5, 0, 2 * Math.PI);
    pen.fill();
  };
  // The more there are, the fainter each, so that the busy routes stand out.
  pen.globalAlpha = Math.min(Math.max(4 / Math.sqrt(events.length), 0.08), 0.9);
  for (const event of events) trace(event, colour(event.label), 1.5);
  pen.globalAlpha = 1;
  if (!events.includes(shown.chosen)) return;
  trace(shown.chosen, "#000", 4.5);
  trace(shown.chosen, "#fff", 2.5);
}

/** Choose the track that passed nearest to a click, and show it passing there. */
function chooseOnMap({ offsetX, offsetY }) {
  const scale = shown.entry.size[0] / $("#trails").clientWidth;
  let nearest = { distance: 15 * scale };
  for (const event of shown.events.filter(isWanted)) {
    for (const [x, y, time] of event.path ?? []) {
      const distance = Math.hypot(x - offsetX * scale, y - offsetY * scale);
      if (distance < nearest.distance) nearest = { distance, event, time };
    }
  }
  select(nearest.event);
  if (nearest.event) watchFrom(nearest.time);
}
