import numpy as np
import pytest
from label_files import write
from sklearn.metrics import average_precision_score

from whenwhere import evaluate_activities
from whenwhere.datasets.annotations import Annotations
from whenwhere.datasets.step_scores import StepScores
from whenwhere.errors import IncompleteError, InputError
from whenwhere.records import Segment

HEADER = "video,label,start,end,score\n"


def scored(tmp_path, truth, found, protocol=None):
    write(tmp_path, {"t.csv": HEADER + truth, "p.csv": HEADER + found})
    return evaluate_activities(tmp_path / "t.csv", (), tmp_path / "p.csv", protocol=protocol)


def test_segments_score_as_their_frames_would(tmp_path):
    report = scored(
        tmp_path, "a,cut,0,4,\na,mix,6,10,\n", "a,cut,1,6,0.9\na,mix,6,7,0.8\na,cut,8,9,0.3\n"
    )
    cut = average_precision_score([1, 1, 1, 1, 0, 0, 0, 0, 0, 0], [0, 9, 9, 9, 9, 9, 0, 0, 3, 0])
    mix = average_precision_score([0, 0, 0, 0, 0, 0, 1, 1, 1, 1], [0, 0, 0, 0, 0, 0, 8, 0, 0, 0])
    assert report.frame_map == pytest.approx((cut + mix) / 2)
    assert report.accuracy == pytest.approx(0.4)
    assert (report.segment_map["0.2"], report.segment_map["0.5"]) == (1, 0.5)


def test_class_that_is_only_predicted_is_unmeasured_but_makes_frames_wrong(tmp_path):
    report = scored(tmp_path, "a,cut,2,4,\n", "a,peel,0,2,1\na,Cut,2,4,1\n")
    assert (report.frame_map, report.accuracy) == (1, 0.5)
    assert vars(report.classes["peel"]) == {"frame_map": None, "segment_map": None}


def test_score_files_match_by_name_and_a_missing_video_is_missed(tmp_path, caplog):
    truth = write(tmp_path, {"t.csv": HEADER + "a,cut,0,2,\na,mix,2,4,\nb,mix,0,4,\n"})
    (tmp_path / "p").mkdir()
    scores = np.array([[0.1, 0.9, 0], [0.2, 0.8, 0], [0.9, 0.1, 0], [0.8, 0.1, 0]])
    np.savez(
        tmp_path / "p/a.npz", times=np.arange(4) + 0.5, labels=["mix", "cut", "x"], scores=scores
    )
    report = evaluate_activities(truth, predictions=tmp_path / "p")
    assert report.classes["cut"].frame_map == 1
    assert report.classes["mix"].frame_map == pytest.approx(2 / 6 + 4 / 6 * 6 / 8)
    assert (report.accuracy, report.segment_map["0.7"]) == (0.5, 0.75)
    assert "no predictions: b" in caplog.text


@pytest.mark.parametrize(
    "arrays",
    [
        {"times": [0], "labels": np.array(["a"], object), "scores": [[1]]},
        {"times": [0, 1], "labels": ["a"], "scores": [[1]]},
        {"times": [0], "labels": ["a"], "scores": [[np.nan]]},
        {"scores": [[1]]},
    ],
)
def test_pickled_or_misshapen_score_file_is_refused(tmp_path, arrays):
    np.savez(tmp_path / "a.npz", **arrays)
    truth = write(tmp_path, {"t.csv": HEADER + "a,a,0,1,\n"})
    with pytest.raises(InputError, match=r"a\.npz"):
        evaluate_activities(truth, predictions=tmp_path / "a.npz")


def test_only_the_official_protocols_blame_finds_in_unlabelled_videos(tmp_path):
    files = "a,cut,0,4,\n", "a,cut,0,4,0.5\nb,cut,0,4,0.9\n"
    protocols = (None, "THUMOS14", "activitynet")
    assert [scored(tmp_path, *files, p).segment_map["0.5"] for p in protocols] == [1, 0.5, 0.5]


def test_charades_judges_25_instants_with_both_ends_included(tmp_path):
    truth = write(tmp_path, {"t.csv": "id,actions,length\na,c001 2 4,25\nb,,25\n"})
    rows = "".join(f"a {i + 1} 0 {float(i in (2, 3, 9))} 0 0 0 0\n" for i in range(25))
    found = write(tmp_path, {"p.txt": rows})
    report = evaluate_activities(truth, predictions=found, protocol="Charades_v1_localize")
    # Instants 2, 3 and 9 come first. Then the rest in order: 0, 1, and the third positive.
    assert report.frame_map == pytest.approx((1 + 1 + 3 / 6) / 3)


def test_released_thumos14_detections_score_as_in_the_official_kit(shared_data):
    folder = shared_data / "activity-benchmarks/thumos14"
    report = evaluate_activities(folder / "annotation", (), folder / "res.txt", protocol="thumos14")
    assert report.segment_map["0.5"] == pytest.approx(0.570648, abs=5e-7)


def test_model_is_scored_on_the_labelled_videos_that_it_could_read(tmp_path, monkeypatch):
    class Model:
        def activity_model(self):
            return self

        def find(self, sources):
            return dict.fromkeys("abc")

        def score_files(self, files):
            assert list(files) == ["a", "b"]
            scores = np.array([[0.1], [0.4], [0.3], [0.2]])
            steps = StepScores(np.arange(4) + 0.5, ("cut",), scores)
            yield Annotations("a", segments=[Segment("a", "cut", 1, 4)], steps=steps)
            raise IncompleteError("b.npy: half written")

    monkeypatch.setattr("whenwhere.api.model.load", lambda name: Model())
    rows = "video,label,start,end,split\na,cut,1,3,test\nb,cut,0,9,test\nc,cut,0,9,train\n"
    truth = write(tmp_path, {"t.csv": rows})
    with pytest.raises(IncompleteError) as partly:
        evaluate_activities(truth, tmp_path, model=tmp_path, split="test")
    report = partly.value.result
    assert (report.videos, report.frame_map, report.accuracy) == (1, 1, 0.75)
    assert partly.value.problems == ("b.npy: half written",)


def test_videos_of_other_splits_are_not_called_unlabelled(tmp_path, caplog):
    truth = write(tmp_path, {"t.csv": "video,label,start,end,split\na,x,1,3,test\nb,x,0,9,train"})
    assert evaluate_activities(truth, predictions=truth, split="test").videos == 1
    assert "no labels" not in caplog.text
