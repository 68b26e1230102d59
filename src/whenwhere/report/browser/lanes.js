// A video's results by class, as the timeline takes them.

function lanesOf({ entry, events, layers }) {
  const lanes = new Map();
  const lane = (label) => {
    const key = label.toLowerCase();
    return lanes.get(key) ?? lanes.set(key, { label, events: [], trueEvents: [], trueBoxes: [] }).get(key);
  };
  for (const total of totalsOf([entry])) lane(total.label);
  for (const event of events) lane(event.label)[event.truth ? "trueEvents" : "events"].push(event);
  for (const { boxes, steps, truth } of layers) {
    for (const [label, curve] of boxes ? boxCurves(boxes) : steps ? stepCurves(steps) : []) {
      Object.assign(lane(label), truth ? { trueBoxes: presence(curve) } : { curve, faint: !steps });
    }
  }
  return [...lanes.values()];
}

/** The lanes that the filters leave. One with nothing but faint boxes is shown only when it is asked for. */
function wantedLanes() {
  const spansOf = (event) => event.stays.map(([start, end]) => ({ start, end, event, chosen: event === shown.chosen }));
  const lanes = shown.lanes.filter(isWanted).map((lane) => ({
    ...lane,
    spans: lane.events.filter(isWanted).flatMap(spansOf),
    under: [...lane.trueBoxes, ...lane.trueEvents.map((event) => [event.start, event.end, event === shown.chosen])],
  }));
  return lanes.filter((lane) => lane.events.length || lane.under.length || !lane.faint || shown.faint || shown.only);
}

/** Each class's best score in each frame. */
function boxCurves({ labels, starts, ends, firsts, columns }) {
  const [kinds, , percents] = columns, roles = columns[7];
  const best = labels.map(() => new Float32Array(starts.length));
  starts.forEach((_, frame) => {
    for (let row = firsts[frame]; row < firsts[frame + 1]; row++) {
      // Of the truth, only what is scored: the boxes that were found, and those that were missed.
      if (roles && roles[row] !== 0 && roles[row] !== -1) continue;
      best[kinds[row]][frame] = Math.max(best[kinds[row]][frame], percents[row] / 100);
    }
  });
  return labels.map((label, kind) => [label, { starts, ends, scores: best[kind] }]);
}

/** A step's time is its middle. */
function stepCurves({ times, curves }) {
  const half = ((times[1] ?? 3 * times[0]) - times[0]) / 2;
  const starts = times.map((time) => time - half), ends = [...starts.slice(1), times.at(-1) + half];
  return curves.map(([label, percents]) => [label, { starts, ends, scores: percents.map((percent) => percent / 100) }]);
}

/** The spans in which a curve is above zero. */
function presence({ starts, ends, scores }) {
  const spans = [];
  scores.forEach((score, frame) => {
    if (!score) return;
    if (spans.at(-1)?.[1] >= starts[frame]) spans.at(-1)[1] = ends[frame];
    else spans.push([starts[frame], ends[frame]]);
  });
  return spans;
}
