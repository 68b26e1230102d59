"""The report, in Chromium and Firefox."""

# ruff: noqa: F811

import json
import shutil
from base64 import b64decode

import cv2
import numpy as np
import pytest
from archives import write_results
from live.test_page import browser  # noqa: F401
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.support.select import Select

from rigs.live import until
from rigs.squares import encode, ffmpeg, scene
from whenwhere import count, evaluate_activities, evaluate_objects
from whenwhere.datasets.table import save_table
from whenwhere.errors import IncompleteError, InputError
from whenwhere.report import page_files
from whenwhere.report.page import write_report

pytestmark = pytest.mark.slow

INK = 0x1A, 0x1F, 0x29, 255
MARKUP = '</script><img src=x onerror="window.ran=1">{{script}}'


def walking(t):
    return [20 + 60 * t, 60, 52 + 60 * t, 92]


TRACKS = [("square", 0, 4, walking), (MARKUP, 2, 3, lambda t: [200, 120, 260, 180])]
# A request to any host breaks the page's own policy. A download is kept for `saved`.
WATCH = """() => {
    addEventListener("securitypolicyviolation", (event) => { throw Error(event.blockedURI); });
    const make = URL.createObjectURL;
    URL.createObjectURL = (blob) => make((window.lastBlob = blob));
    addEventListener("load", () => (HTMLAnchorElement.prototype.click = function () {
        if (this.download.endsWith(".csv")) window.downloaded = lastBlob.text();
    }));
}"""


@pytest.fixture
def visit(browser):
    """Open a report. It must raise no error, and ask for nothing outside its own folder."""

    def open_report(path):
        browser.driver.get(path.as_uri())
        until(lambda: browser.read("h1") != ["Loading…"] and not browser.read("#loading"))
        policy = run(browser, "return document.querySelector('[http-equiv]').content")
        assert policy.startswith("default-src 'none'")
        assert "http" not in policy
        return browser

    browser.resize(1280, 900)
    browser.errors.clear()
    watch = browser.driver.script.pin(WATCH)
    yield open_report
    browser.driver.script.unpin(watch)
    browser.driver.get("about:blank")
    assert browser.errors == []


@pytest.fixture(scope="module")
def footage(tmp_path_factory):
    images = [scene((20 + 6 * i, 60)) for i in range(40)]
    return encode(tmp_path_factory.mktemp("footage") / "door.mp4", images, rate=10)


@pytest.fixture
def results(tmp_path, footage):
    folder = tmp_path / "results"
    write_results(folder / "door.jsonl", "door", TRACKS, 4, source=footage)
    rows = "video,label,start,end,score\ndoor,wave,1,1.5,0.9\ndoor,wave,3,3.5,0.95\n"
    (folder / "segments.csv").write_text(rows)
    return folder


def run(page, script, *arguments):
    return page.driver.execute_script(script, *arguments)


def cells(page, table, column):
    return page.read(f"{table} tbody td:nth-child({column})")


def text(page, selector):
    return " ".join(page.read(selector))


def named(page, selector, words):
    """The first that shows the words."""
    showing = f"e.innerText.includes({words!r}) && e"
    return until(lambda: next(filter(None, page.read(selector, showing)), None))


def rect(page, selector):
    return until(lambda: page.read(selector, "e.getBoundingClientRect().toJSON()"))[0]


def click_at(page, selector, x, y):
    """In pixels from the element's corner."""
    run(page, "arguments[0].scrollIntoView({ block: 'center' })", page.find(selector))
    box, actions = rect(page, selector), ActionChains(page.driver, duration=0)
    place = round(box["x"] + x), round(box["y"] + y)
    actions.w3c_actions.pointer_action.move_to_location(*place).click()
    actions.perform()


def slide(page, selector, value):
    script = "const [e, v] = arguments; e.value = v; e.dispatchEvent(new Event('input'))"
    run(page, script, page.find(selector), value)


def show_only(page, label):
    Select(page.find("#only")).select_by_visible_text(label)


def pixels(page, selector):
    png = b64decode(page.read(selector, "e.toDataURL()")[0].split(",")[1])
    return cv2.imdecode(np.frombuffer(png, np.uint8), cv2.IMREAD_UNCHANGED)[..., [2, 1, 0, 3]]


def saved(page, card):
    page.click(f"{card} .export")
    return run(page, "return downloaded").splitlines()


