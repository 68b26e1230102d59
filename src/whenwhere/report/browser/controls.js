// What the address, the pointer and the controls do, and the first view.

function route() {
  const many = index.videos.length > 1;
  const [address, time] = location.hash.split("@");
  const entry = many ? index.videos.find(({ link }) => link === address) : index.videos[0];
  URL.revokeObjectURL(sampler.src);
  player.close();
  sampler.removeAttribute("src");
  sampler.load();
  watcher.disconnect();
  wanted.clear();
  shown = null;
  [$("#videos").hidden, $("#loading").hidden, $("#back").hidden] = [!!entry, !entry, !(entry && many)];
  $("#detail").hidden = true;
  showTotals(entry ? [entry] : index.videos, entry?.name ?? index.title);
  for (const card of ["#counts", "#paths", "#mistakes"]) $(card).hidden = true;
  for (const { card, videos } of index.charts) card.hidden = !!entry && !videos.includes(entry.name);
  scrollTo(0, 0);
  if (entry) openVideo(entry, isFinite(time) ? +time : undefined);
}

$("#show-boxes").onchange = $("#show-truth").onchange = () => player.draw();
$("#only").onchange = $("#show-faint").onchange = $("#least").oninput = filter;
$("#unchoose").onclick = () => select();
onkeydown = (event) => {
  if (!shown?.ready || event.defaultPrevented) return;
  if (event.key === "Escape") select();
  else if (!event.target.matches("input, select, button")) player.press(event);
};
$("#map").onclick = chooseOnMap;
$("#search").oninput = showVideos;
new ResizeObserver(drawPaths).observe($("#map"));
onhashchange = route;

for (const entry of index.videos) entry.link = `#/${encodeURIComponent(entry.name.toWellFormed())}`;
for (const label of CLASSES) colour(label);
$("#credit").textContent = index.credit;
index.charts.forEach(showChart);
if (index.videos.length > 1) showVideos();
route();
