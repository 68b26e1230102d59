// The list of events, and its filters. They and the open event are kept in the page's address.

import { $, copyOf, offer, repeat, setPill, setText } from "./basics.js";
import { details, openEvent, timing } from "./player.js";
import { api } from "./session.js";

const PAGE = 30;
const filters = $("#filters"), list = $("#events"), rows = new Map();
const address = () => new URLSearchParams(location.hash.slice(1));
let pages = 1, asked = 0, listed = null, known = { camera: [], rule: [] };

export function offerFilters(names) {
  known = names;
  for (const key of ["camera", "rule"]) offer(filters[key], [...known[key], address().get(key)], 1);
}

function followAddress() {
  offerFilters(known);
  for (const field of filters) field.value = address().get(field.name) ?? "";
  openEvent(address().get("event"));
  followFilters();
}

function followFilters() {
  const wanted = JSON.stringify(query());
  if (wanted === listed) return;
  [listed, pages] = [wanted, 1];
  showRows([]);
  showNote("Loading");
  showEvents();
}

function query() {
  const wanted = { limit: PAGE };
  for (const key of ["camera", "rule"]) if (filters[key].value) wanted[key] = filters[key].value;
  for (const key of ["since", "until"]) if (filters[key].value) wanted[key] = new Date(filters[key].value).toISOString();
  if (filters.mark.value) wanted[filters.mark.value] = true;
  return wanted;
}

async function showEvents() {
  const turn = ++asked, events = [];
  try {
    for (let page = 0; page < pages && events.length === page * PAGE; page++) {
      const before = page ? { before: events.at(-1).id } : {};
      events.push(...await api(`events?${new URLSearchParams({ ...query(), ...before })}`, { timeout: 5000 }));
    }
  } catch (error) {
    if (turn === asked) showNote(`This list may be out of date: ${error.message}.`, true);
    return;
  }
  if (turn !== asked) return;
  showRows(events);
  showNote(events.length ? "" : "No events to show.");
}

function showNote(text, isBad = false) {
  setText($("#note"), text);
  $("#note").classList.toggle("bad", isBad);
}

function showRows(events) {
  const ids = new Set(events.map((event) => event.id));
  for (const [id, row] of rows) if (!ids.has(id)) rows.delete(id), row.remove();
  events.forEach((event, place) => {
    const row = rows.get(event.id) ?? addRow(event), image = $("img", row);
    const mark = event.false_alert ? "False" : event.keep ? "Kept" : "";
    if (event.has_snapshot && !image.hasAttribute("src")) image.src = `api/events/${event.id}/snapshot.jpg?width=320`;
    row.classList.toggle("false", event.false_alert);
    setText($("strong", row), event.summary);
    setText($(".what", row), details(event));
    setText($(".when", row), timing(event));
    setPill($(".pill", row), event.end ? mark : "Now", event.end ? "" : "bad");
    if (list.children[place] !== row) list.insertBefore(row, list.children[place] ?? null);
  });
  $("#more").hidden = events.length < pages * PAGE;
}

function addRow(event) {
  const row = copyOf("#event"), image = $("img", row), wanted = address();
  image.onerror = () => image.removeAttribute("src");
  wanted.set("event", event.id);
  row.href = `#${wanted}`;
  row.onclick = (click) => {
    if (click.ctrlKey || click.metaKey || click.shiftKey) return;
    click.preventDefault();
    history.pushState({ fromList: true }, "", row.href);
    openEvent(event.id);
  };
  rows.set(event.id, row);
  return row;
}

function keepFilters() {
  history.replaceState(null, "", `#${new URLSearchParams([...new FormData(filters)].filter(([, value]) => value))}`);
}

$("#player").onclose = () => {
  if ($("#player").open || !address().has("event")) return;
  openEvent(null);
  if (history.state?.fromList) history.back();
  else keepFilters();
};
filters.onchange = () => { keepFilters(); followFilters(); };
$("#more").onclick = () => { pages += 1; showEvents(); };
onhashchange = followAddress;
followAddress();
repeat(1000, showEvents);
