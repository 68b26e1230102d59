import numpy as np
import pytest
from label_files import picture, read, write

from whenwhere import evaluate_objects
from whenwhere.errors import InputError
from whenwhere.records import Detections, Frame
from whenwhere.results.tables import FORMATS, as_line

PLAIN = "video,frame,label,x,y,w,h"
HIT = "a,0,hand,1,1,4,4"


def scored(tmp_path, truth, found, **more):
    files = {"t.csv": "\n".join([PLAIN, *truth]), "p.csv": "\n".join([f"{PLAIN},score", *found])}
    write(tmp_path, files | more)
    return evaluate_objects(tmp_path / "t.csv", predictions=tmp_path / "p.csv")


def frame(video, index, *scores):
    count = len(scores)
    boxes = np.tile([1.0, 1, 5, 5], (count, 1))
    objects = Detections(boxes, np.array(scores), np.full(count, "person"), np.full(count, -1))
    return Frame(f"{video}.mp4", video, index, index / 25, 100, 50, True, objects)


@pytest.mark.parametrize("suffix", FORMATS)
def test_every_output_of_detect_scores_as_the_frames_themselves(tmp_path, suffix):
    truth = write(tmp_path, {"door.gt.txt": "1,1,2,2,4,4,1,-1,-1,-1\n"})
    frames = [frame("door", 0, 0.5), frame("door", 1), frame("door", 2, 0.25, 0.75)]
    with (tmp_path / f"p{suffix}").open("w") as stream, FORMATS[suffix](stream, ["person"]) as put:
        for each in frames:
            put(as_line(each))
    assert evaluate_objects(truth, predictions=tmp_path / f"p{suffix}").ap == 0.5
    assert evaluate_objects(truth, predictions=frames).ap == 0.5


@pytest.mark.parametrize(
    ("truth", "guess", "ap"),
    [
        ([HIT, "b,,,,,,"], "b,3", 0.5),
        ([HIT], "b,3", 1),
        ([HIT, "a,5,,,,,"], "a,5", 0.5),
        ([HIT, "a,5,,,,,"], "a,3", 1),
    ],
)
def test_guess_counts_only_where_someone_looked(tmp_path, truth, guess, ap):
    assert scored(tmp_path, truth, [f"{HIT},0.5", f"{guess},hand,1,1,4,4,0.9"]).ap == ap


def test_ignored_box_excuses_one_detection_and_is_never_missed(tmp_path):
    truth = read(write(tmp_path, {"a.gt.txt": "1,1,2,2,4,4,1,1,1\n2,2,2,2,4,4,0,7,1\n"}))
    runs = ([frame("a", 0, 0.5), frame("a", 1, *[0.9] * n)] for n in range(3))
    aps = [evaluate_objects(truth, predictions=frames).ap for frames in runs]
    assert aps == [1, 1, 0.5]


def test_names_that_would_score_nothing_get_a_message(tmp_path, caplog):
    with pytest.raises(InputError, match=r"predictions \(b\) and in the truth \(a\)"):
        scored(tmp_path, [HIT], ["b,0,hand,1,1,4,4,1"])
    assert scored(tmp_path, [HIT], ["a.mp4,0,Hand,1,1,4,4,1"]).ap == 1
    assert scored(tmp_path, [HIT, "b,0,hand,1,1,4,4"], ["a,0,palm,1,1,4,4,1"]).ap == 0
    assert "Only in the predictions: palm. Only in the truth: hand" in caplog.text
    assert "no predictions: b" in caplog.text


def test_split_without_predictions_is_not_counted_as_missed(tmp_path):
    split = {"split.csv": "video,split\na,test\nb,train\n"}
    assert scored(tmp_path, [HIT, "b,0,hand,1,1,4,4"], [f"{HIT},1"], **split).ap == 1


def test_results_for_single_images_score_against_their_sequence(tmp_path):
    images = {f"s/img1/00000{i}.png": picture() for i in (1, 2)}
    write(tmp_path, {"s/gt/gt.txt": "2,1,2,2,4,4,1,1,1", "s/seqinfo.ini": "[Sequence]"} | images)
    frames = [frame("000001", 0, 0.9), frame("000002", 0, 0.5)]
    assert evaluate_objects(tmp_path / "s", predictions=frames).ap == 0.5


def test_videos_of_other_splits_are_not_called_unlabelled(tmp_path, caplog):
    files = {
        "t.csv": f"{PLAIN}\n{HIT}\nb,0,hand,1,1,4,4",
        "split.csv": "video,split\na,test\nb,val",
    }
    truth = write(tmp_path, files)
    assert evaluate_objects(truth, predictions=truth, split="test").boxes == 1
    assert "no labels" not in caplog.text
