"""Many videos give what they would one after another, and a rerun does only what changed."""

import hashlib
import json
import os
import shutil
import signal
import subprocess
import sys
from functools import partial
from pathlib import Path

import pytest
from archives import rewritten, saved, wait_for, walks

import whenwhere
from rigs.squares import ffmpeg, ffprobe
from whenwhere.batch.streams import save_streams
from whenwhere.errors import IncompleteError, InputError
from whenwhere.results.destinations import plan_boxes
from whenwhere.video.sources import name_sources


@pytest.fixture(scope="module")
def originals(tmp_path_factory):
    return walks(tmp_path_factory.mktemp("walks"))[0].parents[1]


@pytest.fixture
def footage(originals, tmp_path):
    return shutil.copytree(originals, tmp_path / "[in] 입구")


@pytest.fixture
def rerun(finder, footage, tmp_path):
    """Run, and return the videos whose results were written anew."""

    def run(model=finder, out="out/", **options):
        call = partial(whenwhere.detect, footage, model, f"{tmp_path}/{out}", annotate=False)
        written = rewritten(partial(call, **options), tmp_path, "*.jsonl")
        firsts = (path.read_text().splitlines()[0] for path in written if path.name != out)
        return sorted(json.loads(line)["video"][-2:] for line in firsts)

    return run


def manifests(folder):
    found = (json.loads(path.read_text()) for path in folder.glob(".whenwhere/*.manifest"))
    return {Path(manifest["sources"][0]["path"]).stem: manifest for manifest in found}


@pytest.mark.slow
def test_workers_write_what_one_pass_after_another_writes(finder, footage, tmp_path, capsys):
    def outs(folder):
        return [tmp_path / folder / name for name in ("each", "all.csv", "all.json", "all.jsonl")]

    # Streams go straight to the tables, where files go by way of parts.
    named = name_sources(footage)
    planned = plan_boxes("out", outs("serial"), list(named.values()), annotate=False)
    save_streams(whenwhere.load(finder).objects.tracker(), named, planned)
    whenwhere.detect(footage, finder, outs("workers"), annotate=False, workers=2)
    expected = saved(tmp_path / "serial")
    assert len(expected) == 7
    assert saved(tmp_path / "workers") == expected
    whenwhere.detect(footage, finder, "-")
    assert capsys.readouterr().out.encode() == expected["all.jsonl"]


def test_a_manifest_records_the_videos_identity_and_the_span_analysed(rerun, footage, tmp_path):
    rerun(label="square")
    manifest, video = manifests(tmp_path / "out")["v1"], footage / "day 1" / "v1.mp4"
    [source], [output] = manifest["sources"], manifest["outputs"]
    for record, file in (source, video), (output, tmp_path / "out" / "day 1" / "v1.jsonl"):
        assert record["path"] == str(file.resolve())
        assert record["digest"] == hashlib.sha256(file.read_bytes()).hexdigest()
    assert manifest["span"] == [0, float(ffprobe(video, "format=duration")["format"]["duration"])]
    assert (manifest["settings"]["label"], manifest["problems"]) == (["square"], [])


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

    for manifest in (tmp_path / "out" / ".whenwhere").iterdir():
        manifest.write_text('["half a man')
    assert len(rerun()) == 4


@pytest.mark.slow
def test_a_rerun_notices_another_model_or_option_but_not_a_moved_model(rerun, finder, tmp_path):
    rerun()
    model = shutil.copytree(finder, tmp_path / "model")
    assert rerun(model) == []
    config = model / "config.json"
    config.write_text(config.read_text().replace("square", "squarf"))
    options = {}
    for change in (
        {},
        {"min_score": 0.5},
        {"every_frame": True},
        {"size": 256},
        {"label": "squarf"},
    ):
        options |= change
        assert len(rerun(model, **options)) == 4


def test_a_shared_table_holds_a_moved_video_once_and_keeps_an_unreadable_one(
    rerun, footage, tmp_path
):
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
        assert videos() == ["v2", "v4", "v1", "v3"]


@pytest.mark.slow
def test_a_damaged_video_is_kept_and_named_by_every_run(rerun, footage, tmp_path):
    short = footage / "v9.mkv"
    ffmpeg("-stream_loop", 5, "-i", footage / "day 0" / "v0.mp4", "-c", "copy", short)
    short.write_bytes(short.read_bytes()[: short.stat().st_size * 7 // 10])
    for _ in range(2):
        with pytest.raises(IncompleteError, match=r"v9\.mkv: damaged"):
            rerun()
        assert '"incomplete": true' in (tmp_path / "out" / "v9.jsonl").read_text()
    last = json.loads((tmp_path / "out" / "v9.jsonl").read_text().splitlines()[-1])
    manifest = manifests(tmp_path / "out")["v9"]
    assert manifest["span"] == pytest.approx([0, last["time"] + 1 / 25])
    assert manifest["span"][1] < 6 * 0.4
    assert "damaged" in manifest["problems"][0]


def test_a_wrong_option_is_said_once(rerun):
    with pytest.raises(InputError, match=r"^`min_score` is 2; it must be from 0 to 1$"):
        rerun(min_score=2)


@pytest.mark.slow
def test_ctrl_c_ends_all_workers_and_keeps_the_finished_videos(finder, footage, tmp_path):
    video = footage / "day 0" / "v0.mp4"
    ffmpeg("-stream_loop", 5000, "-i", video, "-c", "copy", footage / "long.mp4")
    call = [sys.executable, "-m", "whenwhere", "detect", footage, "--model", finder]
    call += ["--workers", "2", "--out", tmp_path / "out" / "all.json"]
    heed = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    with subprocess.Popen(call, stderr=subprocess.PIPE, preexec_fn=heed, process_group=0) as run:
        wait_for(lambda: len(list(tmp_path.rglob("*.manifest"))) == 4)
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
    whenwhere.detect(monday, finder, tmp_path / "out", annotate=False)
    before = saved(tmp_path / "out")
    with pytest.raises(InputError, match=r"v0\.jsonl: holds the results of .*day 0"):
        whenwhere.detect(tuesday, finder, tmp_path / "out")
    (monday / "v0.mp4").write_text("no video")
    with pytest.raises(IncompleteError, match=r"v0\.jsonl: left as an earlier run wrote it"):
        whenwhere.detect(monday, finder, tmp_path / "out", annotate=False)
    assert saved(tmp_path / "out") == before
