// What the address, the pointer and the controls do, and the first view.

function route() {
  const many = index.videos.length > 1;
  const [address, time] = location.hash.split("@");
  const entry = many ? index.videos.find(({ link }) => link === address) : index.videos[0];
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
  for (const card of ["#counts", "#paths", "#mistakes"]) $(card).hidden = true;
  for (const { card, videos } of index.charts) card.hidden = !!entry && !videos.includes(entry.name);
  if (entry) openVideo(entry, isFinite(time) ? +time : undefined);
}

const timeAt = ({ clientX }) => {
  const { left, width } = $("#plot").getBoundingClientRect();
  return shown.from + (shown.span * (clientX - left)) / width;
};
const zoomAtPlayhead = (factor) => zoom(factor, Math.min(Math.max(shown.time, shown.from), shown.from + shown.span));

// A finger that comes down may be about to scroll the page, so only its tap seeks.
$("#plot").onclick = (event) => event.pointerType === "touch" && seek(timeAt(event));
$("#plot").onpointerdown = $("#plot").onpointermove = (event) =>
  void (event.pointerType !== "touch" && event.buttons && seek(timeAt(event)));
$("#plot").onkeydown = (event) => {
  const step = shown.span / 50;
  const time = { ArrowLeft: shown.time - step, ArrowRight: shown.time + step, Home: 0, End: Infinity }[event.key];
  if (time === undefined) return;
  seek(time);
  event.preventDefault();
};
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
$("#only").onchange = $("#least").oninput = filter;
$("#unchoose").onclick = () => select();
onkeydown = ({ key }) => void (key === "Escape" && shown?.activities && select());
$("#map").onclick = chooseOnMap;
$("#search").oninput = showVideos;
$("#fullscreen").onclick = () => $("#stage").requestFullscreen();
video.onerror = recover;
video.onloadedmetadata = () => shown && (shown.playable = true);
video.onplay = video.onpause = () => shown && !video.error && (shown.playing = !video.paused);
video.onseeked = () => {
  if (!shown?.activities) return;
  shown.rewound = false;
  showMoment(video.currentTime);
};
video.requestVideoFrameCallback(function shownFrame(_, { mediaTime }) {
  // A frame may still arrive after a pause, and it is then the one that stays.
  if (shown?.activities && !video.seeking) showMoment(mediaTime);
  video.requestVideoFrameCallback(shownFrame);
});
const resized = new ResizeObserver(redraw);
for (const part of ["#stage", "#map"]) resized.observe($(part));
matchMedia("(prefers-color-scheme: dark)").onchange = redraw;
onhashchange = route;

for (const entry of index.videos) entry.link = `#/${encodeURIComponent(entry.name.toWellFormed())}`;
for (const total of totalsOf(index.videos)) colour(total.label);
$("#credit").textContent = index.credit;
index.charts.forEach(showChart);
if (index.videos.length > 1) showVideos();
route();
