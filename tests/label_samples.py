"""A small valid set of files for every reader, with most of its optional parts in use."""

import io
import json
from zipfile import ZipFile

import numpy as np

from whenwhere.datasets.activity_formats import read_activities
from whenwhere.datasets.box_draft import BoxDraft
from whenwhere.datasets.box_formats import plain, read_indexed
from whenwhere.datasets.boxes import BoxLabels
from whenwhere.datasets.documents import reading
from whenwhere.datasets.media import MediaIndex
from whenwhere.datasets.step_scores import read_steps
from whenwhere.records import VideoInfo

VIDEO = VideoInfo(100, 50, 15, 25, 0.6)
CORNERS = 'xtl="10.5" ytl="5" xbr="20" ybr="25" occluded="0" rotation="0"'
OBJECT = """<annotation><filename>a.png</filename><size><width>100</width><height>50</height></size>
<object>{}<name>hand</name><difficult>0</difficult>
<bndbox><xmin>11</xmin><ymin>6</ymin><xmax>20.5</xmax><ymax>25</ymax></bndbox></object></annotation>"""
KEY = {"x": 10.5, "y": 10, "width": 10, "height": 40, "rotation": 0}
TRACK = {"labels": ["hand"], "framesCount": 15, "duration": 0.6} | {
    "sequence": [KEY | {"frame": i, "time": i / 25, "enabled": i == 1} for i in (1, 3)]
}
RANGES = {"timelinelabels": ["fall"], "ranges": [{"start": 37, "end": 84}]}
FALL = [{"label": "fall", "segment": [1.5, 3.5]}]
LINE = {"source": "door.mp4", "video": "door", "width": 100, "height": 50} | {
    "objects": [{"label": "hand", "score": 0.9, "box": [1, 2, 4.5, 6], "track": 7}]
}
ARRAYS = {"times": [0.5, 1.5], "labels": ["fall"], "scores": [[0.25], [0.75]]}
CLASSES = "1 fall\n12 sit down\n"
YOLO_ROWS = "1 0.15 0.3 0.1 0.4\n0 0.1 0.1 0.2 0.3 0.15 0.5\n"


def task(value):
    region = {"id": "r", "value": value, "original_width": 100, "original_height": 50}
    done = [{"result": [region], "was_cancelled": False}]
    return {"data": {"video": "/data/local-files/?d=door.mp4", "fps": 25}, "annotations": done}


def saved(save, *array, **arrays):
    save(file := io.BytesIO(), *array, **arrays)
    return file.getvalue()


