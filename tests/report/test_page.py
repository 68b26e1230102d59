"""The report, in a real browser."""

import json
import shutil

import numpy as np
import pytest
from archives import write_results
from playwright.sync_api import expect, sync_playwright

from rigs.squares import encode, ffmpeg, scene
from whenwhere import evaluate_activities, evaluate_objects
from whenwhere.errors import IncompleteError, InputError
from whenwhere.report import page_files
from whenwhere.report.page import write_report

pytestmark = pytest.mark.slow

PATIENCE_MS = 180_000
MARKUP = '</script><img src=x onerror="window.ran=1">{{script}}'


def walking(t):
    return [20 + 60 * t, 60, 52 + 60 * t, 92]


TRACKS = [("square", 0, 4, walking), (MARKUP, 2, 3, lambda t: [200, 120, 260, 180])]


@pytest.fixture(scope="module")
def browser():
    if not shutil.which("chromium"):
        pytest.skip("needs Chromium")
    with sync_playwright() as playwright:
        no_hosts = "--host-resolver-rules=MAP * ~NOTFOUND"
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"), args=[no_hosts])


@pytest.fixture
def visit(browser):
    """Open a report. It must raise no error, and ask for nothing outside its own folder."""
    page, errors, asked = browser.new_page(viewport={"width": 1280, "height": 900}), [], []
    page.set_default_timeout(PATIENCE_MS)
    expect.set_options(timeout=PATIENCE_MS)
    page.on("pageerror", lambda error: errors.append(error))
    page.on("request", lambda request: asked.append(request.url))

    def open_report(path):
        page.goto(path.as_uri())
        return page

    yield open_report
    page.close()
    folder = asked[0].rpartition("/")[0]
    assert not errors
    assert all(url.startswith(("data:", "blob:", folder)) for url in asked)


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


def cells(page, table, column):
    return page.locator(f"{table} tbody td:nth-child({column})").all_inner_texts()


def pixels(page, selector):
    script = "c => [c.width, [...c.getContext('2d').getImageData(0, 0, c.width, c.height).data]]"
    width, values = page.locator(selector).first.evaluate(script)
    return np.reshape(values, (-1, width, 4))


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
    return page.locator("#overlay").evaluate(script)


def seek_by_timeline(page, share):
    page.wait_for_function("() => document.querySelector('video').readyState >= 2")
    seeked = "v => void (v.done = new Promise(r => v.addEventListener('seeked', r)))"
    page.locator("video").evaluate(seeked)
    plot = page.locator("#plot")
    plot.click(position={"x": share * plot.bounding_box()["width"], "y": 30})
    return page.locator("video").evaluate("async v => (await v.done, v.currentTime)")


def test_one_file_plays_seeks_and_draws_boxes_where_the_results_put_them(
    command, visit, results, tmp_path
):
    done = command("report", results, "--out", tmp_path / "made" / "r.html")
    assert not done.stderr
    assert [path.name for path in (tmp_path / "made").glob("[!.]*")] == ["r.html"]
    page = visit(tmp_path / "made" / "r.html")
    assert seek_by_timeline(page, 0.31) == pytest.approx(1.24, abs=0.02)
    assert box_edges(page) == pytest.approx([20 + 60 * 1.2, 92], abs=1.5)
    expect(page.locator("#active")).to_have_text("wave")
    page.get_by_label("Boxes").uncheck()
    assert box_edges(page) is None

    page.get_by_label("Zoom in").click()
    page.get_by_label("Scroll the timeline").fill("1")
    assert seek_by_timeline(page, 0.5) == pytest.approx(4 - 4 / 6, abs=0.02)

    page.locator("#events tbody tr").first.click()
    page.get_by_label("Boxes").check()
    page.locator("video").evaluate("v => v.play()")
    expect(page.locator("#now")).to_have_text("0:03.9")


