import pytest
from label_files import box_rows, film, picture, read, write

from whenwhere.datasets.boxes import IGNORED, SCORED
from whenwhere.errors import InputError

PLAIN = "video,frame,label,x,y,w,h\n"
YOLO = {"data.yaml": "train: images/train\nnames: [hand, no]\n", "images/train/a.png": picture()}


def cvat(boxes, task="<size>15</size>"):
    rows = "".join(
        f'<box frame="{frame}" outside="{outside}" xtl="{x}" ytl="5" xbr="{x + 10}" ybr="25"/>'
        for frame, outside, x in boxes
    )
    meta = f"<meta><task>{task}<source>door.mp4</source></task></meta>"
    return f'<annotations>{meta}<track id="3" label="hand">{rows}</track></annotations>'


def label_studio(keys, frames, rate):
    sequence = [
        {
            "frame": frame,
            "enabled": on,
            "x": x,
            "y": 10,
            "width": 10,
            "height": 40,
            "time": frame / rate,
        }
        for frame, on, x in keys
    ]
    value = {
        "sequence": sequence,
        "labels": ["hand"],
        "framesCount": frames,
        "duration": frames / rate,
    }
    done = [{"result": [{"type": "videorectangle", "value": value}]}]
    return [
        {"data": {"video": "/data/upload/1/0a1b2c3d-door.mp4"}, "annotations": done},
        {"data": {"video": "untouched.mp4"}, "annotations": []},
    ]


def voc(box, more=""):
    sides = "".join(f"<{side}>{value}</{side}>" for side, value in box.items())
    part = "<part><name>x</name><bndbox><xmin>7</xmin></bndbox></part>"
    inner = f"{more}<name>hand</name>{part}<bndbox>{sides}</bndbox>"
    return f"<annotation><object>{inner}</object></annotation>"


@pytest.mark.parametrize(
    "files",
    [
        {"boxes.csv": PLAIN + "door,0,hand,10,5,10,20\n"},
        {"door/gt/gt.txt": "1,1,11,6,10,20,1,2,1\n", "door/gt/labels.txt": "gun\nhand\n"},
        {"door.xml": cvat([(0, 0, 10), (1, 1, 10)])},
        {"tasks.json": label_studio([(1, False, 10)], 15, 25)},
        {"Annotations/door.xml": voc({"xmin": 11, "ymin": 6, "xmax": 20, "ymax": 25})},
        {
            "Annotations/VID/door/000000.xml": voc(
                {"xmax": 20, "xmin": 10, "ymax": 25, "ymin": 5}, "<trackid>0</trackid>"
            )
        },
        {
            "images/door.png": picture(),
            "labels/door.txt": "1 .15 .3 .1 .4\n",
            "classes.txt": "gun\nhand",
        },
        {"door.png": picture(), "door.txt": "0 .1 .1 .2 .3 .15 .5\n", "obj.names": "hand"},
        {
            "a.json": {
                "videos": [{"id": 4, "name": "door.mp4"}],
                "images": [{"id": 7, "file_name": "x.jpg", "video_id": 4, "frame_id": 0}],
                "categories": [{"id": 30, "name": "hand"}],
                "annotations": [{"image_id": 7, "category_id": 30, "bbox": [10, 5, 10, 20]}],
            }
        },
    ],
    ids=["plain", "mot", "cvat", "label-studio", "voc", "vid", "yolo", "polygon", "coco-vid"],
)
def test_box_on_the_first_frame_stays_there_in_every_format(tmp_path, files):
    write(tmp_path, files)
    film(tmp_path / "videos/door.mp4", 15)
    assert box_rows(read(tmp_path)) == [("door", 0, "hand", 10, 5, 10, 20)]


