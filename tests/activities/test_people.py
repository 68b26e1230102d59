"""The bundled fall model: on a drawn figure whose boxes are given, and on real video."""

import csv

import cv2
import numpy as np
import pytest
import yaml

import whenwhere
from rigs.squares import encode
from whenwhere.datasets.activity_formats import read_activities
from whenwhere.datasets.activity_formats.plain import write_segments
from whenwhere.datasets.annotations import ActivityLabels
from whenwhere.errors import InputError
from whenwhere.evaluation.activities import score_activities
from whenwhere.records import Detections, Frame
from whenwhere.video.frame import VideoFrame

RATE, SECONDS = 10, 8
CLOTH = cv2.resize(np.random.default_rng(0).integers(0, 255, (12, 4, 3), np.uint8), (36, 120))


def figure(x, angle):
    """A plank that stands at `x` and leans by `angle` about its foot, with its box."""
    turn = cv2.getRotationMatrix2D((18, 120), -angle, 1)
    turn[:, 2] += x - 18, 200 - 120
    picture = cv2.warpAffine(CLOTH, turn, (480, 240))
    left, top, width, height = cv2.boundingRect(picture.max(axis=2))
    return picture, [left, top, left + width, top + height]


def scene(angle=90, fallen_track=7):
    """Track 3 walks. Track 7 leans over at 2 s, and is `fallen_track` once half way down."""
    for index in range(RATE * SECONDS):
        time = index / RATE
        lean = angle * np.clip((time - 2) / 1.1, 0, 1) ** 2
        people = {3: figure(440 - 15 * time, 0), 7 if lean < 50 else fallen_track: figure(80, lean)}
        image = VideoFrame.of(sum(picture for picture, _ in people.values()), "room", index, RATE)
        people.pop(None, None)
        boxes, count = np.array([box for _, box in people.values()], float), len(people)
        found = Detections(boxes, np.ones(count), np.array(["person"] * count), np.array([*people]))
        yield image, Frame("room", "room", index, time, 480, 240, True, found)


def recorded(frames, causal=False):
    model = whenwhere.load("fall").activity_model(causal)
    with model.recording() as recording:
        for pair in frames:
            recording.push(*pair)
        return model.conclude("room", recording)


@pytest.mark.slow
@pytest.mark.parametrize("fallen_track", [7, 9, None])
def test_a_fall_is_of_the_one_who_fell_even_if_the_tracker_loses_them(fallen_track):
    [fall] = recorded(scene(fallen_track=fallen_track)).segments
    assert (fall.label, fall.track) == ("fall", fallen_track or 7)
    assert 2 <= fall.start < 3.6 < fall.end
    assert fall.box[0] < 100 < fall.box[2] < 220


@pytest.mark.slow
def test_leaning_is_no_fall():
    assert recorded(scene(angle=25)).segments == []


@pytest.mark.slow
def test_step_by_step_gives_the_whole_videos_scores_and_start():
    whole, camera = (
        recorded(scene(), causal=True),
        whenwhere.load("fall").activity_model(True).live(),
    )
    steps = [step for pair in scene() for step in camera.push(*pair)]
    np.testing.assert_allclose([step.scores for step in steps], whole.steps.scores, atol=1e-4)
    own = [(each.track, each.step.since[0]) for step in steps for each in step.people]
    [(track, since)] = {each for each in own if not np.isnan(each[1])}
    assert (track, since) == (7, pytest.approx(whole.segments[0].start))


@pytest.mark.slow
def test_with_no_person_there_is_no_fall(tmp_path, command):
    video = encode(
        tmp_path / "plank.mp4", [np.full((64, 64, 3), 9 * i, np.uint8) for i in range(20)]
    )
    said = command("activities", video, "--scores", tmp_path / "scores.npz").stdout
    assert said.split() == [
        "video,label,start,end,score,track,left,top,right,bottom",
        "plank,,,,,,,,,",
    ]
    assert not np.load(tmp_path / "scores.npz")["scores"].any()
    with pytest.raises(InputError, match="follows people"):
        whenwhere.load("fall").activities(np.zeros((9, 17)))


@pytest.mark.slow
def test_a_real_fall_names_a_box_of_the_same_pass_in_every_format(shared_data, tmp_path):
    videos = [shared_data / f"falls/videos/{name}.mp4" for name in ("s1_fall_14", "s3_adl_07")]
    [fall] = whenwhere.detect_activities(videos, out=tmp_path / "f.csv", boxes=tmp_path / "b.csv")
    assert (fall.video, fall.label) == ("s1_fall_14", "fall")
    with (tmp_path / "b.csv").open() as file:
        rows = [row for row in csv.DictReader(file) if row["track"] == str(fall.track)]
    assert fall.box[:2] in {(float(row["x"]), float(row["y"])) for row in rows}
    [again] = whenwhere.detect_activities(videos, out=tmp_path / "f.jsonl")
    assert read_activities(tmp_path / "f.jsonl").segments == [again]
    assert again.box == pytest.approx(fall.box, abs=30)


@pytest.mark.slow
@pytest.mark.parametrize("beside", [[], [{"name": "visitor", "object": "person"}]])
def test_a_rule_needs_no_model_and_keeps_to_its_zone(shared_data, tmp_path, beside):
    zones = {
        "left": [[0, 0], [0.2, 0], [0.2, 1], [0, 1]],
        "rest": [[0.2, 0], [1, 0], [1, 1], [0.2, 1]],
    }
    rules = [{"name": name, "activity": "fall", "zone": zone} for name, zone in zones.items()]
    (site := tmp_path / "site.yaml").write_text(yaml.dump({"rules": rules + beside}))
    events = whenwhere.replay(site, shared_data / "falls/videos/s1_fall_14.mp4")
    [fall] = [event for event in events if event.label == "fall"]
    assert (fall.rule, fall.track) == ("rest", 1)
    assert fall.box[1] > 150


@pytest.mark.slow
def test_find_says_who_fell_and_keeps_to_a_zone(tmp_path):
    video = encode(tmp_path / "room.mp4", [image.rgb() for image, _ in scene()], rate=RATE)
    with (saved := tmp_path / "falls.csv").open("w") as file:
        write_segments(file, recorded(scene()).segments, per_person=True)
    left, right = [0, 0, 0.5, 1], [0.5, 0, 1, 1]
    assert [each.track for each in whenwhere.find(saved, "fall", left, videos=video)] == [7]
    assert whenwhere.find(saved, "fall", right, videos=video) == []


@pytest.mark.slow
def test_labels_that_name_people_score_the_one_who_fell(tmp_path):
    """At 4 s the plank lies from x = 80 to 200, and the walker stands at 380."""
    found = ActivityLabels.of([recorded(scene())])
    (tmp_path / "ava.csv.classes.txt").write_text("1 fall\n")
    for box, precision in ("0.167,0.76,0.417,0.91", 1), ("0.754,0.333,0.829,0.833", 0.5):
        (tmp_path / "ava.csv").write_text(f"room,0004,{box},1,0\n")
        truth = read_activities(tmp_path / "ava.csv")
        assert score_activities(truth, found, "ava").frame_map == precision
