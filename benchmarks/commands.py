"""Each command and its library call, on a small input and on one ten times larger.

    python benchmarks/commands.py DATA [--only WORD...]

A command includes its start-up. A library call has its imports done, but loads its model. The
baseline runs on the larger input. `label` is timed until its page has the data to show.
"""

import argparse
import contextlib
import logging
import os
import shlex
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from typing import NamedTuple
from urllib.request import urlopen

import baselines
import inputs
import typer

import whenwhere
from whenwhere.cli.app import app
from whenwhere.datasets import activity_formats, box_formats
from whenwhere.evaluation.protocols import PROTOCOLS
from whenwhere.files import new_folder

SCALES = (1, 10)
FUNCTIONS = {
    "activities": "detect_activities",
    "features": "extract_features",
    "report": "write_report",
    "train objects": "train_detector",
    "train activities": "train_activities",
    "eval objects": "evaluate_objects",
    "eval tracks": "evaluate_tracks",
    "eval activities": "evaluate_activities",
    "eval alerts": "evaluate_alerts",
}
# What a function would import on its first call, and take seconds over.
IMPORTS = {
    "train_detector": "whenwhere.train.objects.training",
    "train_activities": "whenwhere.train.activities.training",
    "extract_features": "whenwhere.train.activities.recipes",
    "export": "whenwhere.train.export",
}
# Options of the commands that are about printing, or that the functions take in another form.
PRINTING = ("as_json", "set")


class Job(NamedTuple):
    """A command, which runs in the folder that `make` has filled and writes below `out/`.

    The `baseline` is given the command's first path.
    """

    make: Callable
    command: str
    baseline: Callable | None = None


QUESTION = "--zone 0,0.5,0.5,1 --between 2:00 4:00 --start-time 02:00"
JOBS = [
    Job(inputs.footage, "detect video.mp4 --out out/a.jsonl", baselines.ffmpeg_decodes),
    Job(inputs.footage, "detect video.mp4 --out out/a.jsonl --model fast"),
    Job(inputs.footage, "detect video.mp4 --out out/a.mp4", baselines.ffmpeg_transcodes),
    Job(inputs.footage, "detect photos --out out/a.jsonl", baselines.opencv_reads),
    Job(inputs.footage, "detect large --out out/a.jsonl", baselines.opencv_reads),
    Job(inputs.footage, "detect archive --out out/a.jsonl"),
    Job(inputs.footage, "replay site.yaml video.mp4", baselines.ffmpeg_decodes),
    Job(inputs.footage, "activities video.mp4", baselines.ffmpeg_decodes),
    Job(inputs.footage, "index video.mp4 --out out"),
    Job(inputs.footage, "features video.mp4 --out out"),
    Job(inputs.index, "find index --text 'someone on the floor'"),
    Job(inputs.results, f"find long.jsonl --label person {QUESTION}", baselines.json_parses),
    Job(inputs.results, "count long.jsonl --line 0.5,0,0.5,1 --every 60", baselines.json_parses),
    Job(inputs.results, "report long.jsonl --out out/a.html"),
    Job(inputs.results, "label long.jsonl --out out --port 0"),
    Job(inputs.drones, "train objects . --preset fast --size 128 --epochs 1 --out out"),
    Job(
        inputs.salads, "train activities --features . --labels a.csv --rate 1 --epochs 5 --out out"
    ),
    Job(inputs.nothing, "export fast --out out"),
    *(Job(inputs.boxes, f"convert truth out --to {to}") for to in box_formats.WRITERS),
    *(Job(inputs.segments, f"convert truth.csv out --to {to}") for to in activity_formats.WRITERS),
    Job(inputs.boxes, "eval objects --truth truth --predictions found.jsonl"),
    Job(inputs.boxes, "eval tracks --truth truth --predictions found.jsonl"),
    Job(inputs.segments, "eval alerts --truth truth.csv --predictions events.jsonl"),
    Job(
        inputs.coco,
        "eval objects --truth truth.json --predictions found.json",
        baselines.pycocotools_scores,
    ),
    Job(
        inputs.step_scores,
        "eval activities --truth truth.csv --predictions . --protocol frame",
        baselines.scikit_learn_scores,
    ),
    *(
        Job(inputs.segments, f"eval activities --truth truth.csv --predictions found.csv {option}")
        for option in (f"--protocol {protocol}" for protocol in PROTOCOLS if protocol != "ava")
    ),
]
STARTS = {
    "`import whenwhere`": ["-c", "import whenwhere"],
    "`whenwhere --help`": ["-m", "whenwhere", "--help"],
    "Importing only the libraries": ["-c", "import whenwhere, av, cv2, openvino, pydantic.main"],
}


