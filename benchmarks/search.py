"""`index` and `find --text` beside a plain script that embeds one whole frame a second.

    python benchmarks/search.py accuracy DATA --work runs/search [--half tune]
    python benchmarks/search.py speed VIDEO... --work runs/search
    python benchmarks/search.py scale --work runs/search [--hours 1000]

`search_queries.csv` was written before any tuning. An answer is a video, a span of one (`@`), a
track of its labels (`#`), or a class of `falls`, `fights` or `drone-thermal`. The descriptions of
people are model-labelled. A hit is right if its moment lies in an answer, and if it has a box, that
must be on the right track. The script's frames have none, so they need only contain the person.
"""

import argparse
import csv
import shutil
import subprocess
import sys
import time
from collections import defaultdict
from dataclasses import replace
from functools import partial
from itertools import product
from pathlib import Path
from timeit import timeit

import numpy as np

import whenwhere
from whenwhere.files import KEPT
from whenwhere.geometry import box_iou
from whenwhere.results.index import ENDING, VideoIndex, writing_views
from whenwhere.results.manifest import Manifest, manifest_name
from whenwhere.video.reader import probe

HERE = Path(__file__).parent
WHENWHERE = sys.executable, "-m", "whenwhere"
TOP, SAME_PERSON = 3, 0.3
# The script's hits are kept this far apart, or its top 3 would all be of one moment.
APART_SECONDS = 5


def footage(data):
    """All of three sets, and an evenly spaced few of the two large ones."""
    videos = [*data.glob("people/*.mp4"), *data.glob("clips/*.m*"), *data.glob("falls/videos/*")]
    for kind in ("fight", "noFight"):
        videos += sorted(data.glob(f"fights/{kind}/*"))[::25]
    for kind in ("AIRPLANE", "BIRD", "DRONE", "HELICOPTER"):
        videos += sorted(data.glob(f"drone-thermal/videos/IR_{kind}_*"))[9:50:40]
    return sorted(videos)


class Truth:
    def __init__(self, data):
        self.spans, self.boxes = defaultdict(list), {}
        for video in footage(data):
            name, whole = video.stem, (video.stem, 0, np.inf)
            kind = name.split("_")[1].lower() if name.startswith("IR_") else video.parent.name
            self.spans[name].append(whole)
            self.spans[kind].append(whole)
            if (labels := video.with_suffix(".gt.txt")).exists():
                self.boxes[name] = np.loadtxt(labels, delimiter=","), probe(video).rate
        for row in csv.DictReader((data / "falls/segments.csv").open()):
            self.spans[row["label"]].append((row["video"], float(row["start"]), float(row["end"])))

    def holds(self, answer, video, moment, box):
        if "#" in answer:
            name, track = answer.split("#")
            if name != video:
                return False
            rows, rate = self.boxes[name]
            own = rows[(rows[:, 0] == round(moment * rate) + 1) & (rows[:, 1] == int(track)), 2:6]
            own = np.hstack([own[:, :2], own[:, :2] + own[:, 2:]])
            return len(own) > 0 and (not box or box_iou(own, np.array([box])).max() > SAME_PERSON)
        name, _, span = answer.partition("@")
        spans = [(name, *map(float, span.split("-")))] if span else self.spans[name]
        return any(name == video and start <= moment <= end for name, start, end in spans)


def script_hits(videos, folder, texts):
    import search_peer

    folder.mkdir(parents=True, exist_ok=True)
    for video in videos:
        if not (folder / f"{video.stem}.npz").exists():
            search_peer.embed_video(video, folder)
    saved = {video.stem: np.load(folder / f"{video.stem}.npz") for video in videos}
    frames = [(name, moment) for name, each in saved.items() for moment in each["times"]]
    vectors = np.vstack([each["vectors"] for each in saved.values()])
    for text in texts:
        hits = []
        for name, moment in (
            frames[i] for i in np.argsort(-vectors @ search_peer.embed_text(text))
        ):
            if all(name != other or abs(moment - then) >= APART_SECONDS for other, then, _ in hits):
                hits.append((name, moment, None))
        yield hits[:TOP]


