"""`find`, `report` and the page itself, on minutes and on an hour of busy results.

The results are the labels of PETS09-S2L1 at 25 frames a second, played again and again. The
baseline only parses the same file's lines with Python's `json`.

python benchmarks/report.py DATA
"""

import argparse
import json
import shutil
import time
from pathlib import Path

import numpy as np
from archives import seconds
from playwright.sync_api import sync_playwright
from scenes import ffmpeg, scene

RATE = 25


def write_results(street, video, path, frames):
    rows, rng = np.loadtxt(street.truth, delimiter=","), np.random.default_rng(0)
    by_frame = [rows[rows[:, 0] == number + 1] for number in range(street.frames)]
    with path.open("w") as stream:
        for frame in range(frames):
            lap, own = frame // street.frames, by_frame[frame % street.frames]
            boxes = np.hstack([own[:, 2:4], own[:, 2:4] + own[:, 4:6]])
            boxes = (boxes + rng.normal(0, 1, boxes.shape)).round(2).tolist()
            scores = rng.uniform(0.4, 0.9, len(own)).round(5).tolist()
            objects = [
                {"label": "person", "score": score, "box": box, "track": int(track) + 20 * lap}
                for score, box, track in zip(scores, boxes, own[:, 1], strict=True)
            ]
            line = {"source": str(video), "video": video.stem, "frame": frame, "time": frame / RATE}
            line |= {"width": 1280, "height": 720, "inferred": True, "objects": objects}
            stream.write(json.dumps(line) + "\n")


def parse_seconds(path):
    began = time.perf_counter()
    with path.open() as lines:
        boxes = sum(len(json.loads(line)["objects"]) for line in lines)
    return boxes, time.perf_counter() - began


def page_times(browser, path):
    """Seconds until the events show, and the slowest of a zoom, a zoom back and a sort, in ms."""
    page, began = browser.new_page(), time.perf_counter()
    page.goto(path.resolve().as_uri())
    page.wait_for_selector("#events tbody tr")
    opening = time.perf_counter() - began
    click = (
        "e => { const t = performance.now(); e.click(); e.offsetTop; return performance.now() - t }"
    )
    buttons = "#zoom-in", "#zoom-out", "#events th:last-child"
    slowest = max(page.locator(button).evaluate(click) for button in buttons)
    page.close()
    return opening, slowest


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="holds people/")
    parser.add_argument("--minutes", type=int, nargs="+", default=[6, 60])
    parser.add_argument("--work", type=Path, default=Path("runs/detect"))
    given = parser.parse_args()
    street, work = scene(given.data, given.work, "PETS", 720), given.work / "report"
    work.mkdir(exist_ok=True)
    heads = "Minutes|Boxes|Baseline, s|`find`, s|`find` an absent class, s|`report`, s|Page, MB"
    print(f"|{heads}|Opens in, s|Slowest click, ms|\n" + "|--:" * 9 + "|")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for minutes in given.minutes:
            frames = minutes * 60 * RATE
            video, results, page = (work / f"{minutes}.{end}" for end in ("mp4", "jsonl", "html"))
            if not results.exists():
                loop = "-stream_loop", -1, "-i", street.video
                ffmpeg(*loop, "-frames:v", frames, "-c", "copy", video)
                write_results(street, video, results, frames)
            boxes, baseline = parse_seconds(results)
            question = "--zone", "0,0.5,0.5,1", "--start-time", "02:00", "--between", "2:00", "4:00"
            find = seconds("find", results, "--label", "person", *question)
            rare = seconds("find", results, "--label", "handgun")
            report = seconds("report", results, "--out", page)
            opening, slowest = page_times(browser, page)
            print(
                f"| {minutes} | {boxes:,} | {baseline:.2f} | {find:.2f} | {rare:.2f} "
                f"| {report:.2f} | {page.stat().st_size / 1e6:.1f} | {opening:.2f} "
                f"| {slowest:.0f} |"
            )


if __name__ == "__main__":
    main()
