// What is chosen, and what each key and button does with it.

import { $, colour, counted, length, make, stamp, sum, tag } from "./elements.js";
import { Gallery } from "./gallery.js";
import { Store } from "./store.js";
import { Viewer } from "./viewer.js";

// A longer video is checked a stretch at a time, so that one key does not vouch for hours.
const WHOLE_SECONDS = 60;
const PROBLEM_MS = 6000;

// Either a mark is `chosen`, or a `stretch` of the video. `pen` is the class of the next box.
let marks = new Map(), chosenId, stretch, pen, problem;
// Whether the mark was chosen in the gallery, where a verdict leads on to the next.
let touring = false;
const unticked = new Set();
const chosen = () => marks.get(chosenId);

const store = new Store({
  onChange: show,
  onSaved(action, id, video) {
    viewer.revive().then(show);
    if (action.do !== "undo" && action.do !== "redo") return;
    // What was undone is shown, which for a check is only its video.
    marks = store.marks();
    if (marks.get(id)?.state === "open") gallery.state = "open";
    if (marks.has(id)) present(id);
    else if (video) openVideo(video);
  },
  onRefused: (_, cause) => complain(`Not done: ${cause}.`),
});
const gallery = new Gallery({ onPick: present, onChange: show });
const viewer = new Viewer(store, {
  onPick: choose,
  onDraw: draw,
  onMove: (box, time) => edit({ do: "move", box, time }),
  onStretch(label, start, end) {
    setStretch({ start, end });
    if (isActivity(label)) name(label);
  },
  onResize: (id, start, end) => (id ? edit({ do: "trim", start, end }) : setStretch({ start, end })),
});

function send(action) {
  const id = store.send({ video: viewer.name, ...action });
  show();
  return id;
}

const edit = (action) => send({ ...action, video: chosen().video, id: chosenId });

function choose(id) {
  [chosenId, stretch, touring] = [id, undefined, false];
  viewer.stopLooping();
  if (chosen()?.track) pen = chosen().label;
  show();
}

function setStretch(span) {
  choose();
  stretch = span;
  show();
}

async function openVideo(video, id) {
  const opening = viewer.open(video);
  choose(id);
  const isOpen = await opening;
  show();
  return isOpen;
}

async function present(id) {
  const opening = openVideo(marks.get(id).video, id);
  touring = true;
  if ((await opening) && id === chosenId && chosen()) viewer.present(chosen());
}

function moveInGallery(step) {
  const next = gallery.listed[gallery.listed.indexOf(chosen()) + step] ?? chosen() ?? gallery.listed[0];
  if (next) present(next.id);
}

function judge(action) {
  const place = gallery.listed.indexOf(chosen()), next = gallery.listed[place + 1] ?? gallery.listed[place - 1];
  edit(action);
  const goesOn = touring && place >= 0 && !gallery.listed.includes(chosen());
  if (goesOn && next) present(next.id);
  else if (goesOn && gallery.state === "open") openUnchecked();
  else if (chosen()?.state === "rejected") choose();
}

/** Name what is chosen, or else the next box. */
function name(label) {
  if (stretch) return choose(send({ do: "mark", labels: [label], ...stretch }));
  if (chosen()?.track ?? true) pen = label;
  if (chosen()) judge({ do: "accept", label });
  show();
}

async function draw(box, time) {
  const video = viewer.name;
  pen ??= await askName("What is in the box?");
  if (pen) choose(send({ do: "draw", video, label: pen, box, time }));
}

/** Resolves to nothing if the user thinks better of it. */
function askName(question) {
  const dialog = $("#naming"), form = $("#naming form");
  viewer.player.video.pause();
  $("#naming h2").textContent = question;
  $("#names").replaceChildren(...classes().map((label) => new Option(label)));
  form.reset();
  dialog.showModal();
  return new Promise((resolve) => {
    form.onsubmit = ({ submitter }) => resolve(submitter.value ? form.label.value.trim() : undefined);
    dialog.oncancel = () => resolve();
  });
}

async function askAndName() {
  const label = await askName(stretch ? "What happens in this stretch?" : chosen() ? "What is it?" : "What will you draw next?");
  if (label) name(label);
}

