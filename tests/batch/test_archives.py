"""Many videos give what they would one after another, and a rerun does only what changed."""

import json
import os
import shutil
import signal
import subprocess
import sys
from functools import partial

import pytest
from archives import saved, wait_for, walks
from squares import ffmpeg

import whenwhere
from whenwhere.api.detection import save_objects
from whenwhere.batch.workers import Workers
from whenwhere.errors import IncompleteError, InputError
from whenwhere.report import archives
from whenwhere.results.writing import save_detections


@pytest.fixture(scope="module")
def originals(tmp_path_factory):
    return walks(tmp_path_factory.mktemp("walks"))[0].parents[1]


@pytest.fixture
def footage(originals, tmp_path):
    return shutil.copytree(originals, tmp_path / "[in] 입구")


@pytest.fixture
def rerun(finder, footage, tmp_path, monkeypatch):
    """Run in this process, and return the videos that were decoded."""
    decoded, write = [], archives.write_detections

    def spy(detector, named, *rest):
        decoded.extend(name[-2:] for name in named)
        write(detector, named, *rest)

    def run(model=finder, out="out/", **options):
        decoded.clear()
        save_objects(model, [footage], [f"{tmp_path}/{out}"], annotate=False, **options)
        return sorted(decoded)

    monkeypatch.setattr(archives, "write_detections", spy)
    return run


def test_workers_write_what_one_pass_after_another_writes(finder, footage, tmp_path, capsys):
    def outs(folder):
        return [tmp_path / folder / name for name in ("each", "all.csv", "all.json", "all.jsonl")]

    save_detections(whenwhere.load(finder).tracker(), [footage], outs("serial"), annotate=False)
    save_objects(finder, [footage], outs("workers"), annotate=False, workers=Workers(2))
    expected = saved(tmp_path / "serial")
    assert len(expected) == 7
    assert saved(tmp_path / "workers") == expected
    save_objects(finder, [footage])
    assert capsys.readouterr().out.encode() == expected["all.jsonl"]


def test_a_rerun_skips_only_whole_results_of_the_same_content(rerun, footage, tmp_path):
    assert rerun() == ["v0", "v1", "v2", "v3"]
    first = saved(tmp_path / "out")
    assert rerun() == []
    (footage / "day 0" / "v0.mp4").touch()
    assert rerun() == []

    video = footage / "day 1" / "v1.mp4"
    status = video.stat()
    video.write_bytes(video.read_bytes().replace(b"Lavf", b"lavf"))
    os.utime(video, ns=(status.st_atime_ns, status.st_mtime_ns))
    table = tmp_path / "out" / "day 0" / "v2.jsonl"
    table.write_bytes(table.read_bytes()[:-9])
    (tmp_path / "out" / "day 1" / "v3.jsonl").unlink()
    assert rerun() == ["v1", "v2", "v3"]
    assert saved(tmp_path / "out") == first

    for receipt in (tmp_path / "out" / ".whenwhere").iterdir():
        receipt.write_text('["half a rec')
    assert len(rerun()) == 4


def test_a_rerun_notices_another_model_or_option_but_not_a_moved_model(rerun, finder, tmp_path):
    rerun()
    model = shutil.copytree(finder, tmp_path / "model")
    assert rerun(model) == []
    config = model / "config.json"
    config.write_text(config.read_text().replace("square", "squarf"))
    options = {}
    for change in ({}, {"min_score": 0.5}, {"every_frame": True}, {"size": 256}):
        options |= change
        assert len(rerun(model, **options)) == 4


def test_a_shared_table_follows_the_folder_and_never_keeps_a_stale_video(rerun, footage, tmp_path):
    def videos():
        lines = (tmp_path / "all.jsonl").read_text().splitlines()
        return [json.loads(line)["video"][-2:] for line in lines[::10]]

    rerun(out="all.jsonl")
    (footage / "day 0" / "v0.mp4").rename(footage / "day 0" / "v4.mp4")
    assert rerun(out="all.jsonl") == ["v4"]
    assert videos() == ["v2", "v4", "v1", "v3"]
    (footage / "day 0" / "v2.mp4").write_text("no video")
    (footage / "gone.mp4").symlink_to("nowhere")
    for _ in range(2):
        with pytest.raises(IncompleteError) as raised:
            rerun(out="all.jsonl")
        assert [line.split(": ")[0][-6:] for line in raised.value.problems] == ["v2.mp4", "ne.mp4"]
        assert videos() == ["v4", "v1", "v3"]


def test_a_damaged_video_is_kept_and_named_by_every_run(rerun, footage, tmp_path):
    short = footage / "v9.mkv"
    ffmpeg("-stream_loop", 5, "-i", footage / "day 0" / "v0.mp4", "-c", "copy", short)
    short.write_bytes(short.read_bytes()[: short.stat().st_size * 7 // 10])
    for _ in range(2):
        with pytest.raises(IncompleteError, match=r"v9\.mkv: damaged"):
            rerun()
        assert '"incomplete": true' in (tmp_path / "out" / "v9.jsonl").read_text()


def test_a_wrong_option_is_said_once(rerun):
    with pytest.raises(InputError, match=r"^min-score is 2; it must be from 0 to 1$"):
        rerun(min_score=2)


def test_ctrl_c_ends_all_workers_and_keeps_the_finished_videos(finder, footage, tmp_path):
    video = footage / "day 0" / "v0.mp4"
    ffmpeg("-stream_loop", 5000, "-i", video, "-c", "copy", footage / "long.mp4")
    call = [sys.executable, "-m", "whenwhere", "detect", footage, "--model", finder]
    call += ["--workers", "2", "--out", tmp_path / "out" / "all.json"]
    heed = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    with subprocess.Popen(call, stderr=subprocess.PIPE, preexec_fn=heed, process_group=0) as run:
        wait_for(lambda: len(list(tmp_path.rglob("*.receipt"))) == 4)
        os.killpg(run.pid, signal.SIGINT)
        assert not run.stderr.read().strip()
    assert run.returncode == 130
    with pytest.raises(ProcessLookupError):
        os.killpg(run.pid, 0)
    assert not list(tmp_path.rglob("*.part*"))
    assert len(json.loads((tmp_path / "out" / "all.json").read_text())) in (30, 40)


def test_a_folder_never_loses_one_videos_results_to_another_of_its_name(finder, footage, tmp_path):
    monday, tuesday = footage / "day 0", footage / "day 1"
    (tuesday / "v1.mp4").rename(tuesday / "v0.mp4")
    save_objects(finder, [monday], [tmp_path / "out"], annotate=False)
    before = saved(tmp_path / "out")
    with pytest.raises(InputError, match=r"v0\.jsonl: holds the results of .*day 0"):
        save_objects(finder, [tuesday], [tmp_path / "out"])
    (monday / "v0.mp4").write_text("no video")
    with pytest.raises(IncompleteError, match=r"v0\.jsonl: left as an earlier run wrote it"):
        save_objects(finder, [monday], [tmp_path / "out"], annotate=False)
    assert saved(tmp_path / "out") == before
