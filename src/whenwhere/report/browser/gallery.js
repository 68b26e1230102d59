// A card for each hit of a search, best first. Its clip is loaded when it is played.

const { title, hits } = JSON.parse($("#index").textContent);

async function play(hit, poster) {
  for (const other of document.querySelectorAll("video")) other.pause();
  let src = hit.clip;
  if (src[0] === "#") {
    const bytes = await fetch(`data:video/mp4;base64,${document.getElementById(src.slice(1)).textContent}`);
    src = URL.createObjectURL(await bytes.blob());
  }
  const video = make("video", { className: "screen", controls: true, autoplay: true, muted: true, playsInline: true, src });
  video.currentTime = hit.from;
  poster.replaceWith(video);
  video.focus();
}

function screen(hit) {
  if (!hit.poster) return make("p", { className: "screen" }, "The video could not be read.");
  const [left, top, right, bottom] = hit.box;
  const outline = hit.box.length ? [shape("rect", { x: left, y: top, width: right - left, height: bottom - top })] : [];
  const layers = [make("img", { src: hit.poster, alt: "" }), shape("svg", { viewBox: `0 0 ${hit.size.join(" ")}` }, ...outline)];
  if (!hit.clip) return make("div", { className: "screen" }, ...layers);
  const poster = make("button", { className: "screen", ariaLabel: `Play ${hit.video} at ${stamp(hit.start)}` }, ...layers);
  poster.onclick = () => play(hit, poster);
  return poster;
}

function card(hit, place) {
  const rating = make("span", { className: "match" }, `${hit.match} match`);
  rating.classList.toggle(["strong", "possible"].find((word) => word === hit.match) ?? "weak");
  const clock = hit.clock_start && ` · ${hit.clock_start.replace("T", " ").replace(/\.\d+/, "")}`;
  const facts = make("div", {},
    make("h2", {}, `${place + 1}. ${hit.video}`),
    make("p", {}, `${stamp(hit.start)} to ${stamp(hit.end)}${clock}`),
    make("p", {}, tag(hit.label, hit.track ? `${hit.label} #${hit.track}` : hit.label)),
    make("p", {}, rating, make("span", { className: "quiet" }, ` · ${hit.score.toFixed(3)}`)));
  const detail = hit.detail ? [make("img", { src: hit.detail, alt: "What matched" })] : [];
  return make("article", { className: "card" }, screen(hit), make("div", { className: "about" }, ...detail, facts));
}

const good = hits.filter((hit) => hit.match !== "weak").length;
document.title = $("#title").textContent = title;
$("#facts").textContent = `${counted(hits.length, "hit")}, best first.` +
  (hits.length && !good ? " All are weak, so it is probably not there, or too small to tell." : "");
$("#hits").append(...hits.map(card));