def box_edges(page):
    """The left and bottom of all that the overlay shows, in the video's pixels."""
    script = """c => {
        const {data} = c.getContext('2d').getImageData(0, 0, c.width, c.height);
        let left = Infinity, bottom = 0;
        for (let i = 0; i < data.length / 4; i++)
            if (data[4 * i + 3]) [left, bottom] = [Math.min(left, i % c.width), i / c.width];
        const scale = Math.min(c.width / 320, c.height / 192);
        const x = (left - c.width / 2) / scale + 160, y = (bottom - c.height / 2) / scale + 96;
        return bottom ? [x, y] : null;
    }"""
    return page.read(".overlay", f"({script})(e)")[0]


def settle(page):
    page.expect(".stage video", [True], "!e.seeking && e.readyState > 1")
    run(page, "return new Promise((go) => requestAnimationFrame(() => requestAnimationFrame(go)))")


def seek_by_timeline(page, share):
    settle(page)
    click_at(page, ".plot", share * rect(page, ".plot")["width"], 30)
    settle(page)
    return page.read(".stage video", "e.currentTime")[0]


def test_one_file_plays_seeks_and_draws_boxes_where_the_results_put_them(
    command, visit, results, tmp_path
):
    done = command("report", results, "--out", tmp_path / "made" / "r.html")
    assert not done.stderr
    assert [path.name for path in (tmp_path / "made").glob("[!.]*")] == ["r.html"]
    page = visit(tmp_path / "made" / "r.html")
    assert seek_by_timeline(page, 0.31) == pytest.approx(1.24, abs=0.02)
    assert box_edges(page) == pytest.approx([20 + 60 * 1.2, 92], abs=1.5)
    page.expect("#active", ["wave"])
    page.click("#show-boxes")
    assert box_edges(page) is None

    page.click("[aria-label='Zoom in']")
    slide(page, "[aria-label='Scroll the timeline']", 1)
    assert seek_by_timeline(page, 0.5) == pytest.approx(4 - 4 / 6, abs=0.02)

    page.click("#events td")
    page.click("#show-boxes")
    page.click("[aria-label=Play]")
    page.expect(".now", ["0:04.0"])


def test_events_sort_and_have_thumbnails_and_names_stay_text(visit, results, tmp_path):
    write_report([results], tmp_path / "r.html", start_time="2026-03-01 23:59:58", credit=MARKUP)
    page = visit(tmp_path / "r.html")
    until(lambda: len(page.read("#events tbody tr")) == 4)
    assert cells(page, "#events", 2) == ["square#1", "wave", f"{MARKUP}#2", "wave"]
    assert cells(page, "#events", 4) == ["23:59:58", "23:59:59", "00:00:00", "00:00:01"]
    drawn = "e.getContext('2d').getImageData(80, 45, 1, 1).data[3] > 0"
    page.expect("canvas.thumbnail", [True] * 4, drawn)
    red, green = pixels(page, "canvas.thumbnail")[40:68, 82:110, :2].mean((0, 1))
    assert red > 180 > 80 > green
    for expected in (["0.51", "0.52", "0.90", "0.95"], ["0.95", "0.90", "0.52", "0.51"]):
        named(page, "#events th button", "Score").click()
        assert cells(page, "#events", 6) == expected
    show_only(page, "wave")
    assert cells(page, "#events", 3) == ["0:03.0", "0:01.0"]
    assert page.read(".names .tag, #counts .tag") == ["wave", "wave"]
    totals = zip(*(cells(page, "#totals", column) for column in (1, 2, 4)), strict=True)
    assert set(totals) == {("square", "1", "4.0 s"), (MARKUP, "1", "1.0 s"), ("wave", "2", "1.0 s")}
    assert text(page, "footer") == MARKUP
    assert run(page, "return window.ran") is None


