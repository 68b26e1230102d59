import csv
import json

import cv2
import pytest
from label_files import box_rows, film, picture, read, segment_rows, write
from pycocotools.coco import COCO

from whenwhere import convert
from whenwhere.datasets import activity_formats, box_formats
from whenwhere.datasets.activity_formats import read_activities
from whenwhere.datasets.loading import read_box_labels
from whenwhere.errors import IncompleteError, InputError

BOXES = """video,frame,label,x,y,w,h,track
[a]/입구 é,0,'=1+1,10,5,10.5,20,0
[a]/입구 é,1,'=1+1,12,5,10.5,20,0
[a]/입구 é,1,cell phone,50,0,50,50,
[a]/입구 é,4,'=1+1,20,5,10.5,20,0
sparse,0,cell phone,1,2,3,4,
sparse,3,,,,,,
partial,1,cell phone,1,2,3,4,
partial,2,cell phone,1,2,3,4,
empty,,,,,,,
"""
SEGMENTS = """video,label,start,end,video_duration,split
ward 1,fall,1.5,3.5,9,train
ward 1,=sit down,2.5,6.5,9,train
입구,fall,0.5,1.5,4,test
quiet,,,,5,test
glimpsed,,2,3,8,val
"""


@pytest.fixture
def boxes(tmp_path):
    files = {
        "boxes.csv": BOXES,
        "split.csv": "video,split\nsparse,test\nempty,val\npartial,train\n[a]/입구 é,train",
    }
    write(tmp_path / "in", files | {"checked.csv": "video,frame\npartial,1\npartial,2\n"})
    for name in ("[a]/입구 é", "sparse", "partial", "empty"):
        film(tmp_path / f"in/videos/{name}.mp4", 6)
    return tmp_path / "in"


def coverage(labels):
    return {name: (clip.checked.tolist(), clip.split) for name, clip in labels.clips.items()}


@pytest.mark.parametrize("to", box_formats.WRITERS)
def test_boxes_and_what_was_checked_survive_every_format_and_back(boxes, tmp_path, to):
    convert(boxes, tmp_path / "there", to)
    convert(tmp_path / "there", tmp_path / "back", "csv")
    original = read_box_labels(boxes)
    assert [len(checked) for checked, _ in sorted(coverage(original).values())] == [6, 6, 2, 2]
    for folder in ("there", "back"):
        labels = read_box_labels(tmp_path / folder)
        assert box_rows(labels) == box_rows(original)
        assert coverage(labels) == coverage(original)


@pytest.mark.parametrize("to", [name for name in box_formats.WRITERS if name != "label-studio"])
def test_still_images_survive_every_format(tmp_path, to):
    files = {"images/a.png": picture(), "images/b.jpg": picture(), "labels/a.txt": "0 .15 .3 .1 .4"}
    write(tmp_path / "in", files | {"classes.txt": "hand"})
    convert(tmp_path / "in", tmp_path / "out", to)
    labels = read_box_labels(tmp_path / "out")
    assert box_rows(labels) == [("a", 0, "hand", 10, 5, 10, 20)]
    assert coverage(labels) == {"a": ([0], None), "b": ([0], None)}


def test_images_are_not_passed_off_as_label_studio_videos(tmp_path):
    write(tmp_path / "in", {"images/a.png": picture(), "labels/a.txt": "0 .15 .3 .1 .4"})
    with pytest.raises(InputError, match="use coco"):
        convert(tmp_path / "in", tmp_path / "out", "label-studio")


def test_extracted_image_is_the_frame_that_its_labels_describe(boxes, tmp_path):
    convert(boxes, tmp_path / "out", "yolo")
    pixels = cv2.imread(tmp_path / "out/images/test/sparse_frame000003.jpg")
    assert pixels.mean() == pytest.approx(12, abs=1.9)
    assert (
        tmp_path / "out/labels/test/sparse_frame000000.txt"
    ).read_text() == "1 0.025 0.08 0.03 0.08\n"


def test_pycocotools_reads_our_coco(boxes, tmp_path):
    convert(boxes, tmp_path / "out.json", "coco")
    coco = COCO(tmp_path / "out.json")
    assert (len(coco.imgs), len(coco.anns), min(coco.anns)) == (16, 7, 1)


@pytest.mark.parametrize("to", ["cvat", "label-studio", "mot"])
def test_detections_go_to_a_labelling_tool_with_their_tracks(tmp_path, to):
    video = film(tmp_path / "door.mp4", 3)
    objects = [
        {"label": "hand", "score": 0.9, "box": [1, 2, 4, 6], "track": track} for track in (7, None)
    ]
    line = {"source": str(video), "video": "door", "width": 100, "height": 50, "objects": objects}
    results = write(
        tmp_path, {"runs/a.jsonl": "\n".join(json.dumps(line | {"frame": i}) for i in range(3))}
    )
    convert(results, tmp_path / "out", to)
    clip = read_box_labels(tmp_path / "out").clips["door"]
    assert clip.objects.boxes.tolist() == [[1, 2, 4, 6]] * 6
    assert len(set(clip.objects.tracks[::2])) == 1