BOXES = {
    "boxes": {
        "boxes.csv": "video,frame,label,x,y,w,h,score,track\ndoor,0,hand,10.5,5,10,20,0.5,1\n"
        "door,1,café,1200.25,5,10,20,1,\ndoor,3,,,,,,,\nhall,,,,,,,,\n",
        "split.csv": "video,split\ndoor,train\nhall,test\n",
        "checked.csv": "video,frame\ndoor,7\nhall,2\nhall,4\n",
    },
    "timed-boxes": {
        "r.csv": "video,frame,label,x,y,w,h,time,score,track\n"
        "door,0,hand,10.5,5,10,20,0,0.5,1\ndoor,1,,,,,,0.04,,\ndoor,2,gun,1,2,3,4,0.08,0.25,\n"
    },
    "box-lines": {
        "r.jsonl": "".join(json.dumps(LINE | {"frame": i, "time": i / 25}) + "\n" for i in (0, 1))
    },
    "coco-results": {
        "r.json": [
            {"image_id": 7, "category_id": 30, "bbox": [1, 2, 3.5, 4], "score": 0.5},
            {"video": "a", "frame": 2, "label": "x", "track": 1, "bbox": [1, 2, 3, 4], "score": 1},
        ]
    },
    "coco": {
        "a.json": {
            "videos": [{"id": 4, "name": "door.mp4", "fps": 25}],
            "images": [
                {"id": 8, "file_name": "a.png"},
                {"id": 7, "file_name": "x.jpg", "video_id": 4, "frame_id": 0}
                | {"width": 100, "height": 50},
            ],
            "categories": [{"id": 30, "name": "hand"}],
            "annotations": [
                {"image_id": 7, "category_id": 30, "bbox": [10, 5, 10.5, 20]}
                | {"iscrowd": 0, "instance_id": 1, "score": 1}
            ],
        }
    },
    "yolo": {
        "data.yaml": "path: .\ntrain: images\nval: [val.txt]\nnames:\n  0: gun\n  1: hand\n",
        "val.txt": "./images/a.png\n",
        "labels/a.txt": YOLO_ROWS,
    },
    "darknet": {"labels/a.txt": YOLO_ROWS, "classes.txt": "gun\nhand\n"},
    "voc": {"Annotations/a.xml": OBJECT.format(""), "ImageSets/Main/val.txt": "a\n"},
    "imagenet-vid": {"Annotations/door/000002.xml": OBJECT.format("<trackid>0</trackid>")},
    "mot": {
        "door/gt/gt.txt": "1,1,11.5,6,10,20,1,1,1\n2,1,12,6,10,20,0,2,0.5\n3,2,1,6,10,20,1,1,1\n",
        "door/seqinfo.ini": "[Sequence]\nname=door\nimDir=img1\nframeRate=25\nseqLength=15\n"
        "imWidth=100\nimHeight=50\n",
        "door/gt/labels.txt": "gun\nhand\n",
        "hall.gt.txt": "1,1,11.5,6,10,20,1,1,1\n2,1,12,6,10,20,0,7,0.5\n3,2,1,6,10,20,0,3,1\n",
    },
    "cvat": {
        "a.xml": f"""<annotations><meta><task><name>t</name><size>15</size><subset>val</subset>
<start_frame>0</start_frame><stop_frame>14</stop_frame><frame_filter>step=1</frame_filter>
<labels><label><name>hand</name></label></labels><source>door.mp4</source>
<original_size><width>100</width><height>50</height></original_size></task></meta>
<track id="3" label="hand"><box frame="1" outside="0" {CORNERS}/>
<box frame="4" outside="1" {CORNERS}/></track></annotations>"""
    },
    "cvat-images": {
        "a.xml": f"""<annotations><meta><task><source>door.mp4</source></task></meta>
<image id="0" name="frame_000002" width="100" height="50" subset="val">
<box label="hand" {CORNERS}/></image><image id="1" name="a.png"/></annotations>"""
    },
    "label-studio": {"t.json": [task(TRACK)]},
    "label-studio-min": {
        "t.json": [{"video": "door.mp4", "id": 1, "bbox": [TRACK], "annotation_id": 5}]
    },
}
ACTIVITIES = {
    "segments": {
        "s.csv": "video,label,start,end,score,split,video_duration,ambiguous\n"
        "a,fall,1.5,3.5,0.5,val,1900,\na,café,1200.25,1300,1,val,1900,\na,,7,,,val,1900,1\n"
        "b,,,,,,,\nc,,0,60,,,,\n"
    },
    "charades": {
        "c.csv": 'id,script,actions,length\na,"Sits, falls.",c001 1.5 3.5;c012 2 12,9.1\nb,,,3\n',
        "c.csv.classes.txt": CLASSES,
    },
    "boris": {
        "b.csv": "Observation id,Source,Media duration (s),Time offset (s),Subject,Behavior,"
        "Behavior type,Start (s),Stop (s),Media file name\n"
        "o,player #1:a.mp4;b.mp4,10.5;20,0,s,run,STATE,8.5,13,a.mp4\n"
        "p,player #1:c.mp4,30.5,0,s,bark,POINT,15,NA,/x/c.mp4\n"
    },
    "boris-tabular": {
        "b.tsv": "Time\tMedia file path\tSubject\tBehavior\tStatus\n1.5\ta.mp4\ts\tfall\tSTART\n"
        "2\ta.mp4\ts\tbark\tPOINT\n3.5\ta.mp4\ts\tfall\tSTOP\n"
    },
    "activitynet": {
        "n.json": {
            "database": {"a": {"annotations": FALL, "duration": 9, "subset": "testing"}},
            "results": {"b": [FALL[0] | {"score": 0.5}]},
        }
    },
    "mlb-youtube": {
        "m.json": {
            "a": {"start": 700, "end": 709, "annotations": FALL},
            "b": {"ytid": "x", "interval": [1, 2], "labels": ["hit"]},
        }
    },
    "tgm": {
        "t.json": {"a": {"subset": "training", "duration": 9, "actions": [[1, 1.5, 3.5]]}},
        "class_list.txt": CLASSES,
    },
    "segment-lines": {
        "s.jsonl": '{"video": "a", "label": "fall", "start": 1.5, "end": 3.5, "score": 0.5}\n'
    },
    "label-studio-timeline": {"t.json": task(RANGES)},
    "elan": {
        "x.eaf": """<ANNOTATION_DOCUMENT><HEADER>
<MEDIA_DESCRIPTOR MEDIA_URL="file:///C:/x/a.mp4" TIME_ORIGIN="500"/></HEADER><TIME_ORDER>
<TIME_SLOT TIME_SLOT_ID="s1" TIME_VALUE="1500"/><TIME_SLOT TIME_SLOT_ID="s2"/>
<TIME_SLOT TIME_SLOT_ID="s3" TIME_VALUE="3500"/></TIME_ORDER><TIER TIER_ID="fall"><ANNOTATION>
<ALIGNABLE_ANNOTATION ANNOTATION_ID="a1" TIME_SLOT_REF1="s1" TIME_SLOT_REF2="s2"/></ANNOTATION>
<ANNOTATION><REF_ANNOTATION ANNOTATION_ID="a2" ANNOTATION_REF="a1">
<ANNOTATION_VALUE>slip</ANNOTATION_VALUE></REF_ANNOTATION></ANNOTATION></TIER>
</ANNOTATION_DOCUMENT>"""
    },
    "ava": {
        "v.csv": "a,0902,0.1,0,0.5,1,12,0\na,0903,0.6,0,1,1,12,1\na,0904\nb,0902,0,0,1,1,1,0\n",
        "v.csv.classes.txt": CLASSES,
    },
    "thumos": {
        "fall_test.txt": "a 1.5 3.5\nvideo_test_01 2 4.25\n",
        "Ambiguous_test.txt": "a 5 6\n",
        "detclasslist.txt": CLASSES,
    },
    "thumos-results": {"d.txt": "a 1.5 3.5 1 0.5\nb 2 4 12 0.25\n", "d.txt.classes.txt": CLASSES},
}
STEPS = {
    "npz": {"a.npz": saved(np.savez_compressed, **ARRAYS)},
    # The archive's checksums hide its members from a fuzzer, so these are packed just before use.
    "npz-members": {f"{name}.npy": saved(np.save, array) for name, array in ARRAYS.items()},
    "charades-scores": {"s.txt": "".join(f"a {i} 0.1 0.2 0.3 0.4 0.5 1e-3\n" for i in (1, 25))},
}
SAMPLES = BOXES | ACTIVITIES | STEPS


