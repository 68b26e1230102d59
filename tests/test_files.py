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


def test_linked_folders_are_read_once(tmp_path):
    for name in ("given", "elsewhere"):
        (tmp_path / name).mkdir()
    (tmp_path / "elsewhere" / "a.mp4").touch()
    (tmp_path / "given" / "linked").symlink_to(tmp_path / "elsewhere")
    (tmp_path / "elsewhere" / "loop").symlink_to(tmp_path / "given")
    assert list(find_named([tmp_path / "given"], {".mp4"})) == ["linked/a"]


def test_a_private_file_behind_a_link_stays_so(tmp_path):
    target, link = tmp_path / "target.csv", tmp_path / "link.csv"
    target.touch(0o600)
    link.symlink_to(target)
    with atomic(link) as scratch:
        scratch.write_text("new")
    assert (target.read_text(), target.stat().st_mode & 0o777) == ("new", 0o600)


def test_a_full_disk_names_the_file(tmp_path):
    with pytest.raises(OSError, match=r"table\.csv"), atomic(tmp_path / "table.csv"):
        Path("/dev/full").write_text("row")