def test_truth_is_shown_with_the_ap_that_eval_gives_and_scores_as_curves(visit, results, tmp_path):
    boxes, segments = tmp_path / "boxes.csv", tmp_path / "truth.csv"
    rows = [f"door,{i},Square,{20 + 6 * i + 20 * (i % 4 == 0)},60,32,32\n" for i in range(40)]
    boxes.write_text("video,frame,label,x,y,w,h\n" + "".join(rows))
    segments.write_text("video,label,start,end\ndoor.mp4,wave,1,1.6\ndoor.mp4,sit,2,3\n")
    times = np.arange(40) / 10 + 0.05
    np.savez(results / "s.npz", times=times, labels=["ramp"], scores=times[:, None] / 4)
    write_report([results], tmp_path / "r.html", truth=[boxes, segments])
    page = visit(tmp_path / "r.html")
    assert sum("truth" in row.lower() for row in page.read("#events tbody tr")) == 2
    ap50 = evaluate_objects(boxes, predictions=results / "door.jsonl").ap50
    report = evaluate_activities(segments, predictions=results / "segments.csv")
    assert report.classes["wave"].segment_map["0.5"] == 0.5
    assert 0.4 < ap50 < 0.8
    assert cells(page, ".chart", 3) == [f"{100 * ap50:.1f}", "50.0", "0.0"]
    assert len(page.read("path.curve")) == 2
    counts = "Boxes: 10 missed and 10 false. Activities: 1 missed and 1 false."
    until(lambda: counts in text(page, "#mistakes .note"))
    assert {"door,Missed,sit,2,3", "door,False,wave,3,3.5"} < {*saved(page, "#mistakes")}
    page.click("#show-boxes")
    for share, left, is_marked in (0.135, 20 + 30, False), (0.11, 20 + 24, True):
        seek_by_timeline(page, share)
        assert box_edges(page)[0] == pytest.approx(left, abs=1.5)
        assert (pixels(page, ".overlay") == (255, 123, 107, 255)).all(2).any() == is_marked

    lane = page.read(".names .tag").index("ramp")
    script = """(c, top) => [0.2, 0.51, 0.8].map(x => c.getContext('2d')
        .getImageData(x * c.width, top, 1, 28).data.filter((v, i) => i % 4 == 3 && v).length)"""
    top = page.read(".names div", "e.getBoundingClientRect().y")[lane] - rect(page, ".plot")["y"]
    [heights] = page.read(".plot canvas", f"({script})(e, {top + 1})")
    assert heights == pytest.approx([24 * 0.2, 24 * 0.51, 24 * 0.8], abs=2.5)


def test_many_videos_get_an_index_and_what_does_not_fit_lies_beside_it(
    visit, footage, tmp_path, monkeypatch
):
    sources = {"<b>a</b> #1": footage, "h265": tmp_path / "b.mkv", "late": tmp_path / "c.mp4"}
    ffmpeg("-i", footage, "-c:v", "libx265", "-preset", "ultrafast", sources["h265"])
    ffmpeg("-i", footage, "-c", "copy", "-output_ts_offset", 10, sources["late"])
    for name, source in (sources | {"lost": ""}).items():
        write_results(tmp_path / "all.jsonl", name, TRACKS[:1], 4, source=source)
    out = tmp_path / "made" / "my #1 50%.html"
    monkeypatch.setattr(page_files, "EMBEDDED_BYTES", 100)
    for _ in range(2):
        write_report([tmp_path / "all.jsonl"], out)
    page = visit(out.parent.rename(tmp_path / "moved") / out.name)
    assert cells(page, "#videos", 2) == [*sources, "lost"]
    for name in sources:
        named(page, "#videos a", name).click()
        page.expect("h1", [name])
        assert seek_by_timeline(page, 0.51) == pytest.approx(2.04, abs=0.02)
        assert page.read(".stage video", "e.duration") == pytest.approx([4])
        assert box_edges(page) == pytest.approx([140, 92], abs=1.5)
        page.click("#back")
    page.expect("#search", [""], "e.value")
    page.find("#search").send_keys("LOST")
    page.click("#videos td")
    until(lambda: "--videos" in text(page, ".notice"))

    monkeypatch.undo()
    (notes := tmp_path / "moved" / "my #1 50%_files" / "notes.txt").touch()
    write_report([tmp_path / "all.jsonl"], tmp_path / "moved" / out.name)
    assert list(notes.parent.iterdir()) == [notes]


