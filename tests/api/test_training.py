"""`train_detector`, `train_activities` and `export`, as a user calls them."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from activities.made_up import LABELS, write_set

import whenwhere
from rigs.squares import encode, scene
from whenwhere.errors import InputError

pytestmark = pytest.mark.slow

REFUSALS = """
import sys, pathlib, whenwhere
from whenwhere.errors import InputError

pathlib.Path("taken").touch()
for call in sys.argv[1:]:
    try:
        eval("whenwhere." + call)
    except InputError as error:
        print(error)
assert "torch" not in sys.modules
"""


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_bad_arguments_are_refused_by_name_before_pytorch_loads():
    calls = {
        "train_detector('.', 'm', minutes=1, epochs=1)": "`minutes` or `epochs`",
        "train_detector('.', 'm', size=8)": "`size` is 8",
        "train_detector('.', 'm', preset='huge')": "huge",
        "train_detector('.', 'm', from_='gone')": "gone: no such model",
        "train_detector('gone', 'm')": "gone: no such file",
        "train_detector('.', 'taken')": "taken: is a file",
        "train_activities('m')": "give either `videos`",
        "train_activities('m', videos='gone')": "gone: no such",
        "train_activities('m', features='.', labels='a.csv')": "give `rate`",
        "train_activities('m', videos='.', set={'layers': 99})": "`set` layers=99",
        "train_activities('m', videos='.', device='tpu')": "`device`",
        "export('default', 'm', int8=True)": "`int8` and `calibrate`",
        "export('default')": "add `out`",
    }
    said = subprocess.check_output([sys.executable, "-c", REFUSALS, *calls], text=True)
    for line, expected in zip(said.splitlines(), calls.values(), strict=True):
        assert expected in line
        assert "--" not in line
    assert not Path("m").exists()


def test_train_activities_returns_a_model_that_export_copies_whole(capfd):
    write_set(Path())
    data = {"features": "features", "labels": "labels.csv", "rate": 4}
    model = whenwhere.train_activities("m", **data, epochs=1, set={"layers": 1})
    assert (model.folder, model.labels) == (Path("m"), LABELS)
    with pytest.raises(InputError, match="add `overwrite`"):
        whenwhere.train_activities("m", **data, epochs=1)
    assert whenwhere.export(model, "copy") is None
    assert whenwhere.load("copy").activities("features") == model.activities("features")
    assert capfd.readouterr() == ("", "")


@pytest.mark.slow
def test_the_same_training_replaces_its_own_model_unless_that_was_edited():
    write_set(Path())
    how = {"features": "features", "rate": 4, "epochs": 1, "set": {"layers": 1}, "causal": False}
    whenwhere.train_activities("m", labels="labels.csv", **how)
    Path("labels.csv").write_text(Path("labels.csv").read_text().replace(LABELS[0], "new"))
    assert "new" in whenwhere.train_activities("m", labels=Path("labels.csv"), **how).labels
    shutil.copyfile("labels.csv", "other.csv")
    with pytest.raises(InputError, match="other data or settings; add `overwrite`"):
        whenwhere.train_activities("m", labels="other.csv", **how)
    Path("m/README.md").write_text("My notes")
    with pytest.raises(InputError, match="has changed since"):
        whenwhere.train_activities("m", labels="labels.csv", **how)


def test_train_detector_returns_a_model_that_detects_and_exports(capfd):
    rows = ["video,frame,label,x,y,w,h"]
    for video in "ab":
        encode(Path(f"data/{video}.mp4"), [scene((20 + 9 * i, 60)) for i in range(4)])
        rows += [f"{video},{i},square,{20 + 9 * i},60,32,32" for i in range(4)]
    Path("data/boxes.csv").write_text("\n".join(rows))
    model = whenwhere.train_detector("data", "m", from_=whenwhere.load(), size=64, epochs=1)
    assert (model.folder, model.labels) == (Path("m"), (*whenwhere.load().labels, "square"))
    Path("m/model.onnx").unlink()
    assert whenwhere.export("m") is None
    assert len(list(whenwhere.detect("data/a.mp4", model))) == 4
    assert capfd.readouterr() == ("", "")


def test_quantising_returns_the_agreement_and_draws_no_progress_bar(finder, capfd):
    encode(Path("a.mp4"), [scene((20 + 9 * i, 60)) for i in range(12)])
    kept = whenwhere.export(str(finder), "small", int8=True, calibrate="a.mp4")
    assert (kept.frames, kept.ap50 > 0.9) == (6, True)
    assert Path("small/model.int8.xml").exists()
    printed, logged = capfd.readouterr()  # PyTorch may warn of its own accord.
    assert (printed, "%" in logged) == ("", False)
