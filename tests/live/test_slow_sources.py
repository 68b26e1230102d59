"""Limits on gaps follow the source's pace, and a short break ends no one's stay."""

from dataclasses import replace

import numpy as np
import pytest

import whenwhere
from rigs.live import write_site
from rigs.squares import backdrop, encode, scene
from whenwhere.live.faults import CameraFaults
from whenwhere.live.site import FaultLimits
from whenwhere.video.frame import VideoFrame

THERE = scene((50, 50))


def tracks_and_alerts(film, finder, seconds):
    rules = [{"name": "stays", "object": "square", "for": seconds}]
    site = write_site(film.parent, models={"objects": finder}, rules=rules)
    frames = whenwhere.detect(film, finder)
    tracks = {track for frame in frames for track in frame.objects.tracks.tolist()}
    return tracks, [event.start for event in whenwhere.replay(site, film)]


@pytest.mark.parametrize("gaps", [[10], [90], [7, 12, 0.1, 9]])
def test_a_stay_in_a_time_lapse_is_one_track_and_one_alert(tmp_path, finder, gaps):
    images = [THERE] * 5 + [scene()] * 2 + [THERE] * 5
    film = encode(tmp_path / "a.mkv", images, np.cumsum([0, *gaps * 11]), bf="0")
    assert tracks_and_alerts(film, finder, 30) == ({1}, [0])


def test_one_long_gap_in_ordinary_video_is_still_an_outage(tmp_path, finder):
    times = [i / 10 + 30 * (i >= 10) for i in range(20)]
    film = encode(tmp_path / "a.mkv", [THERE] * 20, times)
    assert tracks_and_alerts(film, finder, 10) == ({1, 2}, [])


@pytest.mark.parametrize("between", [np.zeros_like(THERE), backdrop(3)])
def test_a_short_blackout_or_cutaway_ends_no_stay(tmp_path, finder, between):
    film = encode(tmp_path / "a.mp4", [THERE] * 15 + [between] * 8 + [THERE] * 15, rate=5)
    assert tracks_and_alerts(film, finder, 6) == ({1}, [0])


def test_a_slow_camera_is_not_offline_between_its_frames():
    faults = CameraFaults("door", FaultLimits(), 0)
    faults.see(replace(VideoFrame.of(THERE), pace=20))
    assert (len(faults.wait(21)), len(faults.wait(60))) == (0, 1)
