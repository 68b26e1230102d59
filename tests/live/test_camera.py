"""Streams, the pre-roll buffer and faults, with no RTSP server."""

import socket
import threading
import time
from dataclasses import replace
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import islice

import av
import cv2
import httpx
import numpy as np
import pytest

from rigs.live import until, write_site
from rigs.squares import backdrop, encode, ffmpeg, ffprobe, number_of, numbered, scene
from whenwhere.errors import IncompleteError
from whenwhere.live.analysis import Analysis
from whenwhere.live.check import check_site
from whenwhere.live.connection import receive
from whenwhere.live.faults import CameraFaults
from whenwhere.live.pre_roll import PreRollBuffer
from whenwhere.live.site import FaultLimits
from whenwhere.live.stream import MAX_WAITING, CameraStream
from whenwhere.live.watch import Watch
from whenwhere.video.clips import cut_clip
from whenwhere.video.sources import read_arrays


@pytest.fixture
def packets_of(monkeypatch):
    """All the packets of a file, each arriving when it is due, from time 0."""

    def read(path):
        with monkeypatch.context() as patch:
            patch.setattr(time, "sleep", lambda seconds: None)
            return [replace(p, arrival=i * p.connection.step) for i, p in enumerate(receive(path))]

    return read


def numbers(path):
    with av.open(str(path)) as clip:
        return [number_of(frame.to_ndarray(format="rgb24")) for frame in clip.decode(video=0)]


def record(packets, folder, trigger, start, held=3, longest=60):
    done = []
    buffer = PreRollBuffer(held, longest, done.append)
    for i, packet in enumerate(packets):
        buffer.add(packet)
        if i == trigger:
            buffer.record(folder / "buffer.mkv", start)
    buffer.interrupt()
    cut_clip(*done, folder / "clip.mp4")
    return numbers(folder / "clip.mp4")


def test_with_key_frames_ten_seconds_apart_a_clip_has_its_lead_in_and_a_limit(tmp_path, packets_of):
    film = encode(tmp_path / "a.mp4", numbered(60), rate=2, g="20", sc_threshold="0")
    assert record(packets_of(film), tmp_path, trigger=34, start=14) == list(range(20, 60))
    assert record(packets_of(film), tmp_path, trigger=42, start=18) == list(range(20, 60))
    assert len(record(packets_of(film), tmp_path, trigger=34, start=14, longest=12)) == 25


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("a.mp4", "-c:v libx265 -x265-params log-level=none"),
        ("a.avi", "-c:v mjpeg -q:v 2 -s 321x241"),
        ("a.nut", "-c:v rawvideo -pix_fmt yuyv422"),
        ("a.ts", "-c:v libx264"),
    ],
)
def test_any_cameras_codec_gives_a_clip_that_a_browser_plays(tmp_path, packets_of, name, options):
    ffmpeg("-i", encode(tmp_path / "source.mp4", numbered(12)), *options.split(), tmp_path / name)
    np.testing.assert_allclose(
        record(packets_of(tmp_path / name), tmp_path, 5, 0), range(12), atol=1
    )
    (stream,) = ffprobe(clip := tmp_path / "clip.mp4", "stream")["streams"]
    assert stream["width"] % 2 == stream["height"] % 2 == 0
    assert clip.read_bytes().index(b"moov") < clip.read_bytes().index(b"mdat")
    assert (stream["codec_name"], stream["pix_fmt"]) == ("h264", "yuv420p")
    assert float(stream["duration"]) == pytest.approx(0.48, abs=0.01)


def test_a_backlog_is_skipped_and_counted_and_no_broken_frame_is_analysed(tmp_path, packets_of):
    packets = packets_of(encode(tmp_path / "a.mp4", numbered(40), g="10", bf="0", sc_threshold="0"))
    stream = CameraStream("door", tmp_path / "a.mp4")

    def analysed(first, last, age):
        batch = [replace(packet, arrival=time.monotonic() - age) for packet in packets[first:last]]
        return [number_of(picture.rgb()) for picture in stream.decode(batch)]

    assert analysed(0, 15, age=1) == [14]
    assert analysed(15, 17, age=5) == [16]
    assert analysed(17, 18, age=9) == []
    assert analysed(18, 20, age=0) == []
    assert analysed(20, 21, age=0) == [20]
    assert stream.dropped == 18


@pytest.mark.slow
def test_packets_that_no_one_takes_stop_at_a_limit_and_are_counted(tmp_path):
    film = encode(tmp_path / "a.mp4", numbered(60), rate=1000)
    stream, stop = CameraStream("door", film), threading.Event()
    (receiver := threading.Thread(target=stream.run, args=[stop], daemon=True)).start()
    until(lambda: stream.dropped > 100)
    stop.set()
    receiver.join()
    assert len(stream.take(timeout=0)) == MAX_WAITING


