// How many there were in each period, as `count` gives it.

function showCounts() {
  const { entry } = shown, layers = shown.layers.filter((layer) => layer.counts?.length);
  const rows = layers.flatMap((layer) => layer.counts).filter(isWanted);
  const percent = (part, all) => `${(100 * part) / all}%`;
  const chart = (own) => {
    const top = own.reduce((most, row) => Math.max(most, row.count), 1);
    const bars = own.filter((row) => row.count).map(({ start, end, count, most_at_once }) => {
      const title = `${stamp(start, 0)} to ${stamp(end, 0)}: ${count} in all, at most ${most_at_once} at once`;
      const style = `left: ${percent(start, entry.seconds)}; width: ${percent(end - start, entry.seconds)}; ` +
        `height: ${percent(count, top)}; --share: ${percent(most_at_once, count)}`;
      return make("div", { className: "count", title, style, onclick: () => watchFrom(start) });
    });
    const gaps = entry.gaps.map(([start, end]) =>
      make("div", { className: "gap", title: "Not analysed", style: `left: ${percent(start, entry.seconds)}; width: ${percent(end - start, entry.seconds)}` }));
    const plot = make("div", { className: "bars", style: `--colour: ${colour(own[0].label)}` }, ...gaps, ...bars);
    return [tag(own[0].label), make("span", { className: "quiet scale" }, make("span", {}, whole(top)), make("span", {}, "0")), plot];
  };
  const byLabel = Map.groupBy(rows, (row) => row.label.toLowerCase());
  const ordered = shown.lanes.map(({ label }) => byLabel.get(label.toLowerCase())).filter((own) => own?.some((row) => row.count));
  $("#counts .charts").replaceChildren(...ordered.flatMap(chart), axis(entry.seconds));
  const periods = [...new Set(layers.map((layer) => length(layer.period).replace(".0 ", " ")))].join(" or ");
  $("#counts .note").textContent = `How many were there in each ${periods}. The solid part is the most at once.`;
  $("#counts").hidden = !ordered.length;
  offer($("#counts"), "counts", "video,label,start,end,count,seconds,most_at_once", rows);
}