const classes = () => [...new Set([...store.review.classes, ...store.waiting.map(({ label, labels }) => label ?? labels?.[0])])].filter(Boolean);
const isActivity = (label) => !!label && [...marks.values()].some((mark) => mark.label === label && !mark.track);
const ticked = () => classes().filter((label) => !unticked.has(label));
const toCheck = () => stretch ?? (viewer.footage && viewer.seconds <= WHOLE_SECONDS ? { start: 0, end: viewer.seconds } : undefined);

function check(verb) {
  send({ do: verb, labels: ticked(), ...toCheck() });
  if (verb === "check" && !stretch) openUnchecked(viewer.name);
  else choose();
}

/** Open the first video that is still to be checked, or the first `after` one. */
async function openUnchecked(after) {
  const videos = [...store.review.videos.values()], first = videos.findIndex(({ name }) => name === after) + 1;
  const isDue = (video) => !isDone(video) && !store.waiting.some((action) => action.do === "check" && action.video === video.name);
  const name = [...videos.slice(first), ...videos].find(isDue)?.name ?? viewer.name ?? videos[0].name;
  if (!gallery.listed.length) gallery.state = "accepted";
  viewer.player.video.pause();
  if (await openVideo(name)) viewer.seek(0);
}

function moveInVideos(step) {
  const names = [...store.review.videos.keys()];
  openVideo(names.at((names.indexOf(viewer.name) + step) % names.length));
}

function step(verb) {
  store.send({ do: verb });
  show();
}

const isShown = () => !!viewer.footage, hasMark = () => isShown() && !!chosen();
const canCheck = () => isShown() && !!toCheck() && ticked().length > 0;
/** For each key, when it may be pressed and what it does. */
const KEYS = {
  a: [() => hasMark() && chosen().state !== "accepted", () => (chosen().label ? judge({ do: "accept" }) : askAndName())],
  x: [() => hasMark() && chosen().state !== "rejected", () => judge({ do: "reject" })],
  n: [isShown, askAndName],
  "[": [hasMark, () => edit({ do: "trim", start: viewer.frame[0] })],
  "]": [hasMark, () => edit({ do: "trim", end: viewer.frame[1] })],
  i: [isShown, ([start, end] = viewer.frame) => setStretch({ start, end: Math.max(stretch?.end ?? 0, end) })],
  o: [isShown, ([start, end] = viewer.frame) => setStretch({ start: Math.min(stretch?.start ?? 0, start), end })],
  c: [canCheck, () => check("check")],
  u: [canCheck, () => check("uncheck")],
  v: [() => store.review.videos.size > 1, () => moveInVideos(1)],
  b: [() => true, () => moveInVideos(-1)],
  z: [() => store.review.undo + store.waiting.length > 0, () => step("undo")],
  y: [() => store.review.redo > 0, () => step("redo")],
  arrowdown: [() => true, () => moveInGallery(1)],
  arrowup: [() => true, () => moveInGallery(-1)],
  m: [isShown, () => viewer.magnify()],
  escape: [() => true, () => choose()],
  "?": [() => true, () => $("#keys").showModal()],
};
for (let n = 1; n <= 9; n++) KEYS[n] = [() => isShown() && n <= classes().length, () => name(classes()[n - 1])];

/** Until an undo is answered, it is not known what a verdict would be of. */
function isAllowed(key) {
  const stepping = store.waiting.some((action) => action.do === "undo" || action.do === "redo");
  return !!store.review && (!stepping || "zy".includes(key)) && KEYS[key][0]();
}

const press = (key) => isAllowed(key) && KEYS[key][1]();

onkeydown = (event) => {
  const { target, ctrlKey, metaKey, altKey } = event, altGraph = event.getModifierState("AltGraph");
  let key = event.key.toLowerCase();
  if (event.defaultPrevented || $("dialog[open]") || target.matches("select")) return;
  if (key === " " && target.matches("button, input")) return;
  if (key === "z" && event.shiftKey) key = "y";
  // Some keyboards need Alt for a bracket.
  if ((ctrlKey || metaKey || altKey) && !altGraph && !(altKey ? "[]" : "zy").includes(key)) return;
  if (!Object.hasOwn(KEYS, key)) return viewer.player.press(event);
  event.preventDefault();
  // A key that is held down must not judge what nobody has seen.
  if (!event.repeat || key.startsWith("arrow")) press(key);
};
onclick = ({ target, detail }) => {
  const control = target.closest("main :is(button, input), header button");
  if (control?.dataset.key) press(control.dataset.key);
  if (detail) control?.blur();
};
$("#videos").onchange = ({ target }) => {
  target.blur();
  openVideo(target.value);
};