@pytest.mark.slow
def test_slow_analysis_drops_frames_keeps_up_and_is_unhealthy(tmp_path, finder, monkeypatch):
    film = encode(tmp_path / "a.mp4", [scene((20 + i, 60)) for i in range(100)], bf="0")
    take, behind = Analysis.take, []

    def slowly(self, picture):
        behind.append(time.monotonic() - picture.time)
        time.sleep(0.2)
        return take(self, picture)

    monkeypatch.setattr(Analysis, "take", slowly)
    monkeypatch.setattr("whenwhere.live.camera.SAVE_SECONDS", 0.3)
    rules = [{"name": "red", "object": "square"}]
    site = write_site(
        tmp_path, cameras=dict.fromkeys("ab", film), models={"objects": finder}, rules=rules
    )
    with Watch(str(site)) as watch:
        until(lambda: all(camera.health().analysed >= 12 for camera in watch.cameras.values()))
        for camera in watch.cameras.values():
            assert camera.health().dropped > 2 * camera.health().analysed
            assert camera.health().ongoing == ["red"]
        health = httpx.get(f"{watch.url}/health", timeout=60)
        assert health.status_code == 503
        assert health.json()["problems"] == [f"camera {name} is dropping frames" for name in "ab"]
        monkeypatch.setattr(Analysis, "take", take)
        until(lambda: httpx.get(f"{watch.url}/health", timeout=60).is_success)
    # Had none been dropped, the last pictures would be two seconds behind.
    assert min(behind[-8:]) < 1


def test_a_camera_that_sends_is_not_blamed_for_a_stuck_analysis(tmp_path, monkeypatch):
    site = write_site(tmp_path, cameras={"door": encode(tmp_path / "a.mp4", [scene()] * 50)})
    released = threading.Event()
    monkeypatch.setattr("whenwhere.live.camera.SILENT_SECONDS", 0.2)
    with Watch(site) as watch:
        camera = watch.cameras["door"]
        until(lambda: camera.health().analysed)
        camera.analysis.take = lambda image: released.wait(60) and []
        try:
            until(lambda: "may be overloaded" in (camera.health().error or ""))
        finally:
            released.set()
        until(lambda: camera.health().error is None)


@pytest.mark.slow
def test_an_http_camera_without_timestamps_is_timed_by_its_arrivals():
    class Mjpeg(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(200)
            self.send_header("Content-Type", "multipart/x-mixed-replace;boundary=frame")
            self.end_headers()
            for image in numbered(12):
                jpeg = cv2.imencode(".jpg", image)[1].tobytes()
                head = f"--frame\r\nContent-Type: image/jpeg\r\nContent-Length: {len(jpeg)}\r\n\r\n"
                self.wfile.write(head.encode() + jpeg + b"\r\n")
                time.sleep(0.1)

    with ThreadingHTTPServer(("127.0.0.1", 0), Mjpeg) as server:
        threading.Thread(target=server.handle_request).start()
        url = f"http://127.0.0.1:{server.server_port}/video"
        stream, seen, packets = CameraStream("door", url), [], []
        for packet in islice(receive(url), 12):
            packets.append(packet)
            seen += [number_of(picture.rgb()) for picture in stream.decode([packet])]
    assert seen == list(range(12))
    assert packets[-1].time - packets[0].time == pytest.approx(
        packets[-1].arrival - packets[0].arrival
    )


def test_a_frozen_or_covered_view_is_one_event_and_a_still_or_dimmed_one_is_none():
    rng, ground = np.random.default_rng(0), backdrop()

    def filmed(image, seconds):
        return [image + rng.integers(0, 4, image.shape, np.uint8) for _ in range(2 * seconds)]

    hand = np.linspace(40, 90, ground.shape[1], dtype=np.uint8)[:, None] + np.zeros_like(ground)
    images = filmed(ground, 20) + filmed(hand, 10) + filmed(ground // 2, 20) + [ground] * 30
    faults = CameraFaults("door", FaultLimits(frozen=10), 0)
    events = [
        e for picture in read_arrays(images + filmed(ground, 1), 2) for e in faults.see(picture)
    ]
    assert [(e.rule, e.start, e.alerted, e.end) for e in events if e.end] == [
        ("covered", 20, 25, 30),
        ("frozen", 50.5, 60.5, 65),
    ]
    assert len(events) == 4
    assert (faults.wait(75), [event.start for event in faults.wait(76)]) == ([], [65.5])


@pytest.mark.slow
def test_check_gives_up_on_a_silent_camera_without_waiting_for_it(tmp_path, monkeypatch):
    monkeypatch.setattr("whenwhere.live.check.TIMEOUT_SECONDS", 1)
    with socket.create_server(("127.0.0.1", 0)) as silent:
        site = write_site(tmp_path, cameras={"mute": f"rtsp://127.0.0.1:{silent.getsockname()[1]}"})
        began = time.monotonic()
        with pytest.raises(IncompleteError, match="camera mute: nothing in 1 s"):
            list(check_site(site))
        assert time.monotonic() - began < 8
