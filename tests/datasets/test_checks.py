"""Labels are held to their footage, and none is dropped or moved without a message."""

import struct

import pytest
from label_files import box_rows, film, picture, read, segment_rows, write

import whenwhere
from whenwhere.datasets.activity_formats import read_activities
from whenwhere.datasets.box_formats import read_boxes
from whenwhere.datasets.class_folders import read_activity_labels
from whenwhere.errors import InputError

BOXES = "video,frame,label,x,y,w,h\n"
SEGMENTS = "video,label,start,end,score\n"
ROW = "0 .15 .3 .1 .4\n"
BOX = '<box label="hand" xtl="{}" ytl="5" xbr="20" ybr="25"/>'


def coco(size=(100, 50), **fields):
    return {
        "images": [{"id": 1, "file_name": "a.jpg", "width": size[0], "height": size[1]}],
        "categories": [{"id": 1, "name": "hand"}],
        "annotations": [{"image_id": 1, "category_id": 1, "bbox": [20, 10, 20, 40]} | fields],
    }


def voc(size=(100, 50), more=""):
    box = "<bndbox><xmin>21</xmin><ymin>11</ymin><xmax>40</xmax><ymax>50</ymax></bndbox>"
    stated = "<size><width>{}</width><height>{}</height></size>".format(*size)
    return f"<annotation>{stated}<object><name>hand</name>{box}{more}</object></annotation>"


def timeline(start, end):
    value = {"timelinelabels": ["fall"], "ranges": [{"start": start, "end": end}]}
    return [{"data": {"video": "a.mp4"}, "annotations": [{"result": [{"value": value}]}]}]


@pytest.mark.parametrize("files", [{"a.json": coco((200, 100))}, {"a.xml": voc((200, 100))}])
def test_boxes_drawn_on_a_larger_image_are_scaled(tmp_path, files, caplog):
    labels = read(write(tmp_path, files | {"a.jpg": picture()}))
    assert box_rows(labels) == [("a", 0, "hand", 10, 5, 10, 20)]
    assert "200x100, but is shown at 100x50" in caplog.text


@pytest.mark.parametrize("size", [(100, 50), (200, 100)])
def test_boxes_on_a_photo_that_is_shown_turned_are_refused(tmp_path, size):
    path, photo = write(tmp_path, {"a.json": coco(size), "a.jpg": picture()}), tmp_path / "a.jpg"
    exif = b"Exif\0\0MM\0*" + struct.pack(">IHHHIHHI", 8, 1, 0x112, 3, 1, 6, 0, 0)
    marker = b"\xff\xd8\xff\xe1" + struct.pack(">H", len(exif) + 2)
    photo.write_bytes(marker + exif + photo.read_bytes()[2:])
    with pytest.raises(InputError, match="shown at 50x100; label it the way up"):
        read(path)


def test_boxes_outside_the_picture_are_refused_if_most_are(tmp_path, caplog):
    rows = BOXES + "a,0,x,1,1,9,9\na,0,x,300,1,9,9\n"
    write(tmp_path, {"some.csv": rows, "most.csv": rows + "a,0,x,1,70,9,9\n", "a.jpg": picture()})
    whenwhere.convert(tmp_path / "some.csv", tmp_path / "some", "yolo")
    assert "1 of 2 boxes lie outside" in caplog.text
    assert "with no area: 1" in caplog.text
    with pytest.raises(InputError, match="2 of 3 boxes lie outside"):
        whenwhere.convert(tmp_path / "most.csv", tmp_path / "most", "yolo")


def test_yolo_files_match_however_they_are_spelled_and_strays_are_named(tmp_path, caplog):
    images = {f"images/{name}.jpg": picture() for name in ("IMG_2", "my pic", "d", "e", "f")}
    names = ("img_2.txt", "my%20pic.txt", "d.TXT", "e.jpg.txt", "gone.txt", "more/lost.txt")
    write(tmp_path, images | {f"labels/{name}": ROW for name in names} | {"classes.txt": "hand"})
    assert [row[0] for row in box_rows(read(tmp_path))] == ["IMG_2", "d", "e", "my pic"]
    assert "no image: gone.txt, lost.txt" in caplog.text