def test_counts_and_paths_are_drawn_and_saved_as_count_gives_them(visit, footage, tmp_path):
    absent = ('=1+1, "x"', 0, 4, lambda t: [200, 120, 260, 180])
    file = write_results(tmp_path / "a.jsonl", "door", [TRACKS[0], absent], 4, source=footage)
    lines = [json.loads(line) for line in file.read_text().splitlines()]
    for line in lines[5:35]:
        line["objects"][1] |= {"track": None, "score": 0.01, "box": [0, 150, 30, 190]}
    file.write_text("".join(json.dumps(line) + "\n" for line in lines))
    write_report(file, tmp_path / "r.html")
    count(file, every=1, out=tmp_path / "counts.csv")
    page = visit(tmp_path / "r.html")
    until(lambda: len(page.read("#counts .count")) == 4 + 2)
    assert sorted(saved(page, "#counts")) == sorted(
        (tmp_path / "counts.csv").read_text().splitlines()
    )
    assert saved(page, "#events")[2] == 'door,"\'=1+1, ""x""",0,4,0.52,2,1,'
    assert cells(page, "#events", 4) == ["4.0 s", "1.0 s"]

    seek_by_timeline(page, 0.51)
    assert box_edges(page) == pytest.approx([140, 92], abs=1.5)
    assert page.read("#least", "e.value") == ["0"]
    page.click("#show-faint")
    assert box_edges(page) == pytest.approx([0, 190], abs=1.5)

    show_only(page, "square")
    ys, xs = pixels(page, "#trails")[..., 3].nonzero()
    scale = rect(page, "#trails")["width"] / 320
    extent = np.array([xs.min(), xs.max(), ys.min(), ys.max()]) / scale
    assert extent == pytest.approx([36, 36 + 234, 92, 92], abs=3)
    click_at(page, "#trails", 96 * scale, 92 * scale)
    page.expect(".now", ["0:01.0"])
    until(lambda: "square#1" in text(page, "#events [aria-current]"))


def test_an_event_that_is_chosen_anywhere_stands_out_everywhere(visit, results, tmp_path):
    write_report(results, tmp_path / "r.html")
    page = visit(tmp_path / "r.html")
    page.expect("#chosen", ["Opened at the highest score: wave"])
    named(page, "#events td", "#2").click()
    page.expect(".now", ["0:02.0"])
    settle(page)
    alpha = pixels(page, ".overlay")[..., 3]
    middle = len(alpha) // 2
    assert 0 < alpha[:middle].max() < 128 < alpha[middle:].max()
    until(lambda: "#2" in text(page, "#events [aria-current]"))
    ys, xs = (pixels(page, ".plot canvas") == INK).all(2).nonzero()
    width = rect(page, ".plot")["width"]
    assert [xs.min(), xs.max()] == pytest.approx([width / 2, width * 3 / 4], abs=2)
    page.press(Keys.ESCAPE)
    until(lambda: len(page.read("#events [aria-current]")) == 0)
    click_at(page, ".plot", xs.mean(), ys.mean())
    until(lambda: "#2" in text(page, "#chosen"))
    settle(page)
    stage = rect(page, ".stage")
    scale = min(stage["width"] / 320, stage["height"] / 192)
    click_at(page, ".stage", stage["width"] / 2 + 26 * scale, stage["height"] / 2 - 20 * scale)
    page.expect("#chosen", ["Marked: square #1"])


def test_the_keyboard_reaches_everything_and_keeps_its_place(visit, results, tmp_path):
    write_report(results, tmp_path / "r.html")
    page = visit(tmp_path / "r.html")
    named(page, "#events th button", "Score").send_keys(Keys.ENTER)
    page.expect("#events th[aria-sort=ascending] button", [True], "e === document.activeElement")
    page.press(Keys.TAB, Keys.DOWN, Keys.ENTER)
    page.expect(".now", ["0:02.0"])
    page.expect("tr:focus", ["2px"], "getComputedStyle(e).outlineWidth")
    page.press(".", ".", ",")
    page.expect(".now", ["0:02.1"])
    page.press(Keys.TAB, Keys.TAB, Keys.TAB, Keys.HOME, Keys.RIGHT)
    page.expect(".plot", [True], "e === document.activeElement")
    page.expect(".now", ["0:00.1"])
    page.press(" ")
    page.find("[aria-label=Pause]")


