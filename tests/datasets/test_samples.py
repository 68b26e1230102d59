"""Every reader, on the fuzzer's samples as they are saved elsewhere or damaged."""

from dataclasses import astuple

import numpy as np
import pytest
from label_files import box_rows, segment_rows
from label_samples import ACTIVITIES, BOXES, SAMPLES, read_sample, write_sample

from whenwhere.errors import InputError


def changed(name, folder, change):
    write_sample(name, folder)
    for path in map(folder.joinpath, SAMPLES[name]):
        path.write_bytes(change(path.read_bytes()))
    return read_sample(name, folder)


def summary(labels):
    if hasattr(labels, "clips"):
        return box_rows(labels), [(c.checked.tolist(), c.split) for c in labels.clips.values()]
    videos = [
        vars(video) | {"actors": [np.array(a).tolist() for p in video.actors for a in astuple(p)]}
        for video in labels.videos.values()
    ]
    return segment_rows(labels), videos


@pytest.mark.parametrize("name", BOXES | ACTIVITIES)
def test_files_saved_on_windows_read_as_the_clean_ones(tmp_path, name):
    clean = summary(changed(name, tmp_path / "a", lambda data: data))
    saved = changed(name, tmp_path / "b", lambda d: b"\xef\xbb\xbf" + d.replace(b"\n", b"\r\n\r\n"))
    assert clean[0]
    assert summary(saved) == clean


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("label-studio-timeline", b'"fps": 25', b'"fps": "25"'),
        ("label-studio", b'"hand"', b'" hand "'),
        ("boris", b"player #", "player\N{NO-BREAK SPACE}#".encode()),
        ("ava", b"0.1", b"1E-1"),
        ("tgm", b"1 fall", b"1,fall"),
    ],
)
def test_value_typed_another_way_reads_as_the_clean_one(tmp_path, name, old, new):
    clean = changed(name, tmp_path / "a", lambda data: data)
    assert summary(changed(name, tmp_path / "b", lambda d: d.replace(old, new))) == summary(clean)


@pytest.mark.parametrize(
    ("name", "old", "new", "message"),
    [
        ("boxes", b"door,train", b"dor,train", "split.csv: names videos with no labels: dor"),
        ("segments", b"val", b"vla", "splits are train, val and test, and not vla"),
        ("tgm", b"training", b"holdout", "and not holdout"),
        ("activitynet", b"testing", b"holdout", "and not holdout"),
        ("mot", b"", b"", "hall.gt.txt: 1 of the boxes are not people, and left out"),
    ],
)
def test_what_is_passed_over_is_named(tmp_path, caplog, name, old, new, message):
    changed(name, tmp_path / "a", lambda data: data.replace(old, new))
    assert message in caplog.text


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    ("name", "old", "new", "message"),
    [
        ("cvat-images", b'id="0"', b'id="&#10;"', "image  , id"),
        ("coco", b'"id": 30', b'"id": "x"', r"categories\[0\].id.*'x'"),
        ("coco", b"[10, 5, 10.5", b"[1e308, 5, 1e308", "not within 1,000,000 pixels"),
        ("coco", b"a.png", b"a" * 300 + b".png", "name too long"),
        ("yolo", b"gun", b'"\\U99999999"', "not valid YAML"),
        ("charades-scores", b"a 25 ", b"a 25 #", "not rows of a video"),
        ("npz", b"PK\x01\x02-\x03-", b"PK\x01\x02-\x03Z", "zip file version"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_damaged_file_is_refused_in_one_line(tmp_path, name, old, new, message):
    with pytest.raises(InputError, match=message) as refusal:
        changed(name, tmp_path / "a", lambda data: data.replace(old, new))
    assert "\n" not in str(refusal.value)
