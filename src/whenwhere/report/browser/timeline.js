// The timeline: a lane for each class, with its score curve and its events.

const [RULER, LANE] = [22, 46];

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
  const [[kinds, , scores, , , , , roles], { starts, ends, firsts }] = [boxes.columns, boxes];
  const last = lastUpTo(starts, shown.from + shown.span);
  for (let frame = Math.max(lastUpTo(starts, shown.from), 0); frame <= last; frame++) {
    for (let row = firsts[frame]; row < firsts[frame + 1]; row++) {
      // Of the truth, only what is scored: the boxes that were found, and those that were missed.
      if (!roles || roles[row] === 0 || roles[row] === -1) raise(peaks[kinds[row]], starts[frame], ends[frame], scores[row]);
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
      for (const e of events) if (!e.box && !e.truth) raise(curve, e.start, e.end, 100 * e.score);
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
    const marked = events.includes(shown.chosen);
    pen.globalAlpha = marked ? 0.35 : 1;
    for (const { stays, truth } of events.filter(isWanted)) {
      pen.fillStyle = truth ? grey : paint;
      for (const [start, end] of stays) pen.fillRect(x(start), floor + (truth ? 11 : 3), Math.max(x(end) - x(start), 1.5), truth ? 4 : 7);
    }
    pen.globalAlpha = 1;
    pen.fillStyle = themed("--ink");
    for (const [start, end] of marked ? shown.chosen.stays : []) pen.fillRect(x(start), floor + 2, Math.max(x(end) - x(start), 3), 9);
    pen.fillStyle = grey;
    peaks(true)?.forEach((score, i) => score && pen.fillRect(i, floor + 11, 1, 4));
  });
  for (const [start, end] of shown.entry.gaps) {
    const [left, right] = [Math.max(x(start), 0), Math.min(x(end), width)];
    if (right < left) continue;
    pen.fillStyle = line;
    pen.globalAlpha = 0.85;
    pen.fillRect(left, RULER, Math.max(right - left, 2), height);
    pen.globalAlpha = 1;
    pen.fillStyle = quiet;
    if (right - left > 80) pen.fillText("Not analysed", left + 6, RULER + 16);
  }
}
