"""Each command and its library call, on a small input and on one ten times larger.

    python benchmarks/commands.py DATA [--activities MODEL] [--only WORD...]

A command includes its start-up. A library call has its imports done, but loads its model. The
baseline runs on the larger input. MODEL is an activity model that runs on video.
"""

import argparse
import contextlib
import logging
import shlex
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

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
    "train activities": "train_activities",
    "eval objects": "evaluate_objects",
    "eval activities": "evaluate_activities",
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
    Job(inputs.footage, f"find long.jsonl --label person {QUESTION}", baselines.json_parses),
    Job(inputs.footage, "find long.jsonl --label bicycle"),
    Job(inputs.footage, "report long.jsonl --out out/a.html"),
    Job(inputs.footage, "replay site.yaml video.mp4", baselines.ffmpeg_decodes),
    Job(inputs.footage, "activities video.mp4 --model {model}", baselines.ffmpeg_decodes),
    Job(inputs.footage, "features video.mp4 --recipe {model} --out out"),
    Job(
        inputs.salads, "train activities --features features --labels train.csv --rate 1 --out out"
    ),
    *(Job(inputs.boxes, f"convert truth out --to {to}") for to in box_formats.WRITERS),
    *(Job(inputs.segments, f"convert truth.csv out --to {to}") for to in activity_formats.WRITERS),
    Job(inputs.boxes, "eval objects --truth truth --predictions found.jsonl"),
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
        for option in (f"--protocol {protocol}" for protocol in PROTOCOLS)
    ),
]
STARTS = {
    "`import whenwhere`": ["-c", "import whenwhere"],
    "`whenwhere --help`": ["-m", "whenwhere", "--help"],
    "Importing only the libraries": ["-c", "import whenwhere, av, cv2, openvino, pydantic.main"],
}


def python(*arguments):
    subprocess.run([sys.executable, *arguments], check=True, capture_output=True)


def library_call(words):
    """The function behind a command, and the command's arguments by name."""
    command, names = typer.main.get_command(app), []
    while hasattr(command, "commands"):
        names.append(words[len(names)])
        command = command.commands[names[-1]]
    given = command.make_context("", words[len(names) :]).params
    function = getattr(whenwhere, FUNCTIONS.get(" ".join(names), names[0]))
    return function, {name: value for name, value in given.items() if name not in PRINTING}


def seconds(call, *arguments, **options):
    shutil.rmtree("out", ignore_errors=True)
    began = time.perf_counter()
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
            commands.append(seconds(python, "-m", "whenwhere", *words))
            calls.append(seconds(function, **options))
    if job.baseline:
        with contextlib.chdir(folders[-1]):
            first = next(word for word in words if Path(word).exists() and word != "site.yaml")
            baseline = f"{seconds(job.baseline, first)}: {job.baseline.__name__.replace('_', ' ')}"
    return [*commands, *calls, baseline]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="holds clips/ and 50salads/")
    parser.add_argument("--activities", type=Path, metavar="MODEL")
    parser.add_argument("--only", nargs="+", default=[""], help="words from the commands")
    parser.add_argument("--work", type=Path, default=Path("runs/commands"))
    given = parser.parse_args()
    logging.disable(logging.WARNING)
    model = given.activities and given.activities.resolve()
    print("| Seconds | Command | 10x | Library | 10x | Baseline at 10x |")
    print("|---|--:|--:|--:|--:|---|")
    for job in JOBS:
        wanted = any(word in job.command for word in given.only)
        if wanted and (model or "{model}" not in job.command):
            folders = [filled(job.make, s, given.work.resolve(), given.data) for s in SCALES]
            words = [word.format(model=model) for word in shlex.split(job.command)]
            cells = measure(job, words, folders)
            print(f"| `{job.command.format(model='MODEL')}` | {' | '.join(cells)} |", flush=True)
    with tempfile.TemporaryDirectory() as empty, contextlib.chdir(empty):
        for name, arguments in STARTS.items():
            print(f"| {name} | {seconds(python, *arguments)} | | | | |")


if __name__ == "__main__":
    main()