@pytest.mark.parametrize(
    ("rows", "checked"),
    [
        ("a,0,x,1,1,2,2\na,1,x,1,1,2,2\na,4,x,1,1,2,2\n", range(12)),
        ("a,0,x,1,1,2,2\na,5,x,1,1,2,2\na,10,x,1,1,2,2\n", [0, 5, 10]),
        ("a,0,x,1,1,2,2\na,1,x,1,1,2,2\na,2,,,,,\n", [0, 1, 2]),
        ("a,3,,,,,\n", [3]),
        ("a,,,,,,\n", range(12)),
    ],
)
def test_empty_frames_are_told_from_unlabelled_ones(tmp_path, rows, checked):
    clip = read(write(tmp_path, {"boxes.csv": PLAIN + rows})).clips["a"]
    clip.length = 12
    assert clip.checked.tolist() == list(checked)


@pytest.mark.parametrize(
    "files",
    [
        {"door.xml": cvat([(1, 0, 0), (11, 0, 50), (12, 1, 50)])},
        {"tasks.json": label_studio([(2, True, 0), (12, False, 50)], 15, 25)},
    ],
)
def test_track_is_interpolated_and_ends_where_it_is_marked_outside(tmp_path, files):
    film(tmp_path / "door.mp4", 15)
    labels = read(write(tmp_path, files))
    assert box_rows(labels) == [("door", i, "hand", 5 * (i - 1), 5, 10, 20) for i in range(1, 12)]
    assert labels.clips["door"].checked.tolist() == list(range(15))
    assert list(labels.clips) == ["door"]


def test_label_studio_frames_at_another_rate_are_mapped_through_time(tmp_path):
    film(tmp_path / "door.mp4", 60, rate=30)
    labels = read(write(tmp_path, {"a.json": label_studio([(1, True, 0), (26, True, 60)], 50, 25)}))
    assert [row[3] for row in box_rows(labels)] == [min(2 * frame, 60) for frame in range(60)]


@pytest.mark.parametrize(
    "files",
    [
        {"door.xml": cvat([(0, 0, 0)], "<size>50</size>")},
        {"door/gt/gt.txt": "1,1,1,1,5,5,1,1,1", "door/seqinfo.ini": "[Sequence]\nseqLength=50"},
    ],
)
def test_labels_made_at_another_rate_are_refused_with_both_counts(tmp_path, files):
    write(tmp_path, files)
    film(tmp_path / "door.mp4", 60, rate=30)
    with pytest.raises(InputError, match="over 50 frames, but its footage has 60"):
        read(tmp_path)


def test_cvat_task_over_part_of_a_video_leaves_the_rest_unlabelled(tmp_path):
    film(tmp_path / "door.mp4", 30)
    task = (
        "<start_frame>4</start_frame><stop_frame>10</stop_frame><frame_filter>step=2</frame_filter>"
    )
    clip = read(write(tmp_path, {"a.xml": cvat([(6, 0, 0)], task)})).clips["door"]
    assert (clip.checked.tolist(), clip.frames.tolist(), clip.stride) == (
        [4, 6, 8, 10],
        [6, 8, 10],
        2,
    )


def test_boxes_drawn_on_a_smaller_copy_are_scaled(tmp_path):
    film(tmp_path / "door.mp4", 15)
    size = "<size>15</size><original_size><width>50</width><height>25</height></original_size>"
    labels = read(write(tmp_path, {"a.xml": cvat([(14, 0, 10)], size)}))
    assert box_rows(labels) == [("door", 14, "hand", 20, 10, 20, 40)]


def test_mot_scores_pedestrians_excuses_distractors_and_drops_the_rest(tmp_path):
    rows = "".join(f"1,{kind},1,1,5,5,{int(kind == 1)},{kind},1\n" for kind in (1, 3, 6, 7))
    clip = read(write(tmp_path, {"door.gt.txt": rows})).clips["door"]
    assert [(box.track, box.label, box.role) for box in clip.boxes()] == [
        (1, "person", SCORED),
        (7, "person", IGNORED),
    ]


def test_mot_2015_position_in_the_world_is_no_class(tmp_path):
    clip = read(write(tmp_path, {"door.gt.txt": "1,1,1,1,5,5,1,7,3.5,0\n"})).clips["door"]
    assert clip.roles.tolist() == [SCORED]


