"""Folders of videos, saved results with the answer written into them, and work that misbehaves."""

import json
import os
import signal
import time
from contextlib import ExitStack
from pathlib import Path

from whenwhere.errors import InputError


def walks(folder, count=4, frames=10):
    """In each video a square walks at its own height."""
    from rigs.squares import (  # Workers import this file, and must not wait for PyTorch.
        encode,
        scene,
    )

    return [
        encode(
            folder / f"day {n % 2}" / f"v{n}.mp4",
            [scene((20 + 3 * i, 20 + 10 * n)) for i in range(frames)],
        )
        for n in range(count)
    ]


def saved(folder):
    """The content of each file, but for those that are kept for a rerun."""
    files = (p for p in folder.rglob("*") if p.is_file() and p.parent.name != ".whenwhere")
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def write_results(path, video, tracks, seconds, rate=10, source="", size=(320, 192)):
    """Each track is a label, its start and end, and its box as a function of time."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("a", encoding="utf-8") as stream:
        for frame in range(seconds * rate):
            t = frame / rate
            objects = [
                {"label": label, "score": 0.5 + track % 40 / 100, "box": box(t), "track": track}
                for track, (label, start, end, box) in enumerate(tracks, 1)
                if start <= t < end
            ]
            place = {"source": str(source), "video": video, "frame": frame, "time": t}
            line = place | {"width": size[0], "height": size[1], "objects": objects}
            stream.write(json.dumps(line) + "\n")
    return path


def obey(video, files, progress):
    """Does what each file says, and leaves its process id in `<file>.done`."""
    order, mark = files[0].read_text(), Path(f"{files[0]}.tried")
    if order == "die" or (order == "die once" and not mark.exists()):
        mark.touch()
        os.kill(os.getpid(), signal.SIGKILL)
    if order == "refuse":
        raise InputError(f"{video}: refused")
    if order == "fail":
        raise KeyError("bug")
    while order == "hang":
        mark.write_text(str(os.getpid()))
        time.sleep(60)
    print("noise on standard output")
    with Path(f"{files[0]}.done").open("a") as done:
        done.write(f"{os.getpid()}\n")


def rewritten(action, folder, pattern):
    """The files that `action` writes anew, even if with the same content."""
    # An open file keeps its inode from being given to its successor.
    with ExitStack() as stack:
        held = {path: stack.enter_context(path.open("rb")) for path in folder.rglob(pattern)}
        before = {path: os.fstat(file.fileno()).st_ino for path, file in held.items()}
        action()
        return sorted(p for p in folder.rglob(pattern) if p.stat().st_ino != before.get(p))


def wait_for(find, seconds=120):
    deadline = time.monotonic() + seconds
    while not (found := find()):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return found