def test_events_sort_and_have_thumbnails_and_names_stay_text(visit, results, tmp_path):
    write_report([results], tmp_path / "r.html", start_time="2026-03-01 23:59:58", credit=MARKUP)
    page = visit(tmp_path / "r.html")
    expect(page.locator("#events tbody tr")).to_have_count(4)
    assert cells(page, "#events", 2) == ["square#1", "wave", f"{MARKUP}#2", "wave"]
    assert cells(page, "#events", 4) == ["23:59:58", "23:59:59", "00:00:00", "00:00:01"]
    page.wait_for_function(
        "() => [...document.querySelectorAll('canvas.thumbnail')]"
        ".every(c => c.getContext('2d').getImageData(80, 45, 1, 1).data[3])"
    )
    red, green = pixels(page, "canvas.thumbnail")[40:68, 82:110, :2].mean((0, 1))
    assert red > 180 > 80 > green
    for expected in (["0.51", "0.52", "0.90", "0.95"], ["0.95", "0.90", "0.52", "0.51"]):
        page.locator("#events").get_by_role("button", name="Score").click()
        assert cells(page, "#events", 6) == expected
    page.get_by_label("Show one class").select_option(label="wave")
    assert cells(page, "#events", 3) == ["0:01.0", "0:03.0"]
    totals = zip(*(cells(page, "#totals", column) for column in (1, 2, 4)), strict=True)
    assert set(totals) == {("square", "1", "4.0 s"), (MARKUP, "1", "1.0 s"), ("wave", "2", "1.0 s")}
    assert page.locator("footer").inner_text() == MARKUP
    assert page.evaluate("window.ran") is None


def test_truth_is_shown_with_the_ap_that_eval_gives_and_scores_as_curves(visit, results, tmp_path):
    boxes, segments = tmp_path / "boxes.csv", tmp_path / "truth.csv"
    rows = [f"door,{i},Square,{20 + 6 * i + 20 * (i % 4 == 0)},60,32,32\n" for i in range(40)]
    boxes.write_text("video,frame,label,x,y,w,h\n" + "".join(rows))
    segments.write_text("video,label,start,end\ndoor.mp4,wave,1,1.6\ndoor.mp4,sit,2,3\n")
    times = np.arange(40) / 10 + 0.05
    np.savez(results / "s.npz", times=times, labels=["ramp"], scores=times[:, None] / 4)
    write_report([results], tmp_path / "r.html", truth=[boxes, segments])
    page = visit(tmp_path / "r.html")
    expect(page.locator("#events tbody tr", has_text="truth")).to_have_count(2)
    ap50 = evaluate_objects(boxes, predictions=results / "door.jsonl").ap50
    report = evaluate_activities(segments, predictions=results / "segments.csv")
    assert report.classes["wave"].segment_map["0.5"] == 0.5
    assert 0.4 < ap50 < 0.8
    assert cells(page, ".chart", 3) == [f"{100 * ap50:.1f}", "50.0", "0.0"]
    assert page.locator("path.curve").count() == 2
    seek_by_timeline(page, 0.11)
    page.get_by_label("Boxes").uncheck()
    assert box_edges(page) == pytest.approx([20 + 24 + 20, 92], abs=1.5)

    lane = page.locator("#names .tag").all_inner_texts().index("ramp")
    script = """(c, top) => [0.2, 0.51, 0.8].map(x => c.getContext('2d')
        .getImageData(x * c.width, top, 1, 28).data.filter((v, i) => i % 4 == 3 && v).length)"""
    heights = page.locator("#plot canvas").evaluate(script, 23 + 46 * lane)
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
        page.get_by_role("link", name=name).click()
        expect(page.locator("h1")).to_have_text(name)
        assert seek_by_timeline(page, 0.51) == pytest.approx(2.04, abs=0.02)
        assert page.locator("video").evaluate("v => v.duration") == pytest.approx(4)
        assert box_edges(page) == pytest.approx([140, 92], abs=1.5)
        page.get_by_role("link", name="All videos").click()
    page.get_by_label("Filter by name or class").fill("LOST")
    page.locator("#videos tbody tr").click()
    expect(page.locator("#unplayable")).to_contain_text("--videos")

    monkeypatch.undo()
    (notes := tmp_path / "moved" / "my #1 50%_files" / "notes.txt").touch()
    write_report([tmp_path / "all.jsonl"], tmp_path / "moved" / out.name)
    assert list(notes.parent.iterdir()) == [notes]


def test_an_hour_of_events_puts_only_a_few_rows_on_the_page(visit, tmp_path):
    lines = (
        json.dumps({"video": "a", "label": f"c{i % 7}", "start": i, "end": i + 1, "score": i / 4e3})
        for i in range(3600)
    )
    (tmp_path / "a.jsonl").write_text("\n".join(lines))
    write_report([tmp_path / "a.jsonl"], tmp_path / "r.html")
    page = visit(tmp_path / "r.html")
    expect(page.locator("#events tbody tr")).to_have_count(60)
    page.locator("#events .scroll").evaluate("e => e.scrollTop = 1e6")
    expect(page.locator("#events tbody tr")).to_have_count(120)
    page.locator("#events").get_by_role("button", name="Start").click()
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
