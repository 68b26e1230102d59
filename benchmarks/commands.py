"""Each command and its library call, on a small input and on one ten times larger.

The footage is a shop and a workshop at 720p, on which nothing was trained or tuned. A baseline
does the least that the job needs: it decodes, encodes or parses the same files, and finds nothing.

python benchmarks/commands.py DATA [--only WORD...]
"""

import argparse
import json
import shutil
import subprocess
import sys
import time
from functools import partial
from importlib import import_module
from pathlib import Path

import cv2
from playwright.sync_api import sync_playwright
from scenes import ffmpeg

import whenwhere
from whenwhere.api.detection import save_objects
from whenwhere.batch.workers import Workers
from whenwhere.report.demo import run_demo
from whenwhere.report.page import write_report
from whenwhere.results.search import read_zone, search

RATE, FRAMES, PHOTOS, LARGE, CLIPS, MINUTES = 25, 40, 15, 3, 3, 6
ZONE, BETWEEN = "0,0.5,0.5,1", ("2:00", "4:00")


def make_inputs(data, work):
    """Folders `1` and `10`. The long results are `detect`'s own, played again and again."""
    work.mkdir(parents=True, exist_ok=True)
    clips = [
        data / f"clips/{name}-detection-preview.mp4" for name in ("store-aisle", "worker-zone")
    ]
    lap, joined = work / "lap.mp4", "concat,scale=1280:720,setsar=1,setpts=N/25/TB"
    ffmpeg("-i", clips[0], "-i", clips[1], "-filter_complex", joined, "-r", RATE, "-crf", 26, lap)
    save_objects(None, [lap], [work / "lap.jsonl"])
    found = [json.loads(line) for line in (work / "lap.jsonl").read_text().splitlines()]
    loop = "-stream_loop", -1, "-i", lap
    for scale in (1, 10):
        for name in ("photos", "large", "archive"):
            (work / f"{scale}/{name}").mkdir(parents=True, exist_ok=True)
        folder, frames = work / f"{scale}", scale * MINUTES * 60 * RATE
        ffmpeg(*loop, "-frames:v", scale * FRAMES, "-c", "copy", folder / "video.mp4")
        ffmpeg(*loop, "-frames:v", scale * PHOTOS, "-q:v", 3, folder / "photos/%d.jpg")
        large = "-vf", "scale=4032:3024,noise=alls=6", "-q:v", 3, folder / "large/%d.jpg"
        ffmpeg(*loop, "-frames:v", scale * LARGE, *large)
        for number in range(scale * CLIPS):
            shutil.copyfile(work / "1/video.mp4", folder / f"archive/{number}.mp4")
        ffmpeg(*loop, "-frames:v", frames, "-c", "copy", folder / "long.mp4")
        with (folder / "long.jsonl").open("w") as stream:
            for frame in range(frames):
                laps, line = frame // len(found), found[frame % len(found)]
                objects = [each | {"track": each["track"] + 100 * laps} for each in line["objects"]]
                place = {"source": "long.mp4", "video": "long", "frame": frame}
                stream.write(json.dumps(line | place | {"time": frame / RATE, "objects": objects}))
                stream.write("\n")


def jobs(folder, out):
    """Each job's arguments, its library call and its baseline."""
    video, archive, results = (folder / name for name in ("video.mp4", "archive", "long.jsonl"))

    def detect(source, *names, **options):
        outs = [out / name for name in names]
        call = partial(save_objects, None, [source], outs, **options)
        return ["detect", source, *(f"--out={path}" for path in outs)], call

    def photos(name):
        files = list((folder / name).iterdir())
        return *detect(folder / name, "a.jsonl"), lambda: [cv2.imread(f).shape for f in files]

    def parse():
        with results.open() as lines:
            return sum(len(json.loads(line)["objects"]) for line in lines)

    def encode():
        ffmpeg("-i", video, "-preset", "ultrafast", "-f", "mp4", "/dev/null")

    decode = partial(ffmpeg, "-i", video, "-f", "null", "-")
    question = {"zone": read_zone(ZONE), "between": BETWEEN, "start_time": "02:00"}
    asked = "--zone", ZONE, "--between", *BETWEEN, "--start-time", "02:00"
    return {
        "`detect` to .jsonl": (*detect(video, "a.jsonl"), decode),
        "`detect` to .csv and .json": (*detect(video, "a.csv", "a.json"), None),
        "`detect` to .mp4": (*detect(video, "a.mp4"), encode),
        "`demo`": (["demo", video, "--out", out], partial(run_demo, video, out), None),
        "`detect`, 720p photos": photos("photos"),
        "`detect`, 12 MP photos": photos("large"),
        "`detect`, an archive": (
            *detect(archive, "a.jsonl"),
            detect(archive, "a.jsonl", workers=Workers(1))[1],
        ),
        "`find`": (
            ["find", results, "--label", "person", *asked],
            lambda: list(search([results], ["person"], **question)),
            parse,
        ),
        "`find`, an absent class": (
            ["find", results, "--label", "bicycle"],
            lambda: list(search([results], ["bicycle"])),
            None,
        ),
        "`report`": (
            ["report", results, "--out", out / "a.html"],
            partial(write_report, [results], out / "a.html"),
            None,
        ),
    }


