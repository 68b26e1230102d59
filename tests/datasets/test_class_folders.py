import pytest

from rigs.squares import encode, numbered
from whenwhere.datasets.class_folders import read_activity_labels
from whenwhere.errors import InputError


def clips(folder, *names):
    for name in names:
        encode(folder / name, numbered(10), rate=5)
    return folder


def test_each_clip_shows_its_folders_class_from_start_to_end(tmp_path):
    names = "train/wave/day/a.mp4", "Val/Wave/a.mkv", "sit/test/b.mp4", "Background/c.mp4", "d.mp4"
    (clips(tmp_path, *names) / "folds.csv").write_text("video,label,fold\na,wave,1\n")
    labels = read_activity_labels(tmp_path)
    found = {
        video: (each.split, [(s.label.lower(), s.start, s.end) for s in each.segments])
        for video, each in labels.videos.items()
    }
    assert len(labels.classes) == 2
    assert found == {
        "train/wave/day/a": ("train", [("wave", 0, 2)]),
        "Val/Wave/a": ("val", [("wave", 0, 2)]),
        "sit/test/b": ("test", [("sit", 0, 2)]),
        "Background/c": (None, []),
    }


def test_a_table_among_the_folders_comes_first(tmp_path):
    clips(tmp_path, "door/a.mp4", "yard/b.mp4")
    (tmp_path / "labels.csv").write_text("video,label,start,end\ndoor/a,wave,0,1\n")
    assert read_activity_labels(tmp_path).classes == ("wave",)


def test_one_folder_is_no_set_of_classes(tmp_path):
    with pytest.raises(InputError, match=r"two or more classes \(found: videos\)"):
        read_activity_labels(clips(tmp_path, "videos/a.mp4"))
