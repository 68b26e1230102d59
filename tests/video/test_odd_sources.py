"""Files that state no rate, hold more than one picture, or have unusual pixels."""

from pathlib import Path

import av
import cv2
import numpy as np
import pytest

from rigs.squares import backdrop, encode, ffmpeg, numbered
from whenwhere.errors import InputError
from whenwhere.video.photo import read_photo
from whenwhere.video.reader import probe, read_frames

# Made by libheif: 192x128, with the left half red. One has tiles, the other a quarter turn.
DATA = Path(__file__).parent / "data"


def without_rate(path):
    """Cut the optional VUI from a 64x48 baseline stream's header, as many recorders do."""
    raw = encode(path, numbered(60), preset="ultrafast").read_bytes()
    header = bytes.fromhex("000000016742c00ada11e4")
    path.write_bytes(header + raw[raw.index(b"\0\0\0\1\x68") :])
    return path


@pytest.mark.parametrize("rate", [None, 10, 100])
@pytest.mark.parametrize("name", ["dvr.264", "dvr.mjpeg"])
def test_time_runs_on_at_a_rate_that_is_said_and_can_be_set(
    tmp_path, monkeypatch, caplog, name, rate
):
    monkeypatch.setenv("WHENWHERE_RATE", str(rate or ""))
    path, rate = tmp_path / name, rate or 25
    if name == "dvr.264":
        without_rate(path)
    else:
        path.write_bytes(b"".join(cv2.imencode(".jpg", each)[1].tobytes() for each in numbered(60)))
    assert [frame.time for frame in read_frames(path)] == pytest.approx(np.arange(60) / rate)
    assert probe(path).duration == pytest.approx(60 / rate)
    assert caplog.text.count(f"taken as {rate} frames a second") == 1


def test_a_raw_streams_own_rate_stands(tmp_path, monkeypatch, caplog):
    monkeypatch.setenv("WHENWHERE_RATE", "50")
    *_, last = read_frames(encode(tmp_path / "a.264", numbered(11), rate=10))
    assert last.time == pytest.approx(1)
    assert not caplog.text


def test_of_two_video_streams_the_one_that_is_read_is_named(tmp_path, caplog):
    one, two = encode(tmp_path / "a.mp4", numbered(3)), tmp_path / "two.mkv"
    ffmpeg("-i", one, "-map", "0", "-map", "0", "-c", "copy", two)
    assert len(list(read_frames(two))) == 3
    assert "two.mkv: holds 2 video streams; only number 1 (64x48) is read" in caplog.text


@pytest.mark.parametrize(("number", "name"), [(8, "YCgCo"), (10, "BT.2020"), (14, "ICtCp")])
def test_colours_that_cannot_be_converted_are_named(tmp_path, number, name):
    with av.open(path := tmp_path / "a.mp4", "w") as file:
        stream = file.add_stream("libx264", 25, width=64, height=48)
        stream.codec_context.colorspace = number
        file.mux(stream.encode(av.VideoFrame(64, 48, "yuv420p")) + stream.encode())
    with pytest.raises(InputError, match=rf"a\.mp4: its colours \({name}"):
        next(read_frames(path)).rgb()


@pytest.mark.parametrize("suffix", [".png", ".tif", ".mkv"])
@pytest.mark.parametrize(("gain", "floor"), [(4, 0), (4, 7400), (257, 0)])
def test_16_bits_show_their_scene_whatever_range_they_use(tmp_path, suffix, gain, floor):
    gray = cv2.normalize(backdrop()[..., 0], None, 0, 255, cv2.NORM_MINMAX)
    deep = gray.astype(np.uint16) * gain + floor
    deep[0, 0] = 65535
    cv2.imwrite(tmp_path / "deep.png", deep)
    codec = ("-c:v", "ffv1") if suffix == ".mkv" else ()
    ffmpeg("-i", tmp_path / "deep.png", *codec, path := tmp_path / f"a{suffix}")
    assert cv2.absdiff(next(read_frames(path)).rgb()[..., 0], gray).mean() < 3


def test_a_heic_is_read_upright_and_one_in_tiles_is_refused():
    rgb = read_photo(DATA / "turned.heic", "").rgb()
    assert rgb.shape == (192, 128, 3)
    assert (rgb[:90, :, 0].min() > 180, rgb[102:].max() < 20) == (True, True)
    with pytest.raises(InputError, match=r"tiled\.heic: a photo stored in tiles"):
        read_photo(DATA / "tiled.heic", "")