def python(*arguments):
    subprocess.run([sys.executable, *map(str, arguments)], check=True, capture_output=True)


command = partial(python, "-m", "whenwhere")


def seconds(call, *arguments, clear=None):
    if clear:
        shutil.rmtree(clear, ignore_errors=True)
    began = time.perf_counter()
    call(*arguments)
    return f"{time.perf_counter() - began:.2f}"


def time_start(work, out):
    print("Python itself:", seconds(python, "-c", "pass"))
    print("import whenwhere:", seconds(python, "-c", "import whenwhere"))
    print("whenwhere --help:", seconds(command, "--help"))
    libraries = "import whenwhere, av, cv2, openvino, pydantic.main"
    print("importing only the libraries:", seconds(python, "-c", libraries))
    print("whenwhere detect, one photo:", seconds(command, "detect", work / "1/photos/1.jpg"))
    first = lambda: next(whenwhere.load().detect(work / "1/video.mp4"))  # noqa: E731
    print("load() and a video's first result:", seconds(first))


def time_rerun(work, out):
    call = "detect", work / "10/photos", "--out", out / "rerun.jsonl"
    command(*call)
    print("a rerun over the larger folder of photos:", seconds(command, *call))


def time_export(work, out):
    """The model is its only input."""
    print("whenwhere export:", seconds(command, "export", "default", "--out", out, clear=out))
    print("importing export_model:", seconds(import_module, "whenwhere.train.export"))
    print("export_model:", seconds(import_module("whenwhere.train.export").export_model, out))


def time_page(work, out):
    write_report([work / "10/long.jsonl"], path := out / "page.html")
    click = (
        "e => { const t = performance.now(); e.click(); e.offsetTop; return performance.now() - t }"
    )
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        show = lambda url: (page.goto(url), page.wait_for_selector("#events tbody tr"))  # noqa: E731
        opening = seconds(show, path.resolve().as_uri())
        buttons = "#zoom-in", "#zoom-out", "#events th:last-child"
        slowest = max(page.locator(button).evaluate(click) for button in buttons)
    size = path.stat().st_size / 1e6
    print(f"an hour's page, {size:.1f} MB: opens in {opening}; slowest click {slowest:.0f} ms")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="holds clips/")
    parser.add_argument("--only", nargs="+", default=[""], help="words from the jobs' names")
    parser.add_argument("--work", type=Path, default=Path("runs/commands"))
    given = parser.parse_args()
    work, out = given.work, given.work / "out"
    if not (work / "10/long.jsonl").exists():
        make_inputs(given.data, work)

    def wanted(name):
        return any(word in name for word in given.only)

    whenwhere.load()  # Library calls are timed with their imports done.
    print("| Seconds | Command | 10x | Library | 10x | Baseline, 10x |\n|---" + "|--:" * 5 + "|")
    small, large = jobs(work / "1", out), jobs(work / "10", out)
    for name in filter(wanted, small):
        both, baseline = (small[name], large[name]), large[name][2]
        cells = [seconds(command, *arguments, clear=out) for arguments, _, _ in both]
        cells += [seconds(call, clear=out) for _, call, _ in both]
        cells.append(seconds(baseline, clear=out) if baseline else "")
        print(f"| {name} | {' | '.join(cells)} |", flush=True)
    for single in (time_start, time_rerun, time_page, time_export):
        if wanted(single.__name__):
            single(work, out)


if __name__ == "__main__":
    main()
