// The site's health and mode.

import { $, FRESH_MS, isFresh, offer, repeat, setPill, setText } from "./basics.js";
import { showCameras } from "./cameras.js";
import { counted, make } from "./elements.js";
import { offerFilters } from "./events.js";
import { api, gate, signOut } from "./session.js";

const modes = $("#mode"), opened = Date.now();
// `heard` is when the last answered question was asked, so that a late answer is no fresh one.
let status = null, settings = null, heard = 0, fault = null, modeChanged = 0, modeFault = null;

async function askStatus() {
  const asked = Date.now();
  try {
    const answer = await api("status", { timeout: FRESH_MS });
    if (answer.revision !== status?.revision) settings = await api("settings", { timeout: FRESH_MS });
    if (asked <= modeChanged && status) answer.mode = status.mode;
    [status, heard, fault] = [answer, asked, null];
    offerFilters({
      camera: [...status.cameras.map((camera) => camera.name), ...settings.stored_cameras],
      rule: [...status.rules, ...settings.stored_rules],
    });
  } catch (error) {
    fault = error.message;
  }
  show();
}

/** It runs by the clock too, since an answer that never comes calls nothing. */
function show() {
  const current = isFresh(heard) && !fault, isStarting = !status && !fault && isFresh(opened);
  const since = heard ? `nothing heard since ${new Date(heard).toLocaleTimeString([], { hourCycle: "h23" })}` : null;
  const silence = [fault ?? "the site does not answer", since].filter(Boolean).join("; ");
  const problems = current ? [...status.problems, modeFault].filter(Boolean) : isStarting || gate.open ? [] : [silence];
  const count = problems.length, health = $("#health");
  if (!current) setPill(health, gate.open ? "Signed out" : isStarting ? "Connecting" : "No contact", count ? "bad" : "");
  else if (count) setPill(health, counted(count, "problem"), "bad");
  else if (Object.values(status.armed).flat().length) setPill(health, "All is well", "good");
  else setPill(health, "Disarmed");
  if (problems.join("") !== $("#problems").textContent) {
    $("#problems").replaceChildren(...problems.map((textContent) => make("li", { textContent })));
  }
  document.body.classList.toggle("lost", !current);
  modes.disabled = !current || modeChanged === Infinity;
  if (!status) return;
  setText($("#site"), status.site);
  document.title = count && !document.hidden ? `⚠ ${status.site}` : status.site;
  offer(modes, status.modes);
  if (modeChanged !== Infinity && modes.value !== status.mode) modes.value = status.mode;
  $("#sign-out").hidden = !settings.has_token;
  showNotifiers(current);
  showCameras(status, settings, current);
}

/** Alerts also wait in the pause of a burst, which is no cause for worry. */
function showNotifiers(current) {
  $("#told").hidden = !current;
  setText($("#told span"), status.notifiers.length ? "Alerts go to" : "Alerts go to no one, since the site has no “notify”.");
  $("#notifiers").replaceChildren(...status.notifiers.map(({ name, waiting, error }) => (
    setPill(make("li", { className: "pill" }), error && waiting ? `${name}: ${waiting} waiting` : name, error ? "bad" : "")
  )));
}

modes.onchange = async () => {
  const mode = modes.value;
  [modeChanged, modeFault] = [Infinity, null];
  try {
    const answer = await api("mode", { method: "PUT", json: { mode }, timeout: FRESH_MS });
    status.mode = answer.mode;
  } catch (error) {
    modeFault = `the mode may not have been set to ${mode}: ${error.message}`;
    setTimeout(() => (modeFault = null), 15_000);
  }
  modeChanged = Date.now();
  show();
};

$("#sign-out").onclick = signOut;

document.onvisibilitychange = show;
setInterval(show, 250);
repeat(1000, askStatus);
