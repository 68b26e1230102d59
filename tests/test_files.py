from pathlib import Path

import pytest

from whenwhere.files import atomic, find_named


@pytest.mark.parametrize(
    ("given", "names"),
    [
        (["a/cam.mp4"], ["cam"]),
        (["a", "a/cam.mp4"], ["cam.mkv", "cam.mp4", "day/2", "day/10"]),
        (["a/cam.mp4", "b/cam.mp4", "a/cam.mkv"], ["a/cam.mp4", "b/cam.mp4", "cam.mkv"]),
        (["."], ["a/cam.mkv", "a/cam.mp4", "a/day/2", "a/day/10", "b/cam"]),
    ],
)
def test_names_are_as_short_as_they_can_be_without_colliding(tmp_path, monkeypatch, given, names):
    monkeypatch.chdir(tmp_path)
    for name in [
        "a/cam.mp4",
        "a/cam.mkv",
        "a/day/10.MP4",
        "a/day/2.mp4",
        "a/._cam.mp4",
        "a/x.txt",
        "b/cam.mp4",
    ]:
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).touch()
    assert list(find_named(map(Path, given), {".mp4", ".mkv"})) == names


def test_a_file_changes_only_when_its_writing_is_done(tmp_path):
    path = tmp_path / "table.csv"
    path.write_text("old")
    with atomic(path) as scratch:
        scratch.write_text("new")
        assert path.read_text() == "old"
    assert [file.read_text() for file in tmp_path.iterdir()] == ["new"]
