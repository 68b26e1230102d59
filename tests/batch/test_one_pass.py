"""Awkward and long video through the whole pass, to boxes, features and an annotated copy."""

import json
import subprocess
import sys

import av
import cv2
import numpy as np
import pytest

import whenwhere
from rigs.squares import backdrop, encode, ffmpeg, ffprobe, save_finder, scene
from whenwhere.video.reader import read_frames


def as_shown(path):
    png = ffmpeg("-i", path, "-frames:v", 1, "-c:v", "png", "-f", "image2pipe", "-")
    return cv2.imdecode(np.frombuffer(png, np.uint8), cv2.IMREAD_COLOR_RGB)


def red_box(rgb):
    red = (rgb[..., 0].astype(int) - rgb[..., 1] > 150).astype(np.uint8)
    x, y, width, height = cv2.boundingRect(cv2.morphologyEx(red, cv2.MORPH_OPEN, np.ones((5, 5))))
    return [x, y, x + width, y + height]


def annotate(finder, video):
    table, copy = video.with_suffix(".jsonl"), video.with_name("copy.mp4")
    whenwhere.detect(video, finder, [table, copy])
    return json.loads(table.read_text().splitlines()[0]), copy


@pytest.mark.parametrize("degrees", [90, 180, 270])
@pytest.mark.slow
def test_boxes_and_the_copy_are_turned_exactly_once(finder, tmp_path, degrees):
    plain, turned = encode(tmp_path / "a.mp4", [scene((40, 24))]), tmp_path / "b.mp4"
    with av.open(plain) as source, av.open(turned, "w") as target:
        stream = target.add_stream_from_template(source.streams.video[0])
        stream.set_display_rotation(degrees)
        packet = next(source.demux())
        packet.stream = stream
        target.mux(packet)
    (line, copy), shown = annotate(finder, turned), as_shown(turned)
    assert (line["height"], line["width"]) == shown.shape[:2] == as_shown(copy).shape[:2]
    assert line["objects"][0]["box"] == pytest.approx(red_box(shown), abs=2)
    assert red_box(as_shown(copy)) == pytest.approx(red_box(shown), abs=3)


def test_wide_pixels_give_a_square_box_and_a_square_in_the_copy(finder, tmp_path):
    plain, wide = encode(tmp_path / "a.mp4", [scene((40, 24))]), tmp_path / "wide.mp4"
    ffmpeg("-i", plain, "-vf", "scale=160:192,setsar=2", wide)
    line, copy = annotate(finder, wide)
    assert (line["width"], line["height"]) == (320, 192)
    assert line["objects"][0]["box"] == pytest.approx([40, 24, 72, 56], abs=2)
    assert red_box(as_shown(copy)) == pytest.approx([40, 24, 72, 56], abs=4)
    assert ffprobe(copy, "stream=sample_aspect_ratio")["streams"][0] in (
        {},
        {"sample_aspect_ratio": "1:1"},
    )


@pytest.mark.parametrize(
    ("options", "size"),
    [
        ("-vf scale=321:241 -pix_fmt yuv444p", [322, 242]),
        ("-c:v libx265 -x265-params log-level=none", [320, 192]),
    ],
)
@pytest.mark.slow
def test_any_sources_copy_is_even_h264_of_the_same_length(finder, tmp_path, options, size):
    plain = encode(tmp_path / "a.mp4", [scene((40, 24))] * 12)
    ffmpeg("-i", plain, *options.split(), tmp_path / "b.mkv")
    _, copy = annotate(finder, tmp_path / "b.mkv")
    [found] = ffprobe(copy, "stream=codec_name,width,height,pix_fmt,duration")["streams"]
    assert [*found.values()] == ["h264", *size, "yuv420p", "0.480000"]
    assert copy.read_bytes().index(b"moov") < copy.read_bytes().index(b"mdat")


@pytest.mark.parametrize(
    "times",
    [
        np.arange(40) * 1001 / 24000,
        np.cumsum([0, *np.tile([0.01, 0.09, 0.03, 0.07], 8)]),
        10 + np.arange(40) / 25,
    ],
)
def test_a_flash_after_a_second_is_timed_there_though_frames_are_skipped(finder, tmp_path, times):
    images = [scene()] * len(times)
    images[np.searchsorted(times - times[0], 0.999)] = scene((40, 24), ground=255 - backdrop(1))
    frames = list(whenwhere.load(finder).detect(encode(tmp_path / "a.mp4", images, times)))
    first = next(frame for frame in frames if len(frame.objects))
    assert first.time == pytest.approx(1, abs=0.002)
    assert not all(frame.inferred for frame in frames[: first.index])


@pytest.mark.slow
def test_a_file_and_its_arrays_one_by_one_or_in_chunks_give_the_same(tmp_path):
    model = whenwhere.load(save_finder(tmp_path, memory=True))
    video = tmp_path / "a.mkv"
    images = [scene((20 + 3 * i, 60)) for i in range(30)]
    ffmpeg("-i", encode(tmp_path / "a.mp4", images), "-c:v", "ffv1", "-pix_fmt", "bgr0", video)
    arrays = np.stack([image.rgb() for image in read_frames(video)])
    chunked = (array for chunk in np.array_split(arrays, 4) for array in chunk)
    from_file, *others = (
        [(frame.inferred, frame.objects.boxes.tolist()) for frame in model.detect(source)]
        for source in (video, arrays, chunked)
    )
    assert others == [from_file, from_file]


def test_memory_and_tracks_start_afresh_after_an_outage_but_not_after_a_pause(tmp_path):
    model = whenwhere.load(save_finder(tmp_path, memory=True))

    def first_and_resumed(gap):
        times = np.arange(11) / 25 + gap * (np.arange(11) == 10)
        video = encode(tmp_path / "a.mp4", [scene((40, 24))] * 11, times)
        first, *_, resumed = (frame.objects for frame in model.detect(video, every_frame=True))
        return abs(first.boxes - resumed.boxes).max() < 0.3, resumed.tracks.tolist()

    assert first_and_resumed(1) == (False, [1])
    assert first_and_resumed(60) == (True, [2])


GROWTH = """
import sys, threading, time, psutil, whenwhere

detector, recipe, cache, *videos = sys.argv[1:]
process, seen = psutil.Process(), set()

def watch():
    while True:
        seen.add(process.memory_info().rss)
        time.sleep(0.02)

threading.Thread(target=watch, daemon=True).start()
for video in videos:
    seen.clear()
    whenwhere.detect(video, detector, video.replace(".mp4", ".jsonl"))
    whenwhere.extract_features(video, cache, recipe=recipe)
    print(max(seen.copy()))
"""


def test_memory_does_not_grow_with_a_videos_length(finder, video_model, tmp_path):
    lap = encode(tmp_path / "lap.mp4", [scene((20 + i, 60)) for i in range(100)], rate=100)
    videos = [tmp_path / f"{name}.mp4" for name in ("warm-up", "short", "long")]
    for video, laps in zip(videos, (5, 5, 100), strict=True):
        ffmpeg("-stream_loop", laps - 1, "-i", lap, "-c", "copy", video)
    call = [sys.executable, "-c", GROWTH, finder, video_model, tmp_path / "cache", *videos]
    _, short, long = map(int, subprocess.check_output(call).split())
    assert long - short < 20e6  # The longer video's frames are 900 MB.
    assert len(videos[2].with_suffix(".jsonl").read_text().splitlines()) == 10_000
    rows = [len(np.load(tmp_path / "cache" / f"{video.stem}.npy")) for video in videos[1:]]
    assert rows[1] == 20 * rows[0]