def test_a_phone_shows_whole_tables_and_scrolls_over_the_timeline(visit, results, tmp_path):
    write_report(results, tmp_path / "r.html", start_time="2026-03-01 23:59:58")
    page = visit(tmp_path / "r.html")
    page.resize(390, 500)
    page.expect(".now", ["0:03.3"])
    until(lambda: not any(page.read("html, .scroll", "e.scrollWidth - e.clientWidth")))
    run(page, "arguments[0].scrollIntoView({ block: 'center' })", page.find(".plot"))
    assert "pan-y" in page.read(".plot", "getComputedStyle(e).touchAction")[0]
    if page.driver.name != "firefox":  # Whose driver's fingers scroll nothing.
        before, plot = run(page, "return scrollY"), rect(page, ".plot")
        for step, kind in enumerate(["touchStart", *["touchMove"] * 8, "touchEnd"]):
            points = [{"x": plot["x"] + 20, "y": plot["y"] + 100 - 9 * step}] * (kind != "touchEnd")
            touch = {"type": kind, "touchPoints": points}
            page.driver.execute_cdp_cmd("Input.dispatchTouchEvent", touch)
        until(lambda: run(page, "return scrollY") > before)
    assert page.read(".now") == ["0:03.3"]
    page.click("#events tr:last-child td:nth-child(2)")
    until(lambda: (stage := rect(page, ".stage"))["top"] > -20 and stage["bottom"] < 520)


def test_class_and_score_filter_boxes_and_untracked_noise_is_left_out(visit, footage, tmp_path):
    file = write_results(tmp_path / "a.jsonl", "door", TRACKS, 4, source=footage)
    lines = [json.loads(line) for line in file.read_text().splitlines()]
    noise = {"label": "square", "score": 0.002, "box": [0, 150, 30, 190]}
    for line in lines:
        line["objects"] = [each | {"track": None} for each in [*line["objects"], noise]]
    file.write_text("".join(json.dumps(line) + "\n" for line in lines))
    write_report(file, tmp_path / "r.html")
    page = visit(tmp_path / "r.html")
    seek_by_timeline(page, 0.51)
    page.expect("#left-out", ["2 of 3"])
    assert box_edges(page) == pytest.approx([140, 180], abs=1.5)
    show_only(page, "square")
    assert box_edges(page) == pytest.approx([140, 92], abs=1.5)
    slide(page, "#least", 0)
    assert box_edges(page) == pytest.approx([0, 190], abs=1.5)
    slide(page, "#least", 0.6)
    assert box_edges(page) is None


def test_true_boxes_show_on_white_and_ignored_ones_look_otherwise(visit, footage, tmp_path):
    file = write_results(
        tmp_path / "door.jsonl", "door", [("person", *TRACKS[0][1:])], 4, 10, footage
    )
    rows = [
        f"{i + 1},1,{21 + 6 * i},61,32,32,1,1,1\n{i + 1},2,201,121,60,40,0,1,1\n" for i in range(40)
    ]
    (truth := tmp_path / "door.gt.txt").write_text("".join(rows))
    write_report(file, tmp_path / "r.html", truth)
    page = visit(tmp_path / "r.html")
    seek_by_timeline(page, 0.51)
    page.click("#show-boxes")
    drawn = pixels(page, ".overlay").astype(int)
    true, ignored = (part[part[..., 3] > 200][:, 0] for part in np.array_split(drawn, 2))
    assert true.min() < 60 < 200 < true.max()
    assert ignored.max() < 200
    until(lambda: "0 missed and 0 false" in text(page, "#mistakes .note"))
    assert "AP is the area under it" in text(page, "main")


def test_videos_adds_to_the_footage_that_results_lead_to(visit, footage, tmp_path):
    write_results(tmp_path / "all.jsonl", "door", TRACKS, 4, source=footage)
    write_results(tmp_path / "all.jsonl", "yard", TRACKS, 4)
    (tmp_path / "more").mkdir()
    shutil.copy(footage, tmp_path / "more" / "yard.mp4")
    write_report(tmp_path / "all.jsonl", tmp_path / "r.html", videos=tmp_path / "more")
    assert len(visit(tmp_path / "r.html").read("#videos img")) == 2


def test_a_video_that_is_slow_to_load_shows_nothing_of_another(visit, tmp_path):
    rows = "video,label,start,end,score\nhall,sit,0,1,0.9\nyard,run,0,1,0.9\n"
    (tmp_path / "found.csv").write_text(rows)
    write_report(tmp_path / "found.csv", tmp_path / "r.html")
    page = visit(tmp_path / "r.html")
    run(
        page,
        """
        const { json } = Response.prototype;
        window.held = [];
        Response.prototype.json = function () {
            return json.call(this).then((value) => new Promise((go) => held.push(() => go(value))));
        };
    """,
    )
    for place, name in enumerate(["hall", "yard"], 1):
        run(page, f"location.hash = '#/{name}'")
        until(lambda place=place: run(page, "return held.length") == place)
    run(page, "held.reverse().forEach((go) => go())")
    page.expect("#events .tag", ["run"])
    page.driver.back()
    until(lambda: page.read("#loading"))
    assert not page.read("#events")


