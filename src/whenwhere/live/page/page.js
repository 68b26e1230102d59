// Names come from the site file and from models, so they only ever go into textContent.

const PAGE = 30;
const $ = (selector, parent = document) => parent.querySelector(selector);
const copyOf = (template) => $(template).content.firstElementChild.cloneNode(true);
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const make = (tag, properties) => Object.assign(document.createElement(tag), properties);
const frameUrl = (query) => `api/frame.jpg?${new URLSearchParams({ ...query, t: Date.now() })}`;

const cards = new Map();
const rows = new Map();
const filters = $("#filters"), player = $("#player"), editor = $("#editor"), gate = $("#gate");
let pages = 1, opened = null, zone = null;

async function api(path, options) {
  const response = await fetch(`api/${path}`, options);
  if (response.status === 401 && !gate.open) gate.showModal();
  if (!response.ok) throw new Error((await response.json()).detail);
  return response.status === 204 ? null : response.json();
}

function setPill(pill, text, mood = "") {
  pill.textContent = text;
  for (const name of ["good", "bad"]) pill.classList.toggle(name, mood === name);
  return pill;
}

function showProblems(problems) {
  const count = problems.length;
  const text = count ? `${count} problem${count > 1 ? "s" : ""}` : "All is well";
  setPill($("#health"), text, count ? "bad" : "good");
  $("#problems").replaceChildren(...problems.map((textContent) => make("li", { textContent })));
}

// Cameras

async function showStatus() {
  const status = await api("status");
  if (!cards.size) {
    document.title = $("#site").textContent = status.site;
    for (const rule of status.rules) filters.rule.add(new Option(rule, rule));
  }
  showProblems(status.problems);
  $("#notifiers").replaceChildren(...status.notifiers.map(({ name, waiting, error }) => {
    const text = waiting ? `${name}: ${waiting} waiting` : name;
    return setPill(make("li", { className: "pill" }), text, error ? "bad" : "");
  }));
  for (const camera of status.cameras) {
    const card = cards.get(camera.name) ?? addCamera(camera.name);
    const offline = camera.state === "offline";
    const dropped = (100 * camera.dropped) / Math.max(camera.dropped + camera.analysed, 1);
    const figures = `${camera.height}p · ${Math.round(camera.fps)} fps · `
      + `${Math.round(1000 * camera.delay)} ms · ${dropped.toFixed(0)}% dropped`;
    card.classList.toggle("offline", offline);
    card.classList.toggle("alerting", camera.ongoing.length > 0);
    setPill($(".state", card), camera.state, camera.state === "online" ? "good" : "bad");
    $(".alarm", card).textContent = camera.ongoing.join(", ");
    $(".error", card).textContent = offline ? camera.error ?? "Waiting for a picture" : "";
    $(".figures", card).textContent = offline ? "Reconnecting" : figures;
    $("button", card).disabled = !camera.analysed;
  }
}

function addCamera(name) {
  const card = copyOf("#camera");
  $("h3", card).textContent = name;
  $("button", card).onclick = () => editZone(name);
  cards.set(name, card);
  $("#cameras").append(card);
  filters.camera.add(new Option(name, name));
  play(name, card);
  return card;
}

// Single pictures, not a stream: a browser holds only six connections to a host.
async function play(camera, card) {
  for (const image = $("img", card); ; ) {
    const next = pause(200);
    const { top, bottom, width } = card.getBoundingClientRect();
    const hidden = document.hidden || $("dialog[open]") || bottom < 0 || top > innerHeight;
    if (!hidden && !card.matches(".offline") && !$("button", card).disabled) {
      image.src = frameUrl({ camera, width: Math.max(Math.round(width * devicePixelRatio), 16) });
      await image.decode().catch(() => image.removeAttribute("src"));
    }
    await next;
  }
}

// Events

function query() {
  const wanted = { limit: PAGE };
  for (const key of ["camera", "rule"]) if (filters[key].value) wanted[key] = filters[key].value;
  if (filters.mark.value) wanted[filters.mark.value] = true;
  if (filters.day.value) {
    const day = new Date(`${filters.day.value}T00:00`);
    wanted.since = day.toISOString();
    day.setDate(day.getDate() + 1);
    wanted.until = day.toISOString();
  }
  return wanted;
}

async function showEvents() {
  const wanted = query(), events = [];
  for (let page = 0; page < pages && events.length === page * PAGE; page++) {
    const before = page ? { before: events.at(-1).id } : {};
    events.push(...await api(`events?${new URLSearchParams({ ...wanted, ...before })}`));
  }
  if (JSON.stringify(wanted) !== JSON.stringify(query())) return;
  const list = $("#events"), ids = new Set(events.map((event) => event.id));
  for (const [id, row] of rows) if (!ids.has(id)) rows.delete(id), row.remove();
  events.forEach((event, place) => {
    const row = rows.get(event.id) ?? addRow(event);
    const mark = event.false_alert ? "False" : event.keep ? "Kept" : "";
    row.classList.toggle("false", event.false_alert);
    $(".when", row).textContent = timing(event);
    setPill($(".pill", row), event.end ? mark : "Now", event.end ? "" : "bad");
    if (list.children[place] !== row) list.insertBefore(row, list.children[place]);
  });
  $("#nothing").hidden = events.length > 0;
  $("#more").hidden = events.length < pages * PAGE;
}

