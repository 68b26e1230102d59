// Totals, precision and recall, and the index of many videos.

const index = JSON.parse($("#index").textContent);

/** The time on the wall where the video was taken, which is not the reader's. */
function wall(entry, seconds) {
  const dated = entry.clock.includes("T");
  const origin = Date.parse(`${dated ? entry.clock.slice(0, 23) : `2000-01-01T${entry.clock}`}Z`);
  return new Date(origin + 1000 * seconds).toISOString().slice(dated ? 0 : 11, 19).replace("T", " ");
}

function totalsOf(entries) {
  const totals = new Map();
  for (const { label, count, seconds, best } of entries.flatMap((entry) => entry.totals)) {
    const old = totals.get(label) ?? { count: 0, seconds: 0, best };
    const merged = { count: old.count + count, seconds: old.seconds + seconds };
    totals.set(label, { label, ...merged, best: Math.max(old.best, best) });
  }
  return [...totals.values()].sort((a, b) => b.seconds - a.seconds);
}

/** Nothing can be said of what was not analysed. */
const nothingIn = (entries) =>
  entries.every((entry) => !entry.layers.length) ? "Not analysed."
  : entries.some((entry) => entry.problems.length) ? "Nothing was found in the part that was analysed."
  : "Nothing was found.";
const coverage = (entry) =>
  entry.problems.length ? [make("span", { className: "problem" }, entry.layers.length ? "Partly not analysed" : "Not analysed")] : [];

function showTotals(entries, title) {
  const [seconds, totals] = [sum(entries, (entry) => entry.seconds), totalsOf(entries)];
  const meter = (row) => `--colour: ${colour(row.label)}; --share: ${(100 * row.seconds) / seconds}%`;
  const columns = [
    classes,
    numbers("Events", (row) => row.count, whole),
    numbers("Best score", (row) => row.best, (score) => score.toFixed(2)),
    numbers("Time present", (row) => row.seconds, length),
    { title: "Share of the time", kind: "roomy", cell: (row) => make("div", { className: "meter", style: meter(row) }) },
  ];
  table($("#totals .scroll"), columns, totals, { sorted: "Time present", descending: true, empty: nothingIn(entries) });
  offer($("#totals"), "totals", "label,count,best,seconds_present", totals.map((row) => ({ ...row, seconds_present: row.seconds })));
  const partial = entries.filter((entry) => entry.problems.length);
  const notes = entries.length > 1 ? [`Not analysed, or only in part: ${counted(partial.length, "video")}`] : entries[0].problems;
  $("#problems").replaceChildren(...notes.map((note) => make("p", {}, note)));
  $("#problems").hidden = !partial.length;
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

function showChart(chart) {
  const { kind, curves, videos } = chart;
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
  const bar = make("div", { className: "bar" }, make("h2", {}, `Precision and recall: ${kind}`),
    make("button", { className: "export", title: "Save this table" }, "CSV"));
  const over = index.videos.length > 1 ? `, over ${counted(videos.length, "labelled video")}` : "";
  const meaning = [
    curves.length && `Mean AP is ${percent(sum(curves, (c) => c.ap) / curves.length)} at an overlap of 0.5${over}.`,
    "Recall is the share of the truth that was found, and precision the share of finds that were right.",
    "Each curve lowers the score from left to right. AP is the area under it, and 100 is perfect.",
    curves.some((curve) => !curve.precisions.length) && "A class without a curve was never found under that name.",
  ].filter(Boolean).join(" ");
  chart.card = make("section", { className: "card" }, bar, make("p", { className: "note" }, meaning), make("div", { className: "chart" }, plot, legend));
  offer(chart.card, `AP of ${kind}`, "label,positives,ap", curves);
  $("#summary").append(chart.card);
}

const axis = (seconds) =>
  make("div", { className: "axis quiet" }, ...[0, seconds / 2, seconds].map((time) => make("span", {}, stamp(time, seconds < 20 ? 1 : 0))));

// A class has the same place in each video's row.
const CLASSES = totalsOf(index.videos).map((total) => total.label);
const inOrder = (totals) => totals.toSorted((a, b) => CLASSES.indexOf(a.label) - CLASSES.indexOf(b.label));

function strip(entry) {
  const rows = inOrder(entry.totals), high = Math.max(rows.length, 5);
  const bars = rows.flatMap(({ label, spans }, row) =>
    spans.map(([start, end]) => {
      const [x, width] = [start, end - start].map((t) => (1000 * t) / entry.seconds);
      return shape("rect", { x, width: Math.max(width, 3), y: (high - rows.length) / 2 + row + 0.1, height: 0.8, fill: colour(label) }, shape("title", {}, label));
    }),
  );
  const gaps = entry.gaps.map(([start, end]) =>
    shape("rect", { class: "gap", x: (1000 * start) / entry.seconds, width: (1000 * (end - start)) / entry.seconds, height: high }),
  );
  const plot = shape("svg", { class: "strip", viewBox: `0 0 1000 ${high}`, preserveAspectRatio: "none" }, ...gaps, ...bars);
  plot.style.height = `${Math.max(36, 4 * high)}px`;
  plot.onclick = (event) => {
    const { left, width } = plot.getBoundingClientRect();
    location.hash = `${entry.link}@${((entry.seconds * (event.clientX - left)) / width).toFixed(2)}`;
    event.stopPropagation();
  };
  return [plot, axis(entry.seconds)];
}

function showVideos() {
  const wanted = $("#search").value.trim().toLowerCase();
  const has = (entry, test) => entry.totals.some((total) => test(total.label.toLowerCase()));
  // "car" asks for the class, and not for a video called "car park".
  const isClass = index.videos.some((entry) => has(entry, (label) => label === wanted));
  const fits = (entry) =>
    isClass ? has(entry, (label) => label === wanted) : entry.name.toLowerCase().includes(wanted) || has(entry, (label) => label.includes(wanted));
  const poster = (entry) => make("img", { className: "thumbnail", alt: "", src: `data:image/jpeg;base64,${entry.poster}` });
  const columns = [
    { title: "", kind: "roomy", cell: (entry) => (entry.poster ? poster(entry) : "") },
    { title: "Video", kind: "wrap", key: (entry) => entry.name, cell: (entry) => make("a", { href: entry.link, tabIndex: -1 }, entry.name) },
    index.videos.some((entry) => entry.clock) &&
      { title: "Recorded", kind: "roomy", key: (entry) => entry.clock ?? "", cell: (entry) => (entry.clock ? wall(entry, 0) : "") },
    roomy(numbers("Length", (entry) => entry.seconds, length)),
    roomy(numbers("Events", (entry) => sum(entry.totals, (total) => total.count), whole)),
    { title: "Found", kind: "wrap", cell: (entry) => [...inOrder(totalsOf([entry])).map((t) => tag(t.label, `${t.label} ${t.count}`)), ...coverage(entry)] },
    { title: "When", kind: "when", cell: strip },
  ];
  const choose = (entry) => (location.hash = entry.link);
  const entries = index.videos.filter(fits);
  table($("#videos .scroll"), columns, entries, { sorted: "Video", choose, empty: "No video fits." });
  const rows = entries.flatMap((entry) => (entry.totals.length ? totalsOf([entry]) : [{}]).map((total) =>
    ({ ...total, video: entry.name, length: entry.seconds, seconds_present: total.seconds, problems: entry.problems.join("; ") })));
  offer($("#videos"), "videos", "video,length,label,count,best,seconds_present,problems", rows);
}