def test_yolo_sixth_number_is_a_track_if_it_is_whole(tmp_path):
    write(tmp_path, {"images/a.jpg": picture(), "labels/a.txt": f"{ROW[:-1]} 0\n{ROW[:-1]} 0.5"})
    assert [(b.score, b.track) for b in read(tmp_path).clips["a"].boxes()] == [(1, 0), (0.5, -1)]


ATTRIBUTES = (
    "<attributes><attribute><name>rotation</name><value>90.0</value></attribute>"
    "<attribute><name>track_id</name><value>7</value></attribute></attributes>"
)


@pytest.mark.parametrize(
    "files",
    [
        {"a.json": coco(attributes={"rotation": 90, "track_id": 7, "occluded": False})},
        {"a.xml": voc(more=ATTRIBUTES)},
    ],
)
def test_cvats_other_exports_keep_rotation_and_tracks(tmp_path, files):
    labels = read(write(tmp_path, files))
    assert box_rows(labels) == [("a", 0, "hand", 10, 20, 40, 20)]
    assert labels.clips["a"].objects.tracks.tolist() == [7]


def test_cvats_coco_export_of_a_video_is_that_videos_frames(tmp_path):
    document = coco()
    document["images"][0]["file_name"] = "frame_000003.PNG"
    write(tmp_path, {"annotations/instances_default.json": document})
    film(tmp_path / "door.mp4", 5)
    assert box_rows(read(tmp_path)) == [("door", 3, "hand", 20, 10, 20, 40)]


@pytest.mark.parametrize("with_images", [True, False])
@pytest.mark.parametrize("kind", ["cvat", "coco"])
def test_one_file_name_in_several_subsets_is_kept_apart(tmp_path, kind, with_images):
    subsets = dict(enumerate(["Train", "Validation", "night_shift"]))
    if kind == "cvat":
        image = '<image name="a.jpg" subset="{}">' + BOX + "</image>"
        images = "".join(image.format(subset, x) for x, subset in subsets.items())
        write(tmp_path, {"annotations.xml": f"<annotations>{images}</annotations>"})
    else:
        for x, subset in subsets.items():
            write(tmp_path, {f"annotations/instances_{subset}.json": coco(bbox=[x, 1, 2, 2])})
    if with_images:
        write(tmp_path, {f"images/{subset}/a.jpg": picture() for subset in subsets.values()})
    clips = read(tmp_path).clips.values()
    assert [(box.x, clip.split) for clip in clips for box in clip.boxes()] == [
        (0, "train"),
        (1, "val"),
        (2, None),
    ]
    assert len(clips) == 3
    if with_images:
        assert [clip.images[0].parent.name for clip in clips] == list(subsets.values())


def test_cvat_shapes_that_are_no_boxes_are_counted(tmp_path, caplog):
    track = '<track id="0" label="body"><skeleton frame="0"/><skeleton frame="1"/></track>'
    read(write(tmp_path, {"a.xml": f"<annotations>{track * 2}</annotations>"}))
    assert "only boxes are read: 2 skeleton" in caplog.text


@pytest.mark.parametrize(("rate", "end"), [(30, 2), (25, 2.4), (10, 2.5)])
def test_timeline_counts_frames_at_its_videos_rate_if_they_fit(tmp_path, rate, end):
    film(tmp_path / "footage/a.mp4", 3 * rate, rate)
    path = write(tmp_path, {"a.json": timeline(0, 60)})
    labels = read_activity_labels(path, sources=[tmp_path / "footage"])
    assert segment_rows(labels) == [("a", "fall", 0, end)]


