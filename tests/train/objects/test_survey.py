import pytest

from whenwhere.errors import InputError
from whenwhere.train.objects.stats import DatasetStats


def test_no_video_feeds_both_sides_and_test_videos_feed_neither(labelled, tmp_path):
    stats = DatasetStats.of(labelled(tmp_path, 6, 4, splits=["train"] * 5 + ["test"]), seed=0)
    assert len(stats.validation) == 1
    assert sorted(stats.training + stats.validation) == [f"é {i}" for i in range(5)]


def test_the_summary_counts_the_users_own_split(labelled, tmp_path):
    stats = DatasetStats.of(
        labelled(tmp_path, 3, every=5, splits=["val", "train", "train"]), seed=0
    )
    assert stats.validation == ["é 0"]
    summary = " ".join(stats.describe(stats.size).split())
    for text in ["videos | 2 | 1", "frames | 12 | 6", "ring boxes | 12 | 6", "every 5 frames"]:
        assert text in summary


def test_a_lone_video_is_cut_into_blocks_that_do_not_touch(labelled, stored, tmp_path):
    data = labelled(tmp_path / "data", videos=1)
    stats = DatasetStats.of(data, seed=0)
    [first], [last] = stats.divide(stored(data), ["ring", "square"])
    assert (first.frames[0], last.frames[-1]) == (0, 29)
    assert last.frames[0] - first.frames[-1] >= 10
    assert "flatter" in stats.describe(stats.size)


def test_data_with_nothing_to_train_or_validate_on_is_refused(labelled, stills, tmp_path):
    with pytest.raises(InputError, match="no box to train on"):
        DatasetStats.of(labelled(tmp_path / "a", 2, 2, splits=["val", "test"]), seed=0)
    with pytest.raises(InputError, match="no image to spare"):
        DatasetStats.of(stills(tmp_path / "b", 1), seed=0)


@pytest.mark.parametrize(("label", "overlap"), [("ring", 0.43), ("square", 0.3)])
def test_suppression_allows_the_overlap_that_labelled_boxes_of_one_class_have(
    labelled, tmp_path, label, overlap
):
    data = labelled(tmp_path, 2, 4, splits=["train", "val"])
    rows = [f"é {n},0,{box},0,20,20" for n in (0, 1) for box in ("ring,0", f"{label},8")]
    (data / "boxes.csv").write_text("\n".join(["video,frame,label,x,y,w,h", *rows]), "utf-8")
    assert DatasetStats.of(data, seed=0).nms_overlap() == overlap


@pytest.mark.parametrize(("side", "size"), [(12, 192), (30, 96)])
def test_footage_of_small_things_is_enlarged(labelled, tmp_path, side, size):
    data = labelled(tmp_path, 2, 4, splits=["train", "val"])
    rows = [f"é {n},0,ring,5,5,{side},{side}" for n in (0, 1)]
    (data / "boxes.csv").write_text("\n".join(["video,frame,label,x,y,w,h", *rows]), "utf-8")
    assert DatasetStats.of(data, seed=0).size == size


def test_boxes_outside_the_picture_are_left_out_if_few_and_else_refused(labelled, tmp_path, caplog):
    table = labelled(tmp_path, 2, 4) / "boxes.csv"
    good, outside = table.read_text("utf-8"), "\né 1,2,ring,900,500,100,200"
    table.write_text(good + outside, "utf-8")
    assert len(DatasetStats.of(tmp_path, seed=0).labels.clips["é 1"].frames) == 8
    assert '1 of the 9 boxes of "é 1", from frame 2 on' in caplog.text
    table.write_text(good + outside * 8, "utf-8")
    with pytest.raises(InputError, match="outside its 96x64 pixels"):
        DatasetStats.of(tmp_path, seed=0)
