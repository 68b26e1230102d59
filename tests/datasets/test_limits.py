import io
import tracemalloc
import zipfile

import numpy as np
import pytest
from label_files import read, write

from whenwhere.datasets import box_draft
from whenwhere.datasets.activity_formats import read_activities
from whenwhere.datasets.step_scores import read_npz
from whenwhere.errors import InputError
from whenwhere.limits import MAX_BYTES, MAX_CLASSES, MAX_DEPTH, MAX_ROWS, MAX_YAML_BYTES

LAUGHS = "".join(f'<!ENTITY e{i + 1} "{f"&e{i};" * 10}">' for i in range(10))
ALIASES = "".join(f"a{i + 1}: &a{i + 1} [{f'*a{i},' * 10}]\n" for i in range(10))
PLAIN = "video,frame,label,x,y,w,h\n"
TRACK = '<track label="a"><box frame="0" xtl="1" ytl="1" xbr="2" ybr="2"/></track>'
MILLION_FRAMES = "<meta><task><size>1000000</size></task></meta>"
CLASSES = [{"id": i, "name": str(i)} for i in range(MAX_CLASSES + 1)]

PAST_A_LIMIT = {
    "deep.xml": ("<annotations>" + "<a>" * 10_000_000, "nested more than 64 deep"),
    "laughs.xml": (
        f'<!DOCTYPE a [<!ENTITY e0 "ha">{LAUGHS}]><annotations>&e10;</annotations>',
        "defines entities",
    ),
    "outside.xml": (
        '<!DOCTYPE a [<!ENTITY e SYSTEM "outside.xml">]><annotations>&e;</annotations>',
        "defines entities",
    ),
    "tracks.xml": (f"<annotations>{MILLION_FRAMES}{TRACK * 11}</annotations>", "10,000,000 boxes"),
    "deep.yaml": ("names: " + "[" * 100_000, "nested more than 64 deep"),
    "aliases.yaml": (f"a0: &a0 x\n{ALIASES}names: *a10", "names"),
    "long.yaml": ("names: " + "a" * MAX_YAML_BYTES, "past the limit of 1,048,576"),
    "deep.json": ('{"images": ' + "[" * 100_000, "recursion limit"),
    "classes.json": ({"images": [], "annotations": [], "categories": CLASSES}, "50,001 classes"),
    "size.json": ({"images": [{"id": 1, "width": 10**400}]}, r"images\[0\].width"),
    "long.csv": (PLAIN + "\n" * MAX_ROWS, "10,000,000 lines"),
    "frame.csv": (PLAIN + "a,99999999999,b,1,1,2,2", "line 2: the frame is past the limit"),
    "name.csv": (PLAIN + f"a,0,{'b' * 201},1,1,2,2", "1 to 200 characters"),
}


@pytest.fixture
def little_memory():
    tracemalloc.start()
    yield
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 64e6


@pytest.mark.slow
@pytest.mark.parametrize("name", PAST_A_LIMIT)
def test_file_past_a_limit_is_refused_in_little_memory(tmp_path, little_memory, name):
    content, message = PAST_A_LIMIT[name]
    with pytest.raises(InputError, match=message):
        read(write(tmp_path, {name: content}))


@pytest.mark.parametrize(
    ("name", "start"), [("a.csv", PLAIN), ("a.xml", "<annotations>"), ("a.json", '{"images":')]
)
def test_huge_file_is_refused_unread(tmp_path, little_memory, name, start):
    path = write(tmp_path, {name: start})
    with path.open("ab") as stream:
        stream.truncate(MAX_BYTES + 1)
    with pytest.raises(InputError, match="past the limit"):
        read(path)


@pytest.mark.parametrize(("more", "read_well"), [(0, True), (1, False)])
def test_nesting_is_limited_where_the_manual_says(tmp_path, more, read_well):
    xml, yaml, deep = MAX_DEPTH - 1 + more, MAX_DEPTH - 1 + more, 199 + 2 * more
    files = {
        "a.xml": f"<annotations>{'<a>' * xml}{'</a>' * xml}</annotations>",
        "a.json": f'{{"images": [], "categories": [], "x": {"[" * deep}{"]" * deep}}}',
        "a.yaml": f"names: [a]\nx: {'[' * yaml}{']' * yaml}",
    }
    write(tmp_path, files | {"images/a.png": "", "labels/a.txt": ""})
    for name in files:
        if read_well:
            assert not any(len(clip.frames) for clip in read(tmp_path / name).clips.values())
        else:
            with pytest.raises(InputError, match=r"64 deep|recursion limit"):
                read(tmp_path / name)


def test_boxes_of_all_files_count_towards_the_limit(tmp_path, monkeypatch):
    monkeypatch.setattr(box_draft, "MAX_ROWS", 3)
    write(tmp_path, dict.fromkeys(["a.gt.txt", "b.gt.txt"], "1,1,1,1,5,5,1,1,1\n" * 2))
    with pytest.raises(InputError, match="limit of 3 boxes"):
        read(tmp_path)


def test_short_rows_under_a_wide_header_stay_small(tmp_path, little_memory):
    header = ",".join(["video,label,start,end", *map(str, range(5000))])
    labels = read_activities(write(tmp_path, {"a.csv": header + "\na,fall,1,2" * 5000}))
    assert len(labels.segments) == 5000


@pytest.mark.parametrize(("labels", "cells"), [(MAX_CLASSES + 1, 0), (1, MAX_BYTES + 1)])
def test_scores_past_a_limit_are_refused(tmp_path, little_memory, labels, cells):
    np.savez(file := io.BytesIO(), times=[0], labels=["a"] * labels, scores=[[0]])
    with zipfile.ZipFile(file, "a") as archive:
        archive.writestr("more.npy", "")
        archive.getinfo("more.npy").file_size += cells
    (tmp_path / "a.npz").write_bytes(file.getvalue())
    with pytest.raises(InputError, match="the limit of"):
        read_npz(tmp_path / "a.npz")
