import json
import re
import subprocess
import sys

import numpy as np
import pytest
from label_files import film, write

import whenwhere
from whenwhere.errors import IncompleteError, InputError
from whenwhere.records import Segment

FILES = {
    "boxes.csv": "video,frame,label,x,y,w,h\na,0,hand,1,1,4,4\n",
    "falls.csv": "video,label,start,end,video_duration\na,fall,1,4,1800\na,run,8,9,1800\n",
    "events.jsonl": json.dumps({"video": "a", "rule": "fall", "alerted": 2.5, "score": 0.7}),
}


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch, capfd):
    write(tmp_path, FILES)
    monkeypatch.chdir(tmp_path)
    yield
    assert not capfd.readouterr().out


def test_files_are_named_by_strings_and_scores_are_fields():
    assert whenwhere.evaluate_objects("boxes.csv", predictions="boxes.csv").classes["hand"].ap == 1
    scores = whenwhere.evaluate_activities("falls.csv", predictions="falls.csv", protocol="frame")
    assert (scores.frame_map, scores.accuracy, scores.classes["run"].frame_map) == (1, None, 1)
    alerts = whenwhere.evaluate_alerts("falls.csv", predictions="events.jsonl", rule="fall")
    assert (alerts.recall, alerts.time_to_alert, alerts.hours) == (1, 1.5, 0.5)
    assert (list(alerts.rules), alerts.curve[0.75].caught) == (["fall"], 0)


def test_segments_are_scored_as_they_are_and_none_is_a_result():
    found = iter([Segment("a.mp4", "Fall", 1, 4, 0.9)])
    assert whenwhere.evaluate_activities("falls.csv", predictions=found).segment_map["0.5"] == 0.5
    assert whenwhere.evaluate_activities("falls.csv", predictions=[]).average_segment_map == 0
    assert whenwhere.evaluate_objects("boxes.csv", predictions=[]).ap == 0


def test_predictions_that_break_off_are_scored_and_then_named():
    def found():
        yield Segment("a", "fall", 1, 4)
        raise IncompleteError("a.mp4: damaged")

    with pytest.raises(IncompleteError, match="damaged") as partly:
        whenwhere.evaluate_activities("falls.csv", predictions=found())
    assert partly.value.result.classes["fall"].frame_map == 1


def test_a_model_scores_as_its_frames_do(tmp_path):
    class Corner:
        labels = ("hand",)

        def detect(self, image, state):
            columns = [[1.0, 1, 5, 5]], [0.9], ["hand"], [-1]
            return whenwhere.Detections(*map(np.array, columns)), None

    film(tmp_path / "a.mp4", 3)
    frames = whenwhere.load(Corner()).detect("a.mp4", every_frame=True)
    scores = whenwhere.evaluate_objects("boxes.csv", "a.mp4", model=Corner(), every_frame=True)
    assert scores.ap50 == 1
    assert whenwhere.evaluate_objects("boxes.csv", predictions=frames) == scores


@pytest.mark.parametrize(
    ("kind", "arguments", "message"),
    [
        ("objects", {}, "either `predictions` or `model`"),
        ("objects", {"predictions": "boxes.csv", "size": 320}, "`size` goes with `model`"),
        ("objects", {"predictions": "boxes.csv", "split": "val"}, 'no split called "val"'),
        ("objects", {"predictions": ["boxes.csv"]}, "one path, or else Frame records"),
        ("activities", {"model": "falls"}, "`model` needs `sources`"),
        ("alerts", {"model": "."}, "give a site file"),
        ("alerts", {"predictions": "events.jsonl", "rule": "fal"}, 'did you mean "fall"'),
    ],
)
def test_a_wrong_call_names_arguments_and_no_flag(kind, arguments, message):
    truth = "boxes.csv" if kind == "objects" else "falls.csv"
    with pytest.raises(InputError, match=message) as refusal:
        getattr(whenwhere, f"evaluate_{kind}")(truth, **arguments)
    assert not re.search("--[a-z]|SOURCE", str(refusal.value))


@pytest.mark.slow
def test_labels_alone_load_no_decoder():
    code = """import sys, whenwhere
whenwhere.evaluate_objects("boxes.csv", predictions="boxes.csv")
whenwhere.evaluate_alerts("falls.csv", predictions="events.jsonl")
whenwhere.convert("falls.csv", "falls.json", "activitynet")
assert not {"av", "cv2", "openvino"} & set(sys.modules)"""
    subprocess.run([sys.executable, "-c", code], check=True)
