"""The named sets, and the choice of their files."""

import hashlib
import re
import subprocess
import tomllib
from collections.abc import Iterable
from pathlib import Path, PurePosixPath
from typing import Literal

from pydantic import BaseModel, ConfigDict

from whenwhere.errors import InputError
from whenwhere.files import IMAGE_SUFFIXES, VIDEO_SUFFIXES

CLASSES = (
    *("person", "hand", "handgun", "phone", "bicycle", "car", "motorcycle", "bus", "truck"),
    *("dog", "cat", "bag", "rifle"),
)
VEHICLES = ("car", "bus", "truck")
# A set's one class for handguns, long guns and knives. A teacher tells them apart.
WEAPON = "weapon"

Split = Literal["train", "val", "test"]


class PublicSet(BaseModel):
    """Whose a set is, and where it is kept."""

    model_config = ConfigDict(extra="forbid")

    name: str
    about: str
    credit: str
    licence: str
    repository: str
    commit: str


class Source(PublicSet):
    """One set. Patterns are sought in a picture's path from `folder`."""

    folder: str = ""
    include: str = ""
    split: Split = "train"
    val: str | None = None  # These pictures go to validation instead.
    limit: int | None = None  # The most pictures kept, so that a few scenes do not dominate.
    likeness: float | None = None  # How alike its pictures may be, where little in them moves.
    classes: dict[str, str] = {}  # From the set's names, YOLO's numbers or "*", to ours.
    showing: list[str] = []  # Only pictures with a box of one of these are used.
    format: Literal["known", "tensorflow", "pascal"] = "known"
    labels: str = ""  # Where the labels are in `folder`, if it holds others too.
    picture_licences: list[int] = []  # Only pictures with these COCO licence ids are used.
    speckled: str | None = None  # These pictures were given salt-and-pepper noise.
    knives: str | None = None  # These pictures' weapons are knives, and so background.
    lacks: list[str] = []  # It shows none of these, whatever the teachers think.
    decoys: bool = False  # Its things that lie on white are pasted into hands, as background.
    background: bool = False  # Its pictures are plentiful, so they yield to the test's.
    fine_tuning: bool = False  # It is kept for the fine-tuning, and no teacher labels it.
    bystanders: bool = False  # It leaves some people unboxed.
    frames: int = 0  # For a set of videos, how many frames each gives.

    @property
    def armed(self) -> bool:
        return not {"handgun", "rifle", WEAPON}.isdisjoint(self.classes.values())

    def split_of(self, path: str) -> Split:
        return "val" if self.val and re.search(self.val, path) else self.split

    def short_name(self, path: str) -> str:
        """A name that is stable, and that shuffles a source's pictures when sorted."""
        return f"{self.name}-{hashlib.sha256(path.encode()).hexdigest()[:12]}"

    def unpack(self, clones: Path, out: Path) -> list[str]:
        """Write the chosen footage and its labels, and return the footage's paths."""
        files = tree(clones, self.repository, f"{self.commit}:{self.folder}")
        suffixes = VIDEO_SUFFIXES if self.frames else IMAGE_SUFFIXES
        chosen = originals(
            path
            for path in files
            if PurePosixPath(path).suffix.lower() in suffixes and re.search(self.include, path)
        )
        stems = {PurePosixPath(path).stem for path in chosen}
        labels = [
            path
            for path in (files if self.classes else ())
            if path.endswith((".json", ".csv"))
            or (path.endswith((".txt", ".xml")) and PurePosixPath(path).stem in stems)
        ]
        extract(clones, self.repository, {out / path: files[path] for path in chosen + labels})
        return [path for path in chosen if (out / path).exists()]


def read_sources(path: Path) -> list[Source]:
    entries = tomllib.loads(path.read_text("utf-8"))
    return [Source(name=name, **entry) for name, entry in entries.items()]


def originals(paths: Iterable[str]) -> list[str]:
    """One of each picture's `NAME.rf.HASH` copies. Roboflow augments only those under `train`."""
    chosen: dict[str, str] = {}
    for path in sorted(paths, key=lambda path: ("train" in path.split("/"), path)):
        name, copied, _ = PurePosixPath(path).name.partition(".rf.")
        chosen.setdefault(name if copied else path, path)
    return list(chosen.values())


def _git(clones: Path, repository: str) -> list[str]:
    clone = clones / repository
    if not clone.is_dir():
        raise InputError(f"{clone}: not there; clone https://github.com/{repository} into it")
    return ["git", "-C", str(clone)]


def tree(clones: Path, repository: str, revision: str) -> dict[str, str]:
    """Each file's object id. Some sets were later deleted, so work trees would not do."""
    command = [*_git(clones, repository), "ls-tree", "-r", "-z", revision]
    rows = subprocess.check_output(command, encoding="utf-8").split("\0")[:-1]
    return {path: entry.split()[2] for entry, path in (row.split("\t", 1) for row in rows)}


def extract(clones: Path, repository: str, objects: dict[Path, str]) -> None:
    """Write objects to their paths, but for those that a partial clone lacks."""
    command = [*_git(clones, repository), "cat-file", "--batch"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as git:
        assert git.stdin is not None
        assert git.stdout is not None
        for path, key in objects.items():
            git.stdin.write(f"{key}\n".encode())
            git.stdin.flush()
            size = git.stdout.readline().split()[-1]
            if size != b"missing":
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(git.stdout.read(int(size) + 1)[:-1])
