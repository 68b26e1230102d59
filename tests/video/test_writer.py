import os
import re
import shutil
import subprocess

import numpy as np
import pytest

from rigs.squares import ffmpeg, ffprobe, numbered
from whenwhere.records import Detections
from whenwhere.video.drawing import draw
from whenwhere.video.frame import VideoFrame
from whenwhere.video.reader import read_frames
from whenwhere.video.writer import write_video

TIMES = [0, 0.04, 0.3, 0.31, 1.0]


@pytest.fixture
def video(tmp_path):
    with write_video(tmp_path / "out.mp4", (321, 241)) as write:
        for time, duration in zip(TIMES, np.diff([*TIMES, 1.5]), strict=True):
            write(VideoFrame.of(np.full((241, 321, 3), (200, 60, 30), np.uint8)), time, duration)
    return tmp_path / "out.mp4"


def test_output_is_even_h264_with_its_index_first_and_the_sources_times(video):
    found = ffprobe(video, "stream=codec_name,pix_fmt,width,height,duration:frame=pts_time")
    assert [*found["streams"][0].values()] == ["h264", 322, 242, "yuv420p", "1.500000"]
    assert [float(frame["pts_time"]) for frame in found["frames"]] == TIMES
    assert video.read_bytes().index(b"moov") < video.read_bytes().index(b"mdat")
    pixel = ffmpeg("-i", video, "-frames:v", 1, "-pix_fmt", "rgb24", "-f", "rawvideo", "-")[:3]
    assert list(pixel) == pytest.approx([200, 60, 30], abs=4)


def test_a_failed_write_leaves_the_old_file(video):
    before = video.read_bytes()

    def fail():
        with write_video(video, (64, 48)) as write:
            write(VideoFrame.of(numbered(1)[0]), 0, 1)
            raise RuntimeError

    with pytest.raises(RuntimeError):
        fail()
    assert [path.read_bytes() for path in video.parent.iterdir()] == [before]


@pytest.mark.skipif(not shutil.which("chromium"), reason="needs Chromium")
@pytest.mark.slow
def test_a_browser_plays_it_to_the_end(video):
    page = video.with_name("page.html")
    page.write_text(
        '<video src="out.mp4" autoplay muted onerror="console.log(`RESULT error`)" onended="'
        'console.log(`RESULT ${this.videoWidth}x${this.videoHeight} ${this.currentTime}`)">'
    )
    quiet = "background-networking component-update sync quic gpu"
    call = ["chromium", "--headless", "--no-first-run", "--enable-logging=stderr"]
    call += [f"--disable-{what}" for what in quiet.split()]
    call += ["--host-resolver-rules=MAP * ~NOTFOUND", "--remote-debugging-port=0"]
    call += ["--no-sandbox"] * (hasattr(os, "geteuid") and os.geteuid() == 0)
    call += [f"--user-data-dir={video.parent / 'profile'}", page.as_uri()]
    with subprocess.Popen(["timeout", "120", *call], stderr=subprocess.PIPE, text=True) as browser:
        line = next((line for line in browser.stderr if "RESULT" in line), "")
        browser.terminate()
    assert re.findall(r'RESULT ([^"]*)', line) == ["322x242 1.5"]


def test_a_video_without_frames_replaces_nothing(video):
    before = video.read_bytes()
    with write_video(video, (320, 240)):
        pass
    assert video.read_bytes() == before
    assert list(video.parent.iterdir()) == [video]


@pytest.mark.parametrize("kinds", [("bt709", "bt470bg"), ("smpte170m", "bt709"), ("pc", "bt709")])
def test_colours_and_boxes_are_those_of_the_rgb_picture_in_any_mix_of_sources(tmp_path, kinds):
    images = []
    for kind in kinds:
        how = f"out_{'range' if kind == 'pc' else 'color_matrix'}={kind}"
        source = ["-f", "lavfi", "-i", "color=0x20c040:320x240:d=0.04,format=rgb24"]
        tag = "-color_range" if kind == "pc" else "-colorspace"
        ffmpeg(*source, "-vf", f"scale={how},format=yuv420p", tag, kind, tmp_path / f"{kind}.mp4")
        images += read_frames(tmp_path / f"{kind}.mp4")
    box = Detections(np.array([[40.0, 60, 200, 180]]), np.ones(1), np.array(["a"]), np.ones(1, int))
    with write_video(tmp_path / "out.mp4", (320, 240)) as write:
        for time, image in enumerate(images):
            write(image, time, 1, box)
    raw = ffmpeg("-i", tmp_path / "out.mp4", "-pix_fmt", "rgb24", "-f", "rawvideo", "-")
    written = np.frombuffer(raw, np.uint8).reshape(-1, 240, 320, 3)[[0, -1]].astype(int)
    assert written[:, 220, 300] == pytest.approx(np.array([[32, 192, 64]] * 2), abs=5)
    expected = draw(images[0].rgb(), box)
    drawn = (expected != images[0].rgb()).any(axis=2)
    undrawn = np.abs(written[0, 0, 0] - expected[drawn]).mean()
    assert np.abs(written - expected)[:, drawn].mean() < undrawn / 2