def test_yolo_saved_on_windows_is_accepted_and_clipping_counted(tmp_path, caplog):
    write(
        tmp_path,
        YOLO
        | {
            "labels/train/a.txt": "\ufeff\r\n1 0.5 0.5 1.0001 0.5\r\n\r\n",
            "images/train/b.png": picture(),
        },
    )
    labels = read(tmp_path)
    assert box_rows(labels) == [("a", 0, "no", 0, 12.5, 100, 25)]
    assert labels.clips["b"].checked.tolist() == [0]
    assert "1 of the boxes clipped" in caplog.text


@pytest.mark.parametrize(
    "row", ["0 50 25 10 10", "0 nan .5 .1 .1", "2 .5 .5 .1 .1", "0 .5 .5", "0 .5 .5 -.1 .1"]
)
def test_bad_yolo_row_is_refused_by_file_and_line(tmp_path, row):
    write(tmp_path, YOLO | {"labels/train/a.txt": f"0 .5 .5 .1 .1\n{row}\n"})
    with pytest.raises(InputError, match=r"a\.txt, line 2"):
        read(tmp_path)


def test_yolo_labels_in_the_wrong_folder_are_not_taken_for_background(tmp_path):
    write(tmp_path, YOLO | {"label/train/a.txt": "0 .5 .5 .1 .1"})
    with pytest.raises(InputError, match=r"labels/NAME\.txt"):
        read(tmp_path)


def test_moved_yolo_set_is_found_and_its_script_is_not_run(tmp_path):
    data = "train: /content/hgp/images/train2017/\nval: ../val.txt\nnames: {0: hand}\n"
    data += f"download: touch {tmp_path}/ran"
    files = {"data.yaml": data, "val.txt": "./images/val2017/1.png\n"}
    for split in ("train2017", "val2017"):
        files |= {f"images/{split}/1.png": picture(), f"labels/{split}/1.txt": "0 .5 .5 .1 .1"}
    write(tmp_path, files)
    assert [clip.split for clip in read(tmp_path).clips.values()] == ["train", "val"]
    assert not (tmp_path / "ran").exists()


def test_two_coco_exports_match_their_classes_by_name(tmp_path):
    for split, names in (("train", ["hand", "gun"]), ("val", ["gun", "hand"])):
        document = {
            "images": [{"id": 1, "file_name": "1.png"}],
            "categories": [{"id": key, "name": name} for key, name in enumerate(names)],
            "annotations": [{"image_id": 1, "category_id": 0, "bbox": [1, 2, 3, 4]}],
        }
        write(
            tmp_path,
            {f"annotations/instances_{split}2017.json": document, f"{split}2017/1.png": picture()},
        )
    clips = read(tmp_path).clips.values()
    assert [(c.split, c.images[0].parent.name, *c.objects.labels) for c in clips] == [
        ("train", "train2017", "hand"),
        ("val", "val2017", "gun"),
    ]


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"boxes.csv": PLAIN + "a,0,x,.1,.1,.2,.2\n"}, "line 2: w .* is not in pixels"),
        ({"boxes.csv": PLAIN + "a,0,x,1,1,-2,2\n"}, "line 2: .* negative size"),
        ({"boxes.csv": PLAIN + "a,0,,1,1,2,2\n"}, "line 2: label is empty"),
        (
            {"boxes.csv": PLAIN + "a,,,,,,\n", "split.csv": "video,split\na,train\na,test"},
            "line 3: .* two splits",
        ),
        ({"a.gt.txt": "0,1,1,1,5,5,1,1,1\n"}, 'line 1: frame "0" is before the first, which is 1'),
        (
            {"a.json": [{"data": {}, "annotations": [{"result": [{"value": {"x": 1}}]}]}]},
            "COCO or YOLO",
        ),
        ({"boxes.csv": PLAIN + "a,0,x\0,1,1,2,2\n"}, "control character"),
        ({"notes.txt": "nothing"}, "no box labels in a known format"),
    ],
)
def test_bad_labels_are_refused_with_their_cause(tmp_path, files, message):
    write(tmp_path, files)
    with pytest.raises(InputError, match=message):
        read(tmp_path)