def write_sample(name, folder):
    """The footage is empty files, which `read_sample` never opens."""
    for file, content in (SAMPLES[name] | {"door.mp4": "", "images/a.png": ""}).items():
        (folder / file).parent.mkdir(parents=True, exist_ok=True)
        content = content if isinstance(content, str | bytes) else json.dumps(content)
        (folder / file).write_bytes(content.encode() if isinstance(content, str) else content)
    return folder


def read_sample(name, folder):
    """Read as the commands do, as if all footage were 15 frames of 100x50."""
    first = folder / next(iter(SAMPLES[name]))
    footage = MediaIndex(folder)
    footage.probe, footage.times = lambda _: VIDEO, lambda _: np.arange(15) / 25
    if name == "npz-members":
        with ZipFile(first := folder / "a.npz", "w") as archive:
            for file in SAMPLES[name]:
                archive.write(folder / file, file)
    if name in STEPS:
        return read_steps(first, {"a": 9})
    if name in ACTIVITIES:
        return read_activities(folder if name == "thumos" else first)
    if name == "timed-boxes":
        with reading():
            plain.read(first, draft := BoxDraft(footage), timed=True)
        return draft.finish()
    truth = BoxLabels((), {}, (), {7: ("door", 0)}, {30: "hand"})
    return read_indexed(footage, truth if name == "coco-results" else None)