function addRow(event) {
  const row = copyOf("#event"), image = $("img", row);
  image.onerror = () => image.removeAttribute("src");
  image.src = `api/events/${event.id}/snapshot.jpg?width=320`;
  $("strong", row).textContent = event.rule;
  const what = [event.count && `${event.count} \u00d7`, event.label, event.direction].filter(Boolean).join(" ");
  const found = event.label === "camera" ? "" : ` · ${what} ${event.score.toFixed(2)}`;
  $(".what", row).textContent = event.camera + found;
  row.onclick = () => showEvent(event.id).then(() => player.showModal());
  rows.set(event.id, row);
  return row;
}

function timing({ start, alerted, end }) {
  const style = { month: "short", day: "numeric", hour: "2-digit", minute: "2-digit", second: "2-digit" };
  const moment = new Date(alerted).toLocaleString([], { ...style, hourCycle: "h23" });
  const seconds = Math.max(Math.round((new Date(end) - new Date(start)) / 1000), 1);
  if (!end) return moment;
  return `${moment} · ${seconds < 120 ? `${seconds} s` : `${Math.round(seconds / 60)} min`}`;
}

async function showEvent(id, options) {
  const event = await api(`events/${id}`, options), video = $("video", player);
  const notes = { pending: " · The clip is being recorded", none: " · No clip", ready: "" };
  if (opened?.id !== id) video.poster = `api/events/${id}/snapshot.jpg`;
  if (event.clip === "ready" && !video.hasAttribute("src")) video.src = `api/events/${id}/clip.mp4`;
  video.controls = event.clip === "ready";
  $("h2", player).textContent = `${event.rule} · ${event.camera}`;
  $("p", player).textContent = timing(event) + notes[event.clip];
  for (const box of player.querySelectorAll("input")) box.checked = event[box.name];
  opened = event;
}

player.onchange = ({ target }) => {
  const body = JSON.stringify({ [target.name]: target.checked });
  showEvent(opened.id, { method: "PATCH", body, headers: { "Content-Type": "application/json" } })
    .then(showEvents, (error) => { $("p", player).textContent = error.message; });
};
player.onclose = () => {
  opened = null;
  $("video", player).removeAttribute("src");
  $("video", player).load();
};
filters.onchange = () => { pages = 1; showEvents(); };
$("#more").onclick = () => { pages += 1; showEvents(); };

// Zones

function editZone(camera) {
  zone = { camera, corners: [] };
  $("h2", editor).textContent = `A zone on ${camera}`;
  $("img", editor).src = frameUrl({ camera, boxes: false });
  showZone();
  editor.showModal();
}

function showZone() {
  const kind = $("select", editor).value, isLine = kind === "line", { camera } = zone;
  const corners = isLine ? zone.corners.slice(-2) : zone.corners;
  const list = corners.map(([x, y]) => `[${x}, ${y}]`).join(", ");
  $("polygon", editor).setAttribute("points", corners.join(" "));
  $("path", editor).setAttribute("d", corners.map((corner) => `M${corner}h0`).join(""));
  $("pre", editor).textContent = `cameras: [${JSON.stringify(camera)}]\n${kind}: [${list}]` +
    (isLine && corners.length === 2 ? `  # forward is ${forward(...corners)}` : "");
  Object.assign($("[name=copy]", editor), { disabled: corners.length < (isLine ? 2 : 3), textContent: "Copy YAML" });
}

function forward([x1, y1], [x2, y2]) {
  if (Math.abs(y2 - y1) > Math.abs(x2 - x1)) return y2 > y1 ? "to the right" : "to the left";
  return x2 > x1 ? "upwards" : "downwards";
}

$("svg", editor).onclick = ({ clientX, clientY, currentTarget }) => {
  const { left, top, width, height } = currentTarget.getBoundingClientRect();
  // A box that the frame cuts off stands on its very edge, so corners near an edge go onto it.
  const snapped = (share) => (share < 0.02 ? 0 : share > 0.98 ? 1 : Number(share.toFixed(3)));
  zone.corners.push([snapped((clientX - left) / width), snapped((clientY - top) / height)]);
  showZone();
};
$("select", editor).onchange = showZone;
$("[name=undo]", editor).onclick = () => { zone.corners.pop(); showZone(); };
$("[name=copy]", editor).onclick = ({ target }) => {
  // The newer clipboard API is not offered to a page on plain HTTP.
  getSelection().selectAllChildren($("pre", editor));
  if (document.execCommand("copy")) target.textContent = "Copied";
};

// Signing in, and keeping up

gate.onsubmit = (submission) => {
  submission.preventDefault();
  const headers = { Authorization: `Bearer ${submission.target.token.value}` };
  api("session", { method: "POST", headers })
    .then(() => gate.close(), () => { $("p", gate).textContent = "That is not the token."; });
};

for (;; await pause(1000)) {
  if (document.hidden || gate.open) continue;
  try {
    await showStatus();
    await showEvents();
    if (opened?.clip === "pending") await showEvent(opened.id);
  } catch (error) {
    if (gate.open) continue;
    showProblems([error instanceof TypeError ? "the watch cannot be reached" : error.message]);
    for (const card of cards.values()) card.classList.add("offline");
  }
}
