"""What holds for every command: an example in its help, and a quiet end however it is stopped."""

import csv
import json
import os
import shlex
import shutil
import signal
import subprocess
import sys
from contextlib import contextmanager
from functools import partial
from pathlib import Path

import psutil
import pytest
import typer
from activities.made_up import write_set
from archives import wait_for, write_results

from rigs.squares import encode, ffmpeg, ffprobe, scene
from whenwhere.cli.app import app
from whenwhere.models.folder import locate


def leaves(command, words=()):
    if not hasattr(command, "commands"):
        return {words: command}
    parts = (leaves(each, (*words, name)) for name, each in command.commands.items())
    return {words: each for part in parts for words, each in part.items()}


COMMANDS = leaves(typer.main.get_command(app))
FULL = Path("/dev/full")


@pytest.mark.parametrize("words", COMMANDS, ids=" ".join)
def test_help_shows_an_example_that_parses(words, capsys):
    app([*words, "--help"], standalone_mode=False)
    _, _, example = COMMANDS[words].help.partition("Example: ")
    assert " ".join(example.split()) in " ".join(capsys.readouterr().out.split())
    name, *typed = shlex.split(example)
    assert (name, *typed[: len(words)]) == ("whenwhere", *words)
    COMMANDS[words].make_context(name, typed[len(words) :])


@contextmanager
def start(line, folder, **options):
    # A shell's background jobs, and so their children, start with Ctrl-C ignored.
    heed = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    (folder / "tmp").mkdir(exist_ok=True)
    with subprocess.Popen(
        [sys.executable, "-m", "whenwhere", *line.split()],
        cwd=folder,
        env=os.environ | {"TMPDIR": str(folder / "tmp"), "PYTHONUNBUFFERED": ""},
        stderr=subprocess.PIPE,
        text=True,
        preexec_fn=heed,
        process_group=0,
        **options,
    ) as process:
        try:
            yield process
        except BaseException:
            os.killpg(process.pid, signal.SIGKILL)
            raise


@pytest.fixture(scope="module")
def inputs(tmp_path_factory, finder, video_model):
    """Something short and something long for each command."""
    folder = tmp_path_factory.mktemp("inputs")
    shutil.copytree(finder, folder / "finder")
    shutil.copytree(video_model, folder / "moves")
    short = encode(folder / "short.mp4", [scene((20 + 3 * i, 60)) for i in range(25)])
    ffmpeg("-stream_loop", 2000, "-i", short, "-c", "copy", folder / "long.mp4")
    ffmpeg("-stream_loop", 2000, "-i", short, "-c", "copy", folder / "long.ts")
    track = [("square", 0, 2000, lambda t: [20, 60, 52, 92])]
    write_results(folder / "short.jsonl", "short", track, 1, 25, "short.mp4")
    write_results(folder / "long.jsonl", "long", track, 2000, 25, "long.ts")
    write_set(folder)
    (folder / "alerts.csv").write_text("video,label,start,end\nshort,seen,0,1\nlong,seen,0,1\n")
    (folder / "site.yaml").write_text(
        "models: {objects: finder}\nrules: [{name: seen, object: square}]\n"
    )
    return folder


@pytest.fixture
def folder(inputs, tmp_path):
    return shutil.copytree(inputs, tmp_path / "work", copy_function=os.link)


@pytest.mark.parametrize(
    "line",
    [
        "--help",
        "demo short.mp4 --model finder",
        "detect short.mp4 long.mp4 --model finder --workers 2",
        "activities short.mp4 --model moves",
        "find short.jsonl",
        "replay site.yaml short.mp4",
        "eval objects --truth short.jsonl --predictions short.jsonl",
        "eval activities --truth labels.csv --predictions labels.csv --json",
        "eval alerts --truth alerts.csv --model site.yaml short.mp4",
    ],
)
def test_a_closed_pipe_ends_quietly(folder, line):
    reader, writer = os.pipe()
    os.close(reader)
    with start(line, folder, stdout=writer) as process:
        os.close(writer)
        said = process.stderr.read()
    assert process.returncode == 1, said
    assert "Error" not in said
    assert "pipe" not in said
    assert not [*folder.rglob("*.part*"), *folder.glob("tmp/whenwhere*")]


@pytest.mark.skipif(not FULL.exists(), reason="needs a device that is always full")
def test_a_full_disk_behind_standard_output_is_no_success(folder):
    with FULL.open("w") as full, start("find short.jsonl", folder, stdout=full) as process:
        [line] = process.stderr.read().splitlines()
    assert (process.returncode, "No space left" in line) == (2, True)