function complain(text) {
  const mine = (problem = { text });
  setTimeout(() => mine === problem && ((problem = undefined), show()), PROBLEM_MS);
  show();
}

const total = (spans = []) => sum(spans, ([start, end]) => end - start);

/** Whether all of a video is checked, for every class that is ticked. */
function isDone({ checked, seconds }) {
  const spans = new Map(checked);
  return spans.size > 0 && ticked().every((label) => total(spans.get(label)) > seconds - 0.01);
}

function advice() {
  const mark = chosen();
  if (!viewer.footage) return viewer.fault ? `It cannot be opened: ${viewer.fault}.` : "Opening the video…";
  if (stretch) return "Name this stretch as an activity, or check it below.";
  if (mark?.state === "open") return mark.label ? `Is this ${mark.track ? "track" : "activity"} right? Accept it, reject it or give it another name.` : "Name what happens here, or reject it.";
  if (mark) return mark.track ? "Play it, and drag the box wherever it slips off." : "Drag its ends on the timeline to correct them.";
  if ([...store.review.videos.values()].every(isDone)) return "Every video is checked. The folder is ready to train on.";
  return "Watch it, draw a box on what is missed, and check it below.";
}

/** Make children anew only if `values` differ, since a control that is replaced loses a click. */
function fill(element, values, child) {
  if (element.filledWith !== (element.filledWith = JSON.stringify(values))) element.replaceChildren(...values.map(child));
}

function show() {
  const { review, waiting, fault } = store, videos = [...review.videos.values()], span = toCheck();
  marks = store.marks();
  const all = [...marks.values()];
  classes().forEach(colour);
  gallery.show(all, chosen());
  viewer.show(all, chosen(), stretch);

  const seconds = sum(videos, (video) => Math.max(0, ...video.checked.map(([, spans]) => total(spans))));
  $("#facts").textContent = `${counted(videos.length, "video")}, ${seconds ? length(seconds) : "nothing"} checked`;
  const saved = fault ? `${waiting.length} not saved` : waiting.length ? "Saving…" : "Saved";
  Object.assign($("#saved"), { textContent: saved, className: `pill ${fault ? "bad" : waiting.length ? "" : "good"}` });
  const trouble = fault ? `Not saved yet: ${fault}. Keep this page open, and it will try again.` : problem?.text;
  Object.assign($("#problem"), { hidden: !trouble, textContent: trouble });
  $("#advice").textContent = advice();

  fill($("#videos"), videos.map((video) => [video.name, isDone(video)]), ([video, done]) => new Option(done ? `✓ ${video}` : video, video));
  $("#videos").value = viewer.name;
  fill($("#classes"), classes().slice(0, 9), (label, i) => {
    const button = make("button", { value: label }, tag(label), make("kbd", {}, i + 1));
    button.dataset.key = i + 1;
    return button;
  });
  for (const button of $("#classes").children) button.ariaPressed = button.value === (chosen()?.label ?? pen);
  const place = stretch ? `From ${stamp(stretch.start)} to ${stamp(stretch.end)}` : "In this video";
  $("#claim span").textContent = !classes().length ? "" : span ? `${place}, nothing is missing of` : "Choose a stretch to check for";
  fill($("#checked"), classes(), (label) => {
    const onchange = ({ target }) => (unticked[target.checked ? "delete" : "add"](label), show());
    return make("label", {}, make("input", { type: "checkbox", checked: !unticked.has(label), onchange }), label);
  });
  for (const button of document.querySelectorAll("[data-key]")) button.disabled = !isAllowed(button.dataset.key);
}

try {
  await store.load();
  $("h1").textContent = store.review.folder;
  document.title = `Label ${store.review.folder}`;
  $("main").hidden = false;
  show();
  if (classes().length === 1 && !isActivity(classes()[0])) [pen] = classes();
  if (gallery.listed.length) moveInGallery(1);
  else openUnchecked();
} catch (error) {
  Object.assign($("#saved"), { textContent: error.status === 401 ? "Signed out" : `Not loaded: ${error.message}`, className: "pill bad" });
}
