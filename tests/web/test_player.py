"""The player and the timeline, as a served page uses them, in Chromium and Firefox."""

import shutil
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from importlib.resources import files
from itertools import combinations
from threading import Thread

import av
import pytest
from live.conftest import need
from selenium.webdriver import ActionChains, Keys

from rigs.browser import DRIVERS, Browser
from rigs.live import until
from rigs.squares import encode, scene

pytestmark = pytest.mark.slow

PAGE = """<!doctype html><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'self'; media-src blob:">
<link rel="stylesheet" href="theme.css"><link rel="stylesheet" href="parts.css">
<link rel="stylesheet" href="player.css">
<div id="player"></div><div id="timeline"></div><script type="module" src="page.js"></script>"""
SCRIPT = """
import { Player } from "./player.js";
import { Timeline } from "./timeline.js";
const note = (name) => (...values) => (window[name] = values);
window.boxes = [];
window.player = new Player(document.querySelector("#player"), {
  boxesAt: (time) => ((window.drawn = time), boxes),
  onTime: (time, sought) => window.timeline?.setTime(time, sought),
  onPick: note("picked"), onDraw: note("added"), onMove: note("moved"),
});
window.timeline = new Timeline(document.querySelector("#timeline"), {
  onSeek: (time) => player.seek(time), onMark: note("marked"), onResize: note("resized"),
});
const src = URL.createObjectURL(await (await fetch(location.search.slice(1))).blob());
timeline.open({ seconds: 5 });
const frames = [...Array(125).keys()].map((i) => i / 25);
player.open({ src, size: [320, 192], seconds: 5, frames });
"""
# The square's left edge tells which frame is on the screen.
FRAME_SHOWN = """
const pen = new OffscreenCanvas(320, 192).getContext("2d");
pen.drawImage(player.video, 0, 0);
const row = pen.getImageData(0, 76, 320, 1).data;
return [...Array(320).keys()].find((x) => row[4 * x] - row[4 * x + 1] > 80) / 2;
"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("player") / "web"
    shutil.copytree(files("whenwhere") / "web", folder)
    (folder / "index.html").write_text(PAGE)
    (folder / "page.js").write_text(SCRIPT)
    whole = encode(folder / "whole.mp4", [scene((2 * i, 60)) for i in range(125)], rate=25, g="10")
    with av.open(whole) as container:
        start, size = [(each.pos, each.size) for each in container.demux()][55]
    data = bytearray(whole.read_bytes())
    data[start : start + size] = b"\xff" * size
    (folder / "damaged.mp4").write_bytes(data)
    handler = partial(SimpleHTTPRequestHandler, directory=folder)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        Thread(target=server.serve_forever).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()


@pytest.fixture(scope="module", params=DRIVERS)
def browser(request):
    need(DRIVERS[request.param])
    with Browser(request.param) as browser:
        browser.resize(900, 700)
        yield browser


@pytest.fixture
def run(browser, site, request):
    """Run a script in a page that has opened a video."""
    browser.driver.get(f"{site}?{getattr(request, 'param', 'whole')}.mp4")
    run = browser.driver.execute_script
    until(lambda: run("return window.drawn < 0.01"))
    run("player.video.muted = true")
    yield run
    assert browser.errors == []


def drag(browser, start, end):
    actions = ActionChains(browser.driver, duration=0)
    pointer = actions.w3c_actions.pointer_action
    pointer.move_to_location(*map(round, start)).pointer_down()
    pointer.move_to_location(*map(round, end)).pointer_up()
    actions.perform()


def test_the_boxes_are_those_of_the_frame_at_which_it_paused(run):
    for tenths in range(3, 40, 3):
        run(f"player.seek({tenths / 10 - 0.3}); player.toggle()")
        until(lambda tenths=tenths: run(f"return player.time > {tenths / 10}"))
        run("player.video.pause()")
        until(lambda: run(FRAME_SHOWN) == int(25 * run("return drawn") + 0.01))


@pytest.mark.parametrize("run", ["damaged"], indirect=True)
def test_playing_goes_on_beyond_damage(browser, run):
    run("player.video.defaultPlaybackRate = player.video.playbackRate = 2; player.toggle()")
    until(lambda: run("return player.video.ended"))
    # Firefox may hide the damage by itself.
    if notice := browser.read(".notice") or browser.driver.name != "firefox":
        assert notice[0].startswith("The video is damaged near 0:0")


def test_a_box_is_picked_drawn_moved_and_resized_in_the_videos_pixels(browser, run):
    stage = browser.find(".stage").rect
    scale = stage["height"] / 192

    def at(x, y):
        return stage["x"] + stage["width"] / 2 + (x - 160) * scale, stage["y"] + y * scale

    run("""window.boxes = [[100, 50, 140, 90], [90, 40, 200, 150]]
          .map((corners, id) => ({ corners, id }));
        player.seek(2)""")
    until(lambda: run("return drawn > 1.9"))
    drag(browser, at(120, 70), at(120, 70))
    assert run("return picked[0].id") == 0
    drag(browser, at(130, 80), at(-20, 30))
    assert run("return added.flat()") == pytest.approx([0, 30, 130, 80, 2], abs=0.6)
    run("boxes[0].chosen = true; player.draw()")
    for start, end, corners in [
        ((120, 70), (150, 60), [130, 40, 170, 80]),
        ((140, 90), (160, 120), [100, 50, 160, 120]),
        ((100, 70), (80, 10), [80, 50, 140, 90]),
    ]:
        drag(browser, at(*start), at(*end))
        assert run("return [moved[0].id, ...moved[1]]") == pytest.approx([0, *corners], abs=0.6)

    run("player.zoom = 2; player.draw()")
    drag(browser, at(160, 96), at(180, 96))
    assert run("return moved[1]") == pytest.approx([110, 50, 150, 90], abs=0.6)
    picture = browser.find("video").rect
    chosen = (
        picture["x"] + picture["width"] * 120 / 320,
        picture["y"] + picture["height"] * 70 / 192,
    )
    assert chosen == pytest.approx(at(160, 96), abs=1)


def test_a_span_is_marked_and_resized_on_the_timeline(browser, run):
    run("""const spans = [{ start: 1, end: 2, chosen: true }];
        timeline.show([{ label: "sit", spans: [] }, { label: "fall", spans }])""")
    plot = browser.find(".plot").rect
    [_, middle] = browser.read(".names div", "e.getBoundingClientRect().y + e.offsetHeight / 2")

    def at(seconds, y=middle):
        return plot["x"] + plot["width"] * seconds / 5, y

    drag(browser, at(0.5, plot["y"] + 8), at(4.5, plot["y"] + 8))
    assert run("return [player.time, !window.marked]") == pytest.approx([4.5, True], abs=0.02)
    drag(browser, at(4), at(3))
    assert run("return [marked[0].label, marked[1], marked[2]]") == pytest.approx(
        ["fall", 3, 4], abs=0.02
    )
    drag(browser, at(2), at(2.5))
    assert run("return resized.slice(1)") == pytest.approx([1, 2.5], abs=0.02)


def test_faint_spans_stay_pale_however_many_lie_on_each_other(run):
    one, many, solid = run("""
        const canvas = document.querySelector(".plot canvas");
        return [[1, true], [50, true], [1, false]].map(([length, faint]) => {
          const spans = Array.from({ length }, () => ({ start: 0, end: 5, faint }));
          timeline.show([{ label: "sit", spans }]);
          return [...canvas.getContext("2d").getImageData(30, 31, 1, 1).data];
        });""")
    assert one == many
    assert sum(one[:3]) > sum(solid[:3]) + 100


def test_the_timeline_stays_where_it_was_scrolled_while_the_video_plays(browser, run):
    browser.click("[aria-label='Zoom in']")
    browser.find(".timeline input").send_keys(Keys.END)
    run("player.toggle()")
    until(lambda: run("return player.time > 0.5"))
    run("player.video.pause()")
    assert browser.read(".timeline input", "+e.value") == [1]
    run("player.seek(0)")
    assert browser.read(".timeline input", "+e.value") == [0]


def test_no_caption_covers_another_and_the_chosen_box_has_its_whole_one(run):
    captions = run("""
        window.boxes = [...Array(12).keys()].map((i) => ({
          corners: [100 + 4 * i, 60 + i % 3, 120 + 4 * i, 120],
          caption: `person ${i}`, short: `#${i}`,
        }));
        const pen = document.querySelector(".overlay").getContext("2d"), frames = [[], []];
        for (const written of frames) {
          pen.fillText = (text, x, y) =>
            written.push([text, x, x + pen.measureText(text).width, y]);
          player.draw();
          boxes[5].chosen = true;
        }
        return frames;""")
    crowd, [chosen] = captions
    assert len(crowd) >= 6
    for (_, left, right, y), (_, other_left, other_right, other_y) in combinations(crowd, 2):
        assert right < other_left or other_right < left or abs(y - other_y) >= 15
    assert chosen[0] == "person 5"
