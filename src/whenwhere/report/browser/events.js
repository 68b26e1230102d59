// Events and their thumbnails, which a hidden player takes from the video as rows come into view.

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
sampler.onerror = () => {
  // One damaged frame must not cost the other thumbnails.
  if (!sampling) return;
  sampled();
  sampler.load();
};
sampler.onseeked = () => {
  if (!sampling) return;
  const [w, h] = shown.entry.size, { box, label } = sampling.event;
  const [left, top, right, bottom] = box ?? [0, 0, w, h];
  const pen = sampling.getContext("2d"), { width, height } = sampling;
  const zooms = [width / (right - left), height / (bottom - top)];
  const scale = box ? Math.max(Math.min(...zooms) / 1.25, Math.min(width / w, height / h)) : Math.max(...zooms);
  const [x, y] = [centred((scale * (left + right)) / 2, scale * w, width), centred((scale * (top + bottom)) / 2, scale * h, height)];
  pen.setTransform(scale, 0, 0, scale, x, y);
  pen.drawImage(sampler, 0, 0, w, h);
  if (box) {
    pen.rect(0, 0, w, h);
    pen.rect(left, top, right - left, bottom - top);
    pen.fillStyle = "#0006";
    pen.fill("evenodd");
    [pen.strokeStyle, pen.lineWidth] = [colour(label), 3 / scale];
    pen.strokeRect(left, top, right - left, bottom - top);
  }
  sampled();
  sampleNext();
};

function sampled() {
  watcher.unobserve(sampling);
  wanted.delete(sampling);
  sampling = null;
}

function thumbnail(event) {
  if (!event.thumbnail) {
    event.thumbnail = make("canvas", { className: "thumbnail", width: 192, height: 108, event });
    watcher.observe(event.thumbnail);
  }
  return event.thumbnail;
}

const classesWithTracks = {
  ...classes,
  cell: ({ label, track, truth }) => [tag(label), make("span", { className: "quiet" }, truth ? "truth" : track === null ? "" : `#${track}`)],
};

function showEvents() {
  const { entry } = shown, events = shown.events.filter(isWanted);
  const columns = [
    entry.video && { title: "", cell: thumbnail },
    classesWithTracks,
    numbers("Start", (event) => event.start, stamp),
    entry.clock && roomy(numbers("Clock", (event) => event.start, (start) => wall(entry, start).slice(-8))),
    numbers("Length", (event) => event.seconds, length),
    numbers("Score", (event) => (event.truth ? -1 : event.score), (score) => (score < 0 ? "" : score.toFixed(2))),
  ];
  const choose = (event) => {
    select(event);
    watchFrom(event.start);
  };
  $("#left-out").textContent = events.length < shown.events.length ? `${whole(events.length)} of ${whole(shown.events.length)}` : "";
  const empty = shown.events.length ? "Nothing of this class and score." : nothingIn([entry]);
  table($("#events .scroll"), columns, events, { sorted: "Start", choose, empty });
  const clock = ({ start }) => entry.clock && wall(entry, start);
  const rows = events.filter((event) => !event.truth).map((event) => ({ ...event, video: entry.name, clock_start: clock(event) }));
  offer($("#events"), "events", "video,label,start,end,score,track,seconds,clock_start", rows);
}

function showMistakes() {
  const layers = shown.layers.filter((layer) => layer.mistakes), { name } = shown.entry;
  const rows = layers.flatMap((layer) => layer.mistakes).filter(isWanted);
  const columns = [
    { title: "Kind", key: (row) => row.kind, cell: (row) => row.kind },
    classesWithTracks,
    numbers("Start", (row) => row.start, stamp),
    numbers("Length", (row) => row.end - row.start, length),
  ];
  const choose = (row) => {
    // A marked event would dim the mistake.
    select();
    watchFrom(row.start);
  };
  table($("#mistakes .scroll"), columns, rows, { sorted: "Length", descending: true, choose, empty: "None." });
  const tell = ({ boxes, wrong }) => `${boxes ? "Boxes" : "Activities"}: ${whole(wrong.Missed)} missed and ${whole(wrong.False)} false.`;
  $("#mistakes .note").textContent = `${layers.map(tell).join(" ")} A find is right if it overlaps a true one of its class by half.`;
  $("#mistakes").hidden = !layers.length;
  offer($("#mistakes"), "mistakes", "video,kind,label,start,end", rows.map((row) => ({ ...row, video: name })));
}
