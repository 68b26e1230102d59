import numpy as np
import pytest
from label_files import segment_rows, write

from whenwhere.datasets.activity_formats import read_activities
from whenwhere.errors import InputError

FALL = [{"label": "fall", "segment": [1.5, 3.5]}]
EAF = """<ANNOTATION_DOCUMENT><HEADER><MEDIA_DESCRIPTOR MEDIA_URL="file:///C:/x/a.mp4"/></HEADER>
<TIME_ORDER><TIME_SLOT TIME_SLOT_ID="s1" TIME_VALUE="1500"/><TIME_SLOT TIME_SLOT_ID="s2"/>
<TIME_SLOT TIME_SLOT_ID="s3" TIME_VALUE="3500"/></TIME_ORDER>
<TIER TIER_ID="fall"><ANNOTATION><ALIGNABLE_ANNOTATION ANNOTATION_ID="a1" TIME_SLOT_REF1="s1"
TIME_SLOT_REF2="{}"><ANNOTATION_VALUE/></ALIGNABLE_ANNOTATION></ANNOTATION></TIER>{}
</ANNOTATION_DOCUMENT>"""
REFERENCE = """<TIER TIER_ID="t"><ANNOTATION><REF_ANNOTATION ANNOTATION_ID="{}" ANNOTATION_REF="{}">
<ANNOTATION_VALUE>{}</ANNOTATION_VALUE></REF_ANNOTATION></ANNOTATION></TIER>"""
TIMELINE = {"timelinelabels": ["fall"], "ranges": [{"start": 37, "end": 84}]}
AGGREGATED = "Observation id,Subject,Behavior,Behavior type,Start (s),Stop (s)\n"
TABULAR = "Observation id\tx\n\nTime\tMedia file path\tSubject\tBehavior\tStatus\n"


@pytest.mark.parametrize(
    ("files", "label"),
    [
        ({"c.csv": 'id,script,actions,length\na,"Sits, falls.",c092 1.50 3.50,9.1\n'}, "c092"),
        ({"fall_test.txt": "a  1.5 3.5\n", "Ambiguous_test.txt": "a 5 6\n"}, "fall"),
        ({"annotations/fall.txt": "a 1.5 3.5\n", "class_list.txt": "1 fall\n"}, "fall"),
        ({"t.json": {"a": {"subset": "training", "duration": 9, "actions": [[0, 1.5, 3.5]]}}}, "0"),
        (
            {"n.json": {"database": {"a": {"annotations": FALL}, "b": {"subset": "testing"}}}},
            "fall",
        ),
        ({"m.json": {"a": {"url": "", "start": 700, "end": 709, "annotations": FALL}}}, "fall"),
        (
            {"v.csv": "a,0002,0.1,0,0.5,1,12,0\na,0002,0.6,0,1,1,12,1\na,0003,0,0,1,1,12,0\n"},
            "12",
        ),
        ({"x.eaf": EAF.format("s3", "")}, "fall"),
        (
            {"b.csv": f"Media file name,{AGGREGATED}/x/a.mp4,o,s,fall,STATE,1.5,3.5"},
            "fall",
        ),
        ({"b.tsv": TABULAR + "1.5\ta.mp4\ts\tfall\tSTART\n3.5\ta.mp4\ts\tfall\tSTOP\n"}, "fall"),
        (
            {
                "l.json": [
                    {"data": {"video": "a.mp4"}, "annotations": [{"result": [{"value": TIMELINE}]}]}
                ]
            },
            "fall",
        ),
    ],
)
def test_one_segment_reads_alike_in_every_format(tmp_path, files, label):
    write(tmp_path, files)
    labels = read_activities(tmp_path)
    assert segment_rows(labels) == [("a", label, 1.5, 3.5)]
    assert (labels.classes, list(labels.videos)) == ((label,), ["a"])


def test_untidy_official_file_loads_with_its_repairs_counted(tmp_path, caplog):
    path = write(
        tmp_path, {"c.csv": "id,actions,length\na,c001 2 12;c002 5 4;c001 0 1,10.5\nb,,3\n"}
    )
    labels = read_activities(path)
    assert segment_rows(labels) == [("a", "c001", 0, 1), ("a", "c001", 2, 10.5)]
    assert labels.videos["b"].segments == []
    assert "1 of the segments clipped" in caplog.text
    assert "1 of the segments dropped" in caplog.text
    assert len(read_activities(path, repair=False).segments) == 3


def test_empty_spans_and_videos_are_told_from_unlabelled_ones(tmp_path):
    rows = "video,label,start,end\na,fall,1,3\na,sit,2,4\nb,,,\nc,,1,3\n"
    videos, times = read_activities(write(tmp_path, {"a.csv": rows})).videos, np.arange(5.0)
    assert videos["a"].targets(times, ["sit", "fall"]).T.tolist() == [
        [0, 0, 1, 1, 0],
        [0, 1, 1, 0, 0],
    ]
    assert [videos[name].known(times).tolist() for name in "abc"] == [
        [1] * 5,
        [1] * 5,
        [0, 1, 1, 0, 0],
    ]


def test_ava_knows_nothing_outside_its_key_frames(tmp_path):
    path = write(tmp_path, {"ava.csv": "a,0902,0,0,1,1,12,0\na,0903\n"})
    known = read_activities(path).videos["a"].known(np.arange(901.0, 905))
    assert known.tolist() == [False, True, True, False]


def test_elan_follows_references_and_fills_in_missing_times(tmp_path):
    tiers = REFERENCE.format("a2", "a1", "slip") + REFERENCE.format("a3", "a2", "wet")
    labels = read_activities(write(tmp_path, {"x.eaf": EAF.format("s2", tiers)}))
    assert segment_rows(labels) == [("a", label, 1.5, 2.5) for label in ("fall", "slip", "wet")]


def test_boris_event_is_cut_where_one_media_file_follows_another(tmp_path):
    header = f"Source,Media duration (s),{AGGREGATED}"
    rows = [
        f"player #1:a.mp4;b.mp4,10;20,o,s,{row}\n" for row in ("run,STATE,8,13", "bark,POINT,15,NA")
    ]
    labels = read_activities(write(tmp_path, {"b.csv": header + "".join(rows)}))
    assert segment_rows(labels) == [("a", "run", 8, 10), ("b", "bark", 5, 5), ("b", "run", 0, 3)]


@pytest.mark.parametrize(
    ("files", "message"),
    [
        (
            {"b.tsv": TABULAR + "1.5\ta.mp4\ts\tfall\tSTART\n"},
            'line 4: "fall" starts, but never stops',
        ),
        (
            {"x.eaf": EAF.format("s3", REFERENCE.format("a2", "a2", "x"))},
            "a2: leads to no time slots",
        ),
        ({"c.csv": "id,actions,length\na,c001 2,9\n"}, 'line 2: the action "c001 2"'),
        ({"t.json": {"a": {"actions": [[1, "soon", 2]]}}}, r"a\.actions\[0\]\[1\].*soon"),
    ],
)
def test_bad_labels_are_refused_with_their_place(tmp_path, files, message):
    with pytest.raises(InputError, match=message):
        read_activities(write(tmp_path, files))