@pytest.mark.parametrize("to", activity_formats.WRITERS)
@pytest.mark.parametrize("as_file", [False, True])
def test_segments_and_what_was_checked_survive_every_format(tmp_path, to, as_file):
    source = write(tmp_path, {"in.csv": SEGMENTS})
    suffix = ".json" if to in ("tgm", "activitynet", "mlb-youtube") else ".csv"
    out = tmp_path / f"out{suffix * as_file}"
    if as_file and to in ("thumos14", "multithumos", "elan"):
        with pytest.raises(InputError, match="name a folder"):
            convert(source, out, to)
        assert list(tmp_path.iterdir()) == [source]
        return
    convert(source, out, to)
    original, labels = read_activities(source), read_activities(out)
    assert segment_rows(labels) == segment_rows(original)
    assert {name: (t.split, t.empty) for name, t in labels.videos.items()} == {
        name: (t.split, t.empty) for name, t in original.videos.items()
    }


@pytest.mark.parametrize(
    ("to", "name"),
    [("thumos14", "a.txt"), ("activitynet", "a.json"), ("ava", "a.csv"), ("csv", "a.csv")],
)
def test_predicted_segments_keep_their_scores(tmp_path, to, name):
    source = write(tmp_path, {"in.csv": "video,label,start,end,score\na,fall,1.5,3.5,0.25\n"})
    convert(source, tmp_path / name, to)
    assert read_activities(tmp_path / name).segments == read_activities(source).segments


def test_files_that_differ_only_in_suffix_keep_their_own_splits(boxes, tmp_path):
    convert(boxes, tmp_path / "a.json", "coco")
    convert(tmp_path / "a.json", tmp_path / "a.csv", "csv")
    assert coverage(read(tmp_path / "a.csv")) == coverage(read_box_labels(boxes))


def test_no_input_is_overwritten(boxes):
    for target in (boxes, boxes / "boxes.csv", boxes / "split.csv", boxes / "videos"):
        with pytest.raises(InputError, match=r"an input|already exists"):
            convert(boxes, target, "csv")
    assert (boxes / "boxes.csv").read_text("utf-8") == BOXES


def test_name_in_the_labels_cannot_lead_out_of_the_output(tmp_path):
    source = write(tmp_path, {"in.csv": "video,frame,label,x,y,w,h\n../../away,0,x,1,1,2,2\n"})
    convert(source, tmp_path / "a/b/out", "mot")
    assert [path.parts[-5:] for path in tmp_path.rglob("gt.txt")] == [
        ("b", "out", "away", "gt", "gt.txt")
    ]


def test_format_of_the_other_kind_or_without_a_frame_size_is_refused(tmp_path):
    source = write(tmp_path, {"in.csv": BOXES})
    for to, message in (
        ("elan", "holds boxes"),
        ("yolo", "frame size"),
        ("pdf", "choose from csv"),
    ):
        with pytest.raises(InputError, match=message):
            convert(source, tmp_path / "out", to)
    assert read(source).classes == ("=1+1", "cell phone")


def test_image_below_a_folder_called_images_keeps_its_yolo_labels(tmp_path):
    rows = "video,frame,label,x,y,w,h\nday/images/a,0,x,10,5,10,20\n"
    write(tmp_path / "in", {"boxes.csv": rows, "day/images/a.png": picture()})
    convert(tmp_path / "in", tmp_path / "out", "yolo")
    assert box_rows(read(tmp_path / "out")) == box_rows(read(tmp_path / "in"))


@pytest.mark.parametrize("to", ["boxes", "csv", "charades", "ava", "boris"])
def test_formulas_stay_text_in_every_table_and_read_back_unchanged(tmp_path, to):
    rows = "video,label,start,end,split\n@a,=1+1,1.5,3.5,val\n+b,,,,test\n"
    files = {"in.csv": rows}
    if to == "boxes":
        files = {"in.csv": "video,frame,label,x,y,w,h\n@a,0,=1+1,1,2,3,4\n@a,1,-x,1,2,3,4\n"}
        files |= {"split.csv": "video,split\n@a,val", "checked.csv": "video,frame\n@a,0"}
    source = write(tmp_path, files)
    convert(source, tmp_path / "out", "csv" if to == "boxes" else to)
    tables = [file.read_text().splitlines() for file in (tmp_path / "out").glob("*.csv")]
    starts = {cell[:2] for table in tables for row in csv.reader(table) for cell in row}
    assert "'@" in starts
    assert not [start for start in starts if start.startswith(tuple("=+-@"))]
    if to == "boxes":
        assert box_rows(read(tmp_path / "out")) == box_rows(read(source))
        assert coverage(read(tmp_path / "out")) == {"@a": ([0, 1], "val")}
    else:
        labels = read_activities(tmp_path / "out")
        assert segment_rows(labels) == [("@a", "=1+1", 1.5, 3.5)]
        assert sorted(labels.videos) == ["+b", "@a"]


def test_damaged_video_gives_the_frames_that_can_be_read(tmp_path):
    source = write(tmp_path, {"in.csv": "video,frame,label,x,y,w,h\na,0,x,1,1,2,2\n"})
    data = film(tmp_path / "a.mkv", 60).read_bytes()
    (tmp_path / "a.mkv").write_bytes(data[: -len(data) // 10])
    with pytest.raises(IncompleteError, match=r"a\.mkv"):
        convert(source, tmp_path / "out", "coco")
    assert (tmp_path / "out/images/a_frame000000.jpg").is_file()
