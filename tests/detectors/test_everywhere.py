"""The manual's own detector and a YOLO export, in each command that takes a model."""

import csv
import re
from pathlib import Path

import httpx
import pytest
from live.conftest import rtsp  # noqa: F401

import whenwhere
from rigs.live import PASSWORD, Camera, until, write_site
from rigs.siglip import save_colour_embedder
from rigs.squares import SIDE, encode, scene
from rigs.yolo import save_yolo

pytestmark = pytest.mark.slow

PAGE = Path(__file__).parents[2] / "docs/reference/models.md"
CORNERS = [(20 + 4 * i, 60) for i in range(20)]
RULES = [{"name": "seen", "object": "red"}]


@pytest.fixture
def example(tmp_path, monkeypatch):
    """The names that the page's example leaves, once it has run on a passing square."""
    monkeypatch.chdir(tmp_path)
    encode(Path("door.mp4"), list(map(scene, CORNERS)), rate=10)
    [code] = re.findall(r"^```python\n(.*?)^```", PAGE.read_text(), re.DOTALL | re.MULTILINE)
    exec(code, names := {})
    return names


@pytest.fixture(params=["object", "onnx"])
def model(request, example):
    return example["Reds"]() if request.param == "object" else save_yolo("yolo.onnx", names=["red"])


def test_the_example_follows_the_square(example):
    rows = list(csv.DictReader(Path("reds.csv").read_text().splitlines()))
    assert [row["track"] for row in rows] == ["1"] * len(CORNERS)
    assert [float(row["x"]) for row in rows] == pytest.approx([x for x, _ in CORNERS], abs=2)


def test_it_is_scored_indexed_and_replayed(model, tmp_path):
    boxes = (f"door,{i},red,{x},{y},{SIDE},{SIDE}\n" for i, (x, y) in enumerate(CORNERS))
    Path("boxes.csv").write_text("video,frame,label,x,y,w,h\n" + "".join(boxes))
    assert whenwhere.evaluate_objects("boxes.csv", "door.mp4", model=model).ap50 > 0.99

    whenwhere.index("door.mp4", "index", model, embedder=save_colour_embedder(tmp_path))
    [hit] = whenwhere.find("index", text="red", top=1)
    assert (hit.label, hit.track, hit.start, hit.end) == ("red", 1, 0, 2)

    events = whenwhere.replay(write_site(tmp_path, rules=RULES), "door.mp4", model=model)
    assert [(event.rule, event.label) for event in events] == [("seen", "red")]


def test_it_watches_a_camera(model, tmp_path, rtsp, monkeypatch):  # noqa: F811
    monkeypatch.setenv("CAMERA_PASSWORD", PASSWORD)
    site = write_site(tmp_path, cameras={"door": rtsp.url("foreign")}, rules=RULES)
    with Camera(rtsp, "foreign", scene((100, 60))), whenwhere.Watch(site, model=model) as watch:
        [event] = until(lambda: httpx.get(f"{watch.url}/api/events?rule=seen").json())
    assert event["box"] == pytest.approx([100, 60, 100 + SIDE, 60 + SIDE], abs=4)
