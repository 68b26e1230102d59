"""Each tutorial's own code blocks, run with just the extras that it names."""

import csv
import json
import re
import shutil
from concurrent.futures import ThreadPoolExecutor
from itertools import islice

import httpx
import numpy as np
import pytest
from detectors.test_hub_models import OWL, from_hub
from huggingface_hub import constants
from install.examples import BACKBONE, ROOT, follow
from live.conftest import need, ntfy, rtsp  # noqa: F401
from selenium.webdriver import Keys

import whenwhere
from rigs.browser import Browser
from rigs.live import PASSWORD, Camera, until
from rigs.squares import ffprobe
from whenwhere.datasets.box_formats import read_boxes
from whenwhere.geometry import box_iou
from whenwhere.report.demo import sample_video
from whenwhere.video.reader import read_frames

TUTORIALS = ROOT / "docs" / "tutorials"


def prepared(install, name):
    text = (TUTORIALS / name).read_text()
    return install(*re.search(r'pip install "\.\[(.*?)\]"', text)[1].split(",")), text


def test_a_cameras_url_becomes_a_picture_on_a_phone(install, tmp_path, rtsp, ntfy):  # noqa: F811
    place, text = prepared(install, "camera-alert.md")
    assert text.count("pip install") == 1
    assert re.search(r"```yaml\n(.*?)```", text, re.DOTALL)[1].count("\n") <= 6
    place.variables |= {"CAMERA_URL": rtsp.url("tutorial", PASSWORD), "NOTIFY_URL": ntfy.url}
    # Where the reader would press Ctrl-C, wait for a snapshot to be stored or sent.
    patiently = " & until {}; do ((SECONDS < 200)); sleep 0.2; done; kill $!; wait $!\n"
    first = patiently.format("ls trial-events/media/*.jpg")
    second = patiently.format(f"(($(ls {tmp_path}/ntfy | wc -l) > 1))")  # One is the test's.
    text = re.sub(r"^export .*", "", text, flags=re.MULTILINE)
    text = text.replace('watch "$CAMERA_URL"\n', 'watch "$CAMERA_URL"' + first)
    text = text.replace("watch site.yaml\n", "watch site.yaml" + second)
    walker = next(islice(read_frames(sample_video()), 30, None)).rgb()
    with Camera(rtsp, "tutorial", walker):
        follow(place, text)
    test, alert, *_ = ntfy.messages()
    assert test["title"].startswith("Test at door, ")
    assert re.match(r"Person at door, \d\d:\d\d", alert["title"])
    assert httpx.get(alert["attachment"]["url"]).headers["content-type"] == "image/jpeg"
    clip = next(place.work.glob("events/media/*.mp4"))
    assert ffprobe(clip, "stream=width,height")["streams"] == [{"width": 640, "height": 272}]
    assert place.hosts == {"127.0.0.1"}


def test_labelled_videos_become_a_model_a_table_and_a_report(install):
    from_hub(BACKBONE)
    place, text = prepared(install, "own-classes.md")
    place.variables |= {"HF_HUB_CACHE": constants.HF_HUB_CACHE, "HF_HUB_OFFLINE": "1"}
    shutil.copy(TUTORIALS / "draw_clips.py", place.work)
    printed = follow(place, text)

    assert float(re.search(r"^ball +80 +(\S+)", printed, re.MULTILINE)[1]) > 70
    assert (place.work / "ball/mistakes.jpg").exists()
    *_, truth = csv.DictReader((place.work / "yard/segments.csv").read_text().splitlines())
    rows = list(csv.DictReader((place.work / "table.csv").read_text().splitlines()))
    assert {(row["video"], row["label"]) for row in rows} == {
        ("clip5", "ball"),
        ("clip5", "bouncing"),
    }
    [bouncing] = (row for row in rows if row["label"] == "bouncing")
    for edge in ("start", "end"):
        assert float(bouncing[edge]) == pytest.approx(float(truth[edge]), abs=0.7)
    assert "bouncing" in (place.work / "report.html").read_text()
    assert not place.hosts
    assert not (place.home / "intel").exists()


def test_a_prompt_and_a_few_keys_become_a_fast_model(install):
    need("chromedriver")
    from_hub(OWL)
    whenwhere.load(prompts=["a ball"])  # Converts it, where the tutorial will look.
    place, text = prepared(install, "from-a-prompt.md")
    place.variables |= {"HF_ASSETS_CACHE": constants.HF_ASSETS_CACHE, "HF_HUB_OFFLINE": "1"}
    shutil.copy(TUTORIALS / "draw_clips.py", place.work)
    said, reviewed = place.work / "said.txt", place.work / "reviewed"
    # Where the reader would press Ctrl-C, wait for the browser.
    patiently = " --port 0 > said.txt & until ls reviewed; do sleep 1; done; kill $!; wait $!\n"
    with ThreadPoolExecutor() as pool:
        printed = pool.submit(
            follow, place, text.replace("--out labels\n", "--out labels" + patiently)
        )
        try:
            until(lambda: printed.done() or (said.exists() and said.read_text()), 900)
            if not printed.done():
                review(re.search(r"http\S+", said.read_text())[0])
        finally:
            reviewed.touch()

    rows = csv.DictReader(printed.result()[printed.result().index("video,label") :].splitlines())
    longest = max(rows, key=lambda row: float(row["seconds"]))
    assert (longest["video"], longest["label"]) == ("new", "ball")
    assert float(longest["seconds"]) > 7
    truth = read_boxes(place.work / "yard").clips["clip5"].objects.boxes
    found = whenwhere.detect(place.work / "new.mp4", place.work / "ball")
    fits = [box_iou(truth[[each.index]], each.objects.boxes).max(initial=0) for each in found]
    assert np.median(fits) > 0.6
    assert not place.hosts - {"127.0.0.1"}


def review(url):
    """The tutorial's keys. The prompt finds nothing but the ball there, and misses little."""
    with Browser("chromium") as page:
        page.resize(1280, 800)
        page.driver.get(url)

        def press(key, *more):
            page.expect(f'[data-key="{key}"]', [False], "e.disabled")
            page.press(key, *more)

        press("n", "ball", Keys.ENTER)
        page.expect("#classes .tag", ["a yellow circle", "ball"])
        while page.read("#tabs [value=open] b") != ["0"]:
            press("2")
        for number in range(5):
            page.expect("#videos", [f"clip{number}"], "e.value")
            press("c")
        page.expect("#facts", ["5 videos, 40.0 s checked"])
        page.expect("#saved", ["Saved"])


def test_the_layers_learn_in_a_model_of_ones_own(install):
    tgm, control = map(json.loads, follow(*prepared(install, "layers.md")).splitlines())
    assert tgm["frame_map"] > 0.9
    assert control["frame_map"] < 0.5
