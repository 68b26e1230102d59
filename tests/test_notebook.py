import base64
import sys
from pathlib import Path

import cv2
import numpy as np
import pandas
import pytest
import supervision
from jupyter_client import KernelManager

import whenwhere
from rigs.squares import encode, scene
from whenwhere.errors import InputError
from whenwhere.notebook import show, to_pandas, to_supervision
from whenwhere.records import Segment


@pytest.fixture(scope="module")
def video(tmp_path_factory):
    images = [scene((50 + 3 * i, 60)) for i in range(12)] + [scene()] * 9
    return encode(tmp_path_factory.mktemp("notebook") / "a.mp4", images)


def test_a_data_frame_is_the_table_that_detect_writes(finder, video, tmp_path):
    whenwhere.detect(video, finder, tmp_path / "a.csv")
    expected = pandas.read_csv(tmp_path / "a.csv", dtype={"track": "Int64"})
    found = to_pandas(whenwhere.load(finder).detect(video))
    pandas.testing.assert_frame_equal(found, expected, check_dtype=False)
    assert to_pandas([Segment("a", "fall", 1, 2)]).to_numpy().tolist() == [["a", "fall", 1, 2, 1]]
    assert list(to_pandas([])) == ["video", "label", "start", "end", "score"]


def test_a_frame_shows_as_its_own_picture_with_its_box(finder, video):
    frame = list(whenwhere.load(finder).detect(video))[5]
    shown = cv2.imdecode(np.frombuffer(show(frame)._repr_png_(), np.uint8), cv2.IMREAD_COLOR_RGB)
    changed = cv2.absdiff(shown, scene((65, 60))).max(axis=2)
    assert changed[45:60, 65:90].mean() > 25 > changed[110:].max()
    assert changed[66:86, 70:90].mean() < 10
    with pytest.raises(InputError, match="pass its pixels"):
        show(next(whenwhere.load(finder).detect(scene())))


def test_supervision_takes_frames_with_and_without_boxes(finder, video):
    first, *_, last = whenwhere.load(finder).detect(video)
    found = to_supervision(first, ["other", "square"])
    assert found.xyxy == pytest.approx(np.array([[50, 60, 82, 92]]), abs=1)
    assert (found.class_id[0], found.tracker_id[0], found["class_name"][0]) == (1, 1, "square")
    assert len(to_supervision(last, ["square"])) == 0
    drawn = supervision.BoxAnnotator().annotate(np.zeros((192, 320, 3), np.uint8), found)
    assert cv2.boundingRect(drawn.max(axis=2)) == pytest.approx((49, 59, 35, 35), abs=2)


@pytest.mark.slow
def test_a_notebook_shows_a_picture_and_a_table(finder, video, tmp_path, monkeypatch):
    monkeypatch.setenv("IPYTHONDIR", str(tmp_path))
    kernel, shown = KernelManager(connection_file=str(tmp_path / "kernel.json")), []
    kernel.kernel_spec.argv[0] = sys.executable
    kernel.start_kernel()
    client = kernel.client()
    try:
        client.wait_for_ready(120)
        for cell in (
            "import whenwhere; from whenwhere.notebook import show, to_pandas",
            f"frames = list(whenwhere.load({str(finder)!r}).detect({str(video)!r}))",
            "show(frames[5])",
            "to_pandas(frames)",
        ):
            reply = client.execute_interactive(cell, timeout=120, output_hook=shown.append)
            assert reply["content"]["status"] == "ok", reply
    finally:
        client.stop_channels()
        kernel.shutdown_kernel(now=True)
    assert not [message["content"] for message in shown if message["msg_type"] == "stream"]
    picture, table = (m["content"]["data"] for m in shown if m["msg_type"] == "execute_result")
    png = np.frombuffer(base64.b64decode(picture["image/png"]), np.uint8)
    assert cv2.imdecode(png, cv2.IMREAD_COLOR).shape == (192, 320, 3)
    assert table["text/html"].count("<td>square</td>") >= 10


def test_the_wrong_kind_of_result_is_named():
    segment = Segment("a", "fall", 1, 2)
    assert len(to_pandas(segment)) == 1
    for saved in ("results", Path("results")):
        with pytest.raises(InputError, match=r"pass what whenwhere\.find returns"):
            to_pandas(saved)
    with pytest.raises(InputError, match="not Segment"):
        show(segment)
    with pytest.raises(InputError, match="not Segment"):
        to_supervision(segment, ["fall"])