def tasks(*links):
    return [label_studio([(1, False, 10)], 15, 25)[0] | {"data": {"video": x}} for x in links]


ONE_BOX = cvat([(0, 0, 10), (1, 1, 10)])
AS_IMAGES = ONE_BOX.partition("<track")[0] + (
    '<image id="0" name="frame_000002"><box label="hand" xtl="1" ytl="1" xbr="9" ybr="9"/></image>'
    "</annotations>"
)


@pytest.mark.parametrize(
    ("files", "videos"),
    [
        ({"annotations.xml": ONE_BOX.replace("<source>door.mp4</source>", "")}, ["door"]),
        ({"annotations.xml": AS_IMAGES}, ["door"]),
        ({"gt/gt.txt": "1,1,11,6,10,20,1,1,1\n"}, ["door"]),
        ({"a/annotations.xml": ONE_BOX, "b/annotations.xml": ONE_BOX}, ["a/door", "b/door"]),
        ({"t.json": tasks("/data/local-files/?d=home/me/door.mp4")}, ["videos/door"]),
        ({"t.json": tasks("s3://x/a/door.mp4", "s3://x/b/door.mp4")}, ["a/door", "b/door"]),
    ],
)
def test_a_labelling_tools_export_finds_the_videos_put_beside_it(tmp_path, files, videos):
    write(tmp_path, files)
    paths = [film(tmp_path / f"{video}.mp4", 15) for video in videos]
    clips = read(tmp_path).clips
    assert [(c.video, len(c.frames)) for c in clips.values()] == [(path, 1) for path in paths]
    assert list(clips) == [video.removeprefix("videos/") for video in videos]


@pytest.mark.parametrize(
    "files", [{"a.xml": ONE_BOX, "a (1).xml": ONE_BOX}, {"t.json": tasks("door.mp4", "door.mp4")}]
)
def test_a_video_that_is_labelled_twice_is_refused(tmp_path, files):
    write(tmp_path, files)
    film(tmp_path / "door.mp4", 15)
    with pytest.raises(InputError, match='"door" is labelled twice'):
        read(tmp_path)


def test_label_studios_other_exports_read_as_its_json_does(tmp_path):
    [task, _] = label_studio([(2, True, 0), (12, False, 50)], 15, 25)
    [region] = task["annotations"][0]["result"]
    region |= {"id": "r", "from_name": "bbox"}
    newest = task["data"] | {"id": 1, "bbox": [region["value"]], "annotation_id": 9}
    untouched = {"video": "hall.mp4", "id": 2, "annotation_id": None}
    files = {
        "all.json": [task],
        "one.json": task,
        "min.json": [newest, newest | {"bbox": [], "annotation_id": 4}, untouched],
        "twice.json": [task | {"annotations": [{"result": [region, region]}]}],
    }
    write(tmp_path, files)
    film(tmp_path / "door.mp4", 15)
    for labels in map(read, map(tmp_path.joinpath, files)):
        assert list(labels.clips) == ["door"]
        assert box_rows(labels) == [
            ("door", i, "hand", 5 * (i - 1), 5, 10, 20) for i in range(1, 12)
        ]


@pytest.mark.parametrize(
    ("labels", "images"), [("labels", "images"), ("Annotations", "JPEGImages")]
)
def test_voc_in_a_folder_for_each_split_finds_that_splits_images(tmp_path, labels, images):
    text = voc({"xmin": 11, "ymin": 6, "xmax": 20, "ymax": 25})
    for split in ("train", "val"):
        write(tmp_path / split, {f"{labels}/a.xml": text, f"{images}/a.png": picture()})
    assert [(clip.split, clip.images) for clip in read(tmp_path).clips.values()] == [
        (split, {0: tmp_path / split / images / "a.png"}) for split in ("train", "val")
    ]
