"""Exports to labelling tools hold few key frames, and still give every box back."""

import json
from xml.etree import ElementTree

import numpy as np
import pytest
from label_files import box_rows, film, read

from whenwhere import convert

TOOLS = ["cvat", "label-studio"]


def export(folder, rows, to):
    """The frames of each track's visible keys, as the file has them, and the boxes read back."""
    film(folder / "in/videos/door.mp4", 60, size=(320, 240))
    lines = [",".join(map(str, ("door", *row))) for row in rows]
    (folder / "in/boxes.csv").write_text("\n".join(["video,frame,label,x,y,w,h,track", *lines]))
    convert(folder / "in", folder / "out", to)
    if to == "cvat":
        tracks = ElementTree.parse(folder / "out/door.xml").iterfind("track")
        keys = [[int(b.get("frame")) for b in t if b.get("outside") == "0"] for t in tracks]
    else:
        [task] = json.loads((folder / "out/tasks.json").read_text())
        regions = task["annotations"][0]["result"]
        keys = [[key["frame"] - 1 for key in region["value"]["sequence"]] for region in regions]
    return keys, [row[1:] for row in box_rows(read(folder / "out"))]


@pytest.mark.parametrize("to", TOOLS)
@pytest.mark.parametrize("track", [5, ""])
def test_a_track_needs_keys_only_at_its_ends_turns_and_gaps(tmp_path, to, track):
    frames = [*range(2, 40), *range(45, 60)]
    rows = [(f, "hand", 10 + 2 * abs(f - 20), 5 + f, 30, 40, track) for f in frames]
    keys, back = export(tmp_path, rows, to)
    assert keys == ([[2, 20, 39, 45, 59]] if track else [[2, 20, 39], [45, 59]])
    assert back == [row[:-1] for row in rows]


@pytest.mark.parametrize("to", TOOLS)
@pytest.mark.parametrize(("side", "tolerance"), [(10, 0.5), (100, 2)])
def test_a_winding_track_comes_back_within_the_tolerance(tmp_path, to, side, tolerance):
    x = 100 + 30 * np.sin(np.arange(60) / 9) + np.random.default_rng(0).normal(0, 0.1, 60)
    [keys], back = export(tmp_path, [(f, "hand", x[f], 5, side, side, 1) for f in range(60)], to)
    assert len(keys) < 20
    np.testing.assert_allclose([row[2] for row in back], x, atol=tolerance + 0.01)


def test_boxes_without_tracks_are_not_joined_where_either_could_follow(tmp_path):
    rows = [(f, "hand", x, 5, 30, 40, "") for f in range(3) for x in (10, 14)]
    keys, back = export(tmp_path, rows, "cvat")
    assert sorted(keys) == [[0], [0], [1], [1], [2], [2]]
    assert sorted(back) == [row[:-1] for row in rows]