def is_reading(process, pattern):
    try:
        family = [psutil.Process(process.pid), *psutil.Process(process.pid).children()]
        return any(pattern in file.path for each in family for file in each.open_files())
    except psutil.Error:
        return False


def has_loaded(process, pattern):
    return any(pattern in part.path for part in psutil.Process(process.pid).memory_maps())


def has_written(process, pattern):
    return any(Path(psutil.Process(process.pid).cwd()).glob(pattern))


def is_held_at(process, begun, sign):
    """It is stopped for each look, and stays so at the sign, so it cannot finish meanwhile."""
    os.killpg(process.pid, signal.SIGSTOP)
    if not (held := begun(process, sign)):
        os.killpg(process.pid, signal.SIGCONT)
    return held


@pytest.mark.parametrize(
    ("line", "begun", "sign"),
    [
        ("detect long.mp4 --model finder --out out/a.csv", has_loaded, "_multiarray_umath"),
        ("demo long.mp4 --model finder --out out", is_reading, "part.mp4"),
        ("activities long.mp4 long.ts --model moves --out out/a.csv", is_reading, ".npy"),
        ("features short.mp4 long.mp4 --recipe moves --out out", is_reading, ".long."),
        ("find long.jsonl --clips out", is_reading, "part.mp4"),
        ("report long.jsonl --out out/a.html", is_reading, "part.mp4"),
        ("replay site.yaml long.mp4 --out out/a.jsonl", is_reading, "long.mp4"),
        ("convert long.jsonl out --to yolo", is_reading, "long.ts"),
        ("eval objects --truth long.jsonl --model finder long.mp4", is_reading, "long.mp4"),
        ("eval activities --truth alerts.csv --model moves long.mp4", is_reading, "long.mp4"),
        ("eval alerts --truth alerts.csv --model site.yaml long.mp4", is_reading, "long.mp4"),
        ("train objects short.jsonl --from default --size 64 --out out", is_reading, ".training"),
        (
            "train activities --features features --rate 4 --labels labels.csv --out out "
            "--epochs 100000",
            has_written,
            "out/.training/identity.json",
        ),
        ("export default --out out", has_loaded, "libtorch_python"),
        ("export finder --out out --int8 --calibrate long.mp4", is_reading, "long.mp4"),
    ],
)
def test_ctrl_c_ends_quietly_and_leaves_only_whole_files(folder, line, begun, sign):
    with start(line, folder, stdout=subprocess.DEVNULL) as process:
        wait_for(lambda: process.poll() is not None or is_held_at(process, begun, sign), 300)
        os.killpg(process.pid, signal.SIGINT)
        os.killpg(process.pid, signal.SIGCONT)
        _, said = process.communicate(timeout=60)
    assert process.returncode == 130, said
    assert "Interrupt" not in said
    assert "Error" not in said
    with pytest.raises(ProcessLookupError):
        os.killpg(process.pid, 0)
    assert not [*folder.rglob("*.part*"), *folder.glob("tmp/whenwhere*")]
    for file in (folder / "out").glob("[!.]*.*"):
        if file.suffix == ".mp4":
            assert float(ffprobe(file, "format=duration")["format"]["duration"]) > 0
        elif file.suffix == ".csv":
            assert len(set(map(len, csv.reader(file.read_text().splitlines())))) == 1
        elif file.suffix == ".jsonl":
            assert all(map(json.loads, file.read_text().splitlines()))
        else:
            assert file.name.startswith("short.npy")


def test_ctrl_c_inside_generated_code_gives_the_same_status(tmp_path):
    (tmp_path / "interrupted.py").write_text(
        # A shell's background jobs begin with SIGINT ignored.
        "import signal; signal.signal(signal.SIGINT, signal.default_int_handler)\n"
        "from whenwhere.cli import app\n"
        "app.app = lambda **_: exec('import signal; signal.raise_signal(signal.SIGINT)')\n"
        "app.main()\n"
    )
    assert subprocess.run([sys.executable, "-m", "interrupted"], cwd=tmp_path).returncode == 130


def test_the_bundled_model_is_exported_only_to_a_copy(command, tmp_path):
    bundled = locate(None)
    before = {file: file.stat().st_mtime_ns for file in bundled.iterdir()}
    for name in ("default", bundled):
        assert "add --out for a copy" in command("export", name, status=2).stderr
    command("export", "default", "--out", tmp_path / "copy")
    in_float = {file.name for file in before if "int8" not in file.name}
    assert {file.name for file in (tmp_path / "copy").iterdir()} == in_float
    assert {file: file.stat().st_mtime_ns for file in bundled.iterdir()} == before
    assert "already exists" in command("export", "default", "--out", tmp_path, status=2).stderr