def python(*arguments):
    subprocess.run([sys.executable, *arguments], check=True, capture_output=True)


def run_command(words):
    call = "-m", "whenwhere", *words
    if words[0] != "label":
        python(*call)
        return
    with subprocess.Popen([sys.executable, *call], stdout=subprocess.PIPE, text=True) as server:
        load_page(server.stdout.readline().split()[-1])
        server.send_signal(signal.SIGTERM)


def load_page(url):
    urlopen(f"{url}/api/review").read()


def label(**options):
    with whenwhere.label(**options) as page:
        load_page(page.url)


def library_call(words):
    """The function behind a command, and the command's arguments by name."""
    command, names = typer.main.get_command(app), []
    while hasattr(command, "commands"):
        names.append(words[len(names)])
        command = command.commands[names[-1]]
    given = command.make_context("", words[len(names) :]).params
    called = FUNCTIONS.get(" ".join(names), names[0])
    import_module(IMPORTS.get(called, "whenwhere"))
    function = label if called == "label" else getattr(whenwhere, called)
    return function, {name: value for name, value in given.items() if name not in PRINTING}


def seconds(call, *arguments, **options):
    shutil.rmtree("out", ignore_errors=True)
    began = time.perf_counter()
    with Path(os.devnull).open("w") as nowhere, contextlib.redirect_stdout(nowhere):
        call(*arguments, **options)
    return f"{time.perf_counter() - began:.2f}"


def filled(make, scale, work, data):
    folder = work / f"{make.__name__}-{scale}"
    if not folder.exists():
        with new_folder(folder) as scratch:
            make(scratch, scale, data)
    return folder


def measure(job, words, folders):
    """The command and then the call at each scale, and last the baseline."""
    commands, calls, baseline = [], [], ""
    function, options = library_call(words)
    for folder in folders:
        with contextlib.chdir(folder):
            commands.append(seconds(run_command, words))
            calls.append(seconds(function, **options))
    if job.baseline:
        with contextlib.chdir(folders[-1]):
            first = next(word for word in words if Path(word).exists() and word != "site.yaml")
            baseline = f"{seconds(job.baseline, first)}: {job.baseline.__name__.replace('_', ' ')}"
    return [*commands, *calls, baseline]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="holds the data sets")
    parser.add_argument("--only", nargs="+", default=[""], help="words from the commands")
    parser.add_argument("--work", type=Path, default=Path("runs/commands"))
    given = parser.parse_args()
    logging.disable(logging.WARNING)
    print("| Seconds | Command | 10x | Library | 10x | Baseline at 10x |")
    print("|---|--:|--:|--:|--:|---|")
    for job in JOBS:
        if any(word in job.command for word in given.only):
            scales = SCALES[:1] if job.make is inputs.nothing else SCALES
            folders = [filled(job.make, s, given.work.resolve(), given.data) for s in scales]
            cells = measure(job, shlex.split(job.command), folders)
            print(f"| `{job.command}` | {' | '.join(cells)} |", flush=True)
    with tempfile.TemporaryDirectory() as empty, contextlib.chdir(empty):
        for name, arguments in STARTS.items():
            print(f"| {name} | {seconds(python, *arguments)} | | | | |")


if __name__ == "__main__":
    main()