def test_timelines_rate_can_be_given(tmp_path):
    path = write(tmp_path, {"a.json": timeline(51, 100)})
    out = whenwhere.convert(path, tmp_path / "b.csv", "csv", frame_rate=50)
    assert segment_rows(read_activities(out)) == [("a", "fall", 1, 2)]


@pytest.mark.parametrize("offset", [20, -5, 5400, 1700000000.1])
def test_boris_times_are_in_the_video_whatever_the_offset(tmp_path, offset):
    start, stop = offset + 10, offset + 15
    header = "Source,Time offset (s),Media duration (s),Subject,Behavior,Start (s),Stop (s)\n"
    old = f"Time offset (s)\t{offset}\n\nTime\tMedia file path\tSubject\tBehavior\tStatus\n"
    files = {
        "new.csv": header + f"player #1:a.mp4,{offset},60,s,feed,{start},{stop}\n",
        "old.tsv": old + f"{start}\ta.mp4\ts\tfeed\tSTART\n{stop}\ta.mp4\ts\tfeed\tSTOP\n",
    }
    write(tmp_path, files)
    for name in files:
        assert segment_rows(read_activities(tmp_path / name)) == [("a", "feed", 10, 15)]


@pytest.mark.parametrize(
    ("row", "message"),
    [("6900,12000,1", "lasts 2.0 s"), ("0,50,1", "lasts 2.0 s"), ("0,1,95", "score of 95")],
)
def test_report_refuses_times_and_scores_in_other_units(tmp_path, row, message):
    film(tmp_path / "a.mp4", 50)
    path = write(tmp_path, {"a.csv": SEGMENTS + f"a,fall,{row}\n"})
    with pytest.raises(InputError, match=message):
        whenwhere.write_report(path, tmp_path / "a.html")
    assert not (tmp_path / "a.html").exists()


def test_truth_past_its_videos_end_is_refused_but_a_rounded_end_is_not(tmp_path):
    film(tmp_path / "videos/a.mp4", 40)
    near = write(tmp_path, {"near.csv": SEGMENTS + "a,fall,1,2,1\n"})
    far = write(tmp_path, {"far.csv": SEGMENTS + "a,fall,25,40,1\n"})
    assert whenwhere.evaluate_activities(near, predictions=near).frame_map == 1
    with pytest.raises(InputError, match="25 to 40 s"):
        whenwhere.evaluate_activities(far, predictions=near)
    with pytest.raises(InputError, match="25 to 40 s"):
        whenwhere.convert(far, tmp_path / "a.eaf", "elan")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (SEGMENTS + "a,,1,2,0.5\n", "label is empty"),
        ("Time offset (s),Behavior,Start (s),Stop (s)\n5,x,6,7\n,x,8,9\n", "line 3: Time offset"),
    ],
)
def test_an_empty_cell_that_would_drop_or_move_a_segment_is_refused(tmp_path, text, message):
    with pytest.raises(InputError, match=message):
        read_activities(write(tmp_path, {"a.csv": text}))


def test_mot_rows_as_numpy_saves_them_are_read(tmp_path):
    row = ",".join(f"{value:.18e}" for value in (12, 1, 11, 6, 10, 20, 0.5))
    assert box_rows(read(write(tmp_path, {"a.txt": row}))) == [("a", 11, "person", 10, 5, 10, 20)]


def test_segments_that_a_format_moves_are_counted(tmp_path, caplog):
    path = write(tmp_path, {"a.csv": SEGMENTS + "a,fall,1.2,1.8,1\na,sit,2.5,4.5,1\n"})
    whenwhere.convert(path, tmp_path / "b.csv", "ava")
    assert "cannot hold them: 1" in caplog.text


def test_a_checked_frame_of_a_mistyped_video_is_named(tmp_path, caplog):
    (tmp_path / "boxes.csv").write_text("video,frame,label,x,y,w,h\nhall,0,hand,1,2,3,4\n")
    (tmp_path / "checked.csv").write_text("video,frame\nhall,2\nhal,4\n")
    read_boxes(tmp_path)
    assert "names videos with no labels: hal" in caplog.text
