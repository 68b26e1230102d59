import os
import subprocess
import sys
import time
from pathlib import Path

import pytest
from archives import obey, wait_for

from rigs.squares import encode, numbered
from whenwhere.batch.workers import Workers
from whenwhere.errors import IncompleteError

pytestmark = pytest.mark.slow


def orders(folder, **texts):
    for name, text in texts.items():
        (folder / name).write_text(text)
    return {name: [folder / name] for name in texts}


def test_a_worker_that_dies_or_fails_costs_only_its_own_video(tmp_path):
    videos = orders(tmp_path, a="", b="die once", c="die", d="refuse", e="fail", f="", g="")
    statuses, delivered = [], []
    with pytest.raises(IncompleteError) as raised:
        delivered += Workers(2, progress=statuses.append).run(obey, videos, done={"g"})
    assert delivered == ["a", "b", "f", "g"]
    assert raised.value.problems == (
        f"{tmp_path / 'c'}: its worker died 3 times",
        "d: refused",
        f"{tmp_path / 'e'}: failed with KeyError('bug')",
    )
    ran = {path.stem: path.read_text().split() for path in tmp_path.glob("*.done")}
    assert {video: len(times) for video, times in ran.items()} == {"a": 1, "b": 1, "f": 1}
    assert [str(os.getpid())] not in ran.values()
    assert statuses[-1] == (7, 7, 1)


def test_leaving_early_ends_the_workers(tmp_path):
    results = Workers(2).run(obey, orders(tmp_path, a="", b="hang"))
    assert next(results) == "a"
    mark = tmp_path / "b.tried"
    worker = int(wait_for(lambda: mark.exists() and mark.read_text()))
    results.close()
    with pytest.raises(ProcessLookupError):
        os.kill(worker, 0)


def test_workers_end_with_a_parent_that_is_killed(tmp_path):
    orders(tmp_path, a="hang", b="hang")
    program = (
        "import sys, pathlib, archives; from whenwhere.batch.workers import Workers\n"
        "videos = {name: [pathlib.Path(sys.argv[1], name)] for name in 'ab'}\n"
        "list(Workers(2).run(archives.obey, videos))"
    )
    call, tests = [sys.executable, "-c", program, tmp_path], Path(__file__).parents[1]
    environment = os.environ | {"TMPDIR": str(tmp_path)}
    with subprocess.Popen(call, cwd=tests, env=environment, stderr=subprocess.PIPE) as parent:
        wait_for(lambda: len(list(tmp_path.glob("*.tried"))) == 2)
        parent.kill()
        assert parent.communicate(timeout=50) == (None, b"")  # The workers hold this pipe too.


def test_progress_moves_inside_a_long_video(tmp_path):
    shares = []

    def work(video, files, progress):
        wait_for(lambda: progress(0.5) or time.sleep(0.05) or any(shares))

    videos = {"a": [encode(tmp_path / "a.mp4", numbered(50))]}
    list(Workers(progress=lambda status: shares.append(status.share)).run(work, videos))
    assert next(filter(None, shares)) == pytest.approx(0.25)
