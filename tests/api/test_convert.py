import json
from pathlib import Path

import pytest
from label_files import film, write

import whenwhere
from whenwhere.errors import InputError


@pytest.fixture(autouse=True)
def labels(tmp_path, monkeypatch):
    write(tmp_path, {"falls.csv": "video,label,start,end\na,fall,0.1,0.2\n"})
    monkeypatch.chdir(tmp_path)


def test_strings_name_the_files_and_one_path_the_footage(tmp_path, capsys):
    film(tmp_path / "elsewhere/a.mp4", 10)
    written = whenwhere.convert("falls.csv", "falls.json", "ActivityNet", videos="elsewhere")
    assert written == Path("falls.json")
    assert json.loads(written.read_text())["database"]["a"]["duration"] == pytest.approx(0.4)
    assert not capsys.readouterr().out


def test_a_format_of_the_wrong_kind_is_refused_with_the_right_ones():
    with pytest.raises(InputError, match="holds activities, so choose from csv, charades"):
        whenwhere.convert("falls.csv", "out", "coco")
