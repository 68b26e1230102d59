import json

import pytest
from label_files import write

pytestmark = pytest.mark.slow

BOXES = "video,frame,label,x,y,w,h\na,0,hand,1,1,4,4\n"
SEGMENTS = "video,label,start,end\na,fall,1,4\n"


def test_json_holds_the_promised_keys(command, tmp_path):
    write(tmp_path, {"b.csv": BOXES, "s.csv": SEGMENTS})
    boxes, segments = (
        json.loads(
            command(
                "eval", kind, "--truth", file, "--predictions", file, "--json", cwd=tmp_path
            ).stdout
        )
        for kind, file in (("objects", "b.csv"), ("activities", "s.csv"))
    )
    assert boxes["ap"] == boxes["ap50"] == boxes["classes"]["hand"]["ap"] == 1
    assert segments["frame_map"] == segments["accuracy"] == segments["segment_map"]["0.5"] == 1


def test_json_holds_only_the_protocols_figures_even_if_unmeasured(command, tmp_path):
    write(tmp_path, {"s.csv": SEGMENTS, "point.csv": "video,label,start,end\na,fall,1,1\n"})
    call = "eval activities --truth point.csv --predictions s.csv --protocol frame --json"
    report = json.loads(command(*call.split(), cwd=tmp_path).stdout)
    assert report == {"videos": 1, "frame_map": None, "classes": {"fall": {"frame_map": None}}}


def test_converted_labels_score_in_a_table(command, tmp_path):
    write(tmp_path, {"s.csv": SEGMENTS})
    command("convert", "s.csv", "elan", "--to", "elan", cwd=tmp_path)
    done = command("eval", "activities", "--truth", "elan", "--predictions", "s.csv", cwd=tmp_path)
    assert done.stdout.splitlines()[1].split() == ["fall", "100.0", "100.0"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("objects --truth s.csv", "either --predictions or --model"),
        ("objects --truth s.csv --predictions s.csv", "s.csv: holds no box labels"),
        ("activities --truth s.csv --predictions s.csv --protocol voc", "choose from"),
        ("activities --truth s.csv --predictions gone.csv", "gone.csv: no such file"),
    ],
)
def test_wrong_call_gets_one_line(command, tmp_path, arguments, message):
    write(tmp_path, {"s.csv": SEGMENTS})
    [line] = command("eval", *arguments.split(), status=2, cwd=tmp_path).stderr.splitlines()
    assert message in line
