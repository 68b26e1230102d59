"""Two videos of a square that slides, with results that are partly wrong."""

import shutil
from contextlib import contextmanager

import pytest

import whenwhere
from rigs.labelling import User
from rigs.squares import SIDE, backdrop, encode, scene

FRAMES, RATE = 40, 10
FALSE_BOX = 250, 20, 290, 60


def true_box(frame):
    x, y = 20 + 5 * frame, 100 + frame
    return [x, y, x + SIDE, y + SIDE]


@pytest.fixture(scope="session")
def made(tmp_path_factory):
    """In `door`, the square is found, and so is a false one. In `yard` it is called a cat."""
    folder, rows = tmp_path_factory.mktemp("made"), ["video,frame,label,x,y,w,h,time,score,track"]
    for seed, name in enumerate(["door", "yard"]):
        images = [scene(true_box(i)[:2], ground=backdrop(seed)) for i in range(FRAMES)]
        encode(folder / "results" / f"{name}.mp4", images, rate=RATE)
        for i in range(FRAMES):
            x, y, *_ = true_box(i)
            label, score = ("square", 0.9) if name == "door" else ("cat", 0.6)
            rows.append(f"{name},{i},{label},{x},{y},{SIDE},{SIDE},{i / RATE},{score},1")
            if name == "door" and 10 <= i < 20:
                rows.append(f"door,{i},square,250,20,40,40,{i / RATE},0.4,2")
    (folder / "results" / "found.csv").write_text("\n".join(rows) + "\n")
    return folder / "results"


@pytest.fixture
def results(made, tmp_path):
    return shutil.copytree(made, tmp_path / "results")


@pytest.fixture
def out(tmp_path):
    return tmp_path / "labels"


@contextmanager
def labelling(*arguments, **options):
    with whenwhere.label(*arguments, port=0, **options) as page:
        yield User(page.url)


@pytest.fixture
def user(results, out):
    with labelling(results, out) as user:
        yield user


def by_score(user):
    """The false square, the cat and the true square."""
    return sorted(user.marks("open"), key=lambda mark: mark["score"])