def accuracy(arguments):
    [data], work = arguments.paths, arguments.work
    videos, truth = footage(data), Truth(data)
    queries = csv.DictReader((HERE / "search_queries.csv").open())
    queries = [query for query in queries if query["half"] == arguments.half]
    whenwhere.index(videos, work / "index")
    theirs = script_hits(videos, work / "script", [query["text"] for query in queries])
    right, by_match = defaultdict(list), defaultdict(list)
    for query, plain in zip(queries, theirs, strict=True):
        found = whenwhere.find(work / "index", text=query["text"], top=TOP)
        ours = [(hit.video, hit.moment, hit.box) for hit in found]
        marks = {}
        for side, hits in {"whenwhere": ours, "script": plain}.items():
            answers = query["answers"].split()
            marks[side] = [any(truth.holds(each, *hit) for each in answers) for hit in hits]
            right[query["kind"], side].append(any(marks[side]))
        for hit, mark in zip(found, marks["whenwhere"], strict=True):
            by_match[hit.match].append(mark)
        if query["kind"] == "absent":
            right["absent", "weak"].append(found[0].match == "weak")
        signs = ["".join("+" if mark else "." for mark in each) for each in marks.values()]
        print(*signs, *(f"{hit.score:.3f}" for hit in found), query["text"], file=sys.stderr)
    for (kind, side), marks in right.items():
        if kind != "absent" or side == "weak":
            print(f"{kind}, {side}: {sum(marks)} of {len(marks)}")
    for match, marks in sorted(by_match.items()):
        print(f"{match} hits that are right: {sum(marks)} of {len(marks)}")


def timed(*call):
    began = time.perf_counter()
    subprocess.run(list(map(str, call)), check=True, capture_output=True)
    return time.perf_counter() - began


def count_views(index):
    return len(index.scores(np.ones(index.about.width)))


def speed(arguments):
    """Both are timed as commands, and the script also without its start-up."""
    script = sys.executable, HERE / "search_peer.py", arguments.work
    out = arguments.work / "timed"
    arguments.work.mkdir(parents=True, exist_ok=True)
    start_up = timed(*script)
    for video in arguments.paths:
        shutil.rmtree(out, ignore_errors=True)
        ours, theirs = timed(*WHENWHERE, "index", video, "--out", out), timed(*script, video)
        views = count_views(VideoIndex.read(out / f"{video.stem}{ENDING}"))
        print(
            f"{video.stem}, {probe(video).duration:.0f} s, {views} views: {ours:.1f} s, and the "
            f"script {theirs:.1f} s: {theirs / ours:.2f}x, or {(theirs - start_up) / ours:.2f}x"
        )


def scale(arguments):
    """Each hour repeats the views of PETS, the busiest footage, with noise on their vectors."""
    real = VideoIndex.read(arguments.work / f"index/PETS09-S2L1{ENDING}").loaded()
    folder = arguments.work / "hours"
    kept = real.path.parent / KEPT / manifest_name(real.about.video, real.path)
    manifest, length = Manifest.read(kept, {}), real.about.seconds
    views = list(real.views(list(range(count_views(real))), real.about.labels))
    repeats, random = round(3600 / length), np.random.default_rng(0)
    for hour in range(arguments.hours):
        if (path := folder / f"{hour}{ENDING}").exists():
            continue
        noise = random.random((repeats, len(views), real.about.width), np.float32) / 50 - 0.01
        with writing_views(path, real.about._replace(video=str(hour))) as write:
            for repeat, (number, view) in product(range(repeats), views):
                shift, track = repeat * length, view.track and view.track + 1000 * repeat
                stays = [(start + shift, end + shift) for start, end in view.stays]
                moved = view._replace(track=track, stays=stays, moment=view.moment + shift)
                write(moved, real.vector(number) + noise[repeat, number])
        replace(manifest, video=str(hour)).write(folder / KEPT / manifest_name(str(hour), path))
    texts = ["a woman in a red jacket", "a white van", "someone in a white hat", "a dog", "a bag"]
    commands = [timed(*WHENWHERE, "find", folder, "--text", text) for text in texts[:3]]
    whenwhere.find(folder, text="loading")
    calls = [timeit(partial(whenwhere.find, folder, text=text), number=1) for text in texts]
    size = sum(file.stat().st_size for file in folder.glob(f"*{ENDING}"))
    print(
        f"{arguments.hours * repeats * len(views):,} vectors, {size / 1e9:.2f} GB: "
        f"{np.median(calls):.2f} s once loaded, {np.median(commands):.2f} s from the command"
    )


if __name__ == "__main__":
    measures = {measure.__name__: measure for measure in (accuracy, speed, scale)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=measures)
    parser.add_argument("paths", nargs="*", type=Path)
    parser.add_argument("--work", type=Path, required=True)
    parser.add_argument("--half", choices=["tune", "final"], default="final")
    parser.add_argument("--hours", type=int, default=1000)
    arguments = parser.parse_args()
    measures[arguments.measure](arguments)
