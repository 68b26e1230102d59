// What the address, the pointer and the controls do, and the first view.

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