def test_the_index_shows_every_class_and_opens_at_the_time_that_is_clicked(visit, tmp_path):
    spans = [("hall", f"c{i}", 0, 10) for i in range(6)] + [("hall", "car", 7, 7.1)]
    rows = [f"{v},{label},{a},{b},0.9\n" for v, label, a, b in [*spans, ("car park", "c0", 1, 2)]]
    (tmp_path / "found.csv").write_text("video,label,start,end,score\n" + "".join(rows))
    (tmp_path / "true.csv").write_text("video,label,start,end\ncar park,c0,1,2\n")
    write_report(tmp_path / "found.csv", tmp_path / "r.html", tmp_path / "true.csv")
    page = visit(tmp_path / "r.html")
    until(lambda: page.read(".chart"))
    page.expect("#search", [""], "e.value")
    page.find("#search").send_keys("car")
    assert cells(page, "#videos", 2) == ["hall"]
    assert len(page.read("#videos .tag")) == len(page.read(".strip rect")) == 7
    assert len(saved(page, "#videos")) == 1 + 7
    assert page.read("#videos .axis span") == ["0:00.0", "0:05.0", "0:10.0"]
    click_at(page, ".strip", 0.7 * rect(page, ".strip")["width"], 5)
    page.expect(".now", ["0:07.0"])
    page.expect(".chart", [])


def test_an_hour_of_events_puts_only_a_few_rows_on_the_page(visit, tmp_path):
    lines = (
        json.dumps({"video": "a", "label": f"c{i % 7}", "start": i, "end": i + 1, "score": i / 4e3})
        for i in range(3600)
    )
    (tmp_path / "a.jsonl").write_text("\n".join(lines))
    write_report([tmp_path / "a.jsonl"], tmp_path / "r.html")
    page = visit(tmp_path / "r.html")
    until(lambda: len(page.read("#events tbody tr")) == 60)
    page.read("#events .scroll", "e.scrollTop = 1e6")
    until(lambda: len(page.read("#events tbody tr")) == 120)
    named(page, "#events th button", "Start").click()
    assert cells(page, "#events", 2)[0] == "59:59.0"


def test_bad_input_leaves_the_earlier_report_and_a_bad_video_is_named(results, tmp_path):
    (out := tmp_path / "r.html").write_text("earlier")
    (other := tmp_path / "other.csv").write_text("video,label,start,end\nyard,wave,1,2\n")
    with pytest.raises(InputError, match="labels none of the videos"):
        write_report([results], out, truth=[other], overwrite=True)
    with pytest.raises(InputError, match=r"takes an \.html"):
        write_report([results], other)
    assert out.read_text() == "earlier"
    (tmp_path / "door.mp4").touch()
    with pytest.raises(IncompleteError, match="the file is empty"):
        write_report([results], out, videos=[tmp_path / "door.mp4"], overwrite=True)
    assert "wave" in out.read_text()


def test_hits_become_a_gallery_that_plays_each_from_its_own_start(tmp_path, footage, visit):
    rows = [
        ["video", "label", "start", "end", "score", "track", "match", "moment", "box", "source"],
        ["door", MARKUP, 3, 4, 0.12, 7, "strong", 3.5, "230 60 262 92", str(footage)],
        ["gone", "scene", 0, 9, 0.01, None, "weak", 1, None, "gone.mp4"],
    ]
    save_table(tmp_path / "hits.csv", rows)
    with pytest.raises(IncompleteError, match='"gone": was not found'):
        write_report(tmp_path / "hits.csv", tmp_path / "hits.html")
    page = visit(tmp_path / "hits.html")
    page.expect(".match", ["strong match", "weak match"], "e.textContent")
    assert page.read(".tag", "e.textContent")[0] == f"{MARKUP} #7"
    jpeg = b64decode(page.find(".about img").get_attribute("src").split(",")[1])
    blue, _, red = cv2.imdecode(np.frombuffer(jpeg, np.uint8), cv2.IMREAD_COLOR).mean(axis=(0, 1))
    assert red > blue + 140
    page.click("button.screen")
    page.expect("video", [True], "e.ended")
    [played] = page.read("video", "e.played.end(0) - e.played.start(0)")
    assert played == pytest.approx(2, abs=0.2)
