"""`detect` beside Ultralytics, from file to finished results, on the same cores.

    python benchmarks/detect.py DATA MODEL --peer-python PYTHON --peer-weights yolo26n.pt

The set-ups take turns, and each figure is the median of the rounds. AP50 comes from another pass
over the same files, with scores down to 0.001.
"""

import argparse
import json
import shutil
import subprocess
import time
from contextlib import contextmanager
from functools import partial
from pathlib import Path

import numpy as np
from scenes import SOURCES, ffmpeg, scene

import whenwhere
from whenwhere.batch.streams import save_streams
from whenwhere.files import digest
from whenwhere.models.folder import GRAPH
from whenwhere.results.destinations import plan_boxes
from whenwhere.video.reader import read_frames

PEER, PEER_INT8, STRIDE = "Ultralytics", "Ultralytics, 8 bits", 3
HELD, EVERY = f"{PEER}, `vid_stride={STRIDE}`", "`detect --every-frame`"


def ours(model, video, out, min_score, every_frame=False):
    began = time.perf_counter()
    tracker = model.objects.tracker(min_score=min_score, every_frame=every_frame)
    save_streams(tracker, {video.stem: video}, plan_boxes("out", [out], [video], annotate=False))
    return time.perf_counter() - began


def decode_only(video, out, min_score):
    began = time.perf_counter()
    for _ in read_frames(video):
        pass
    return time.perf_counter() - began


@contextmanager
def peer(python, weights, work):
    call = [python, Path(__file__).with_name("detect_peer.py"), weights, work]
    with (
        (work / "peer.log").open("w") as log,
        subprocess.Popen(call, stdin=-1, stdout=-1, stderr=log, text=True) as process,
    ):

        def run(video, out, min_score, **options):
            job = {"video": video, "out": out, "min_score": min_score} | options
            print(json.dumps(job, default=str), file=process.stdin, flush=True)
            return float(process.stdout.readline())

        yield run


def quantized(model, work, footage):
    """Both sides calibrate on the same frames, of footage that has no truth to be scored on."""
    frames, folder = work / "calibration", work / f"int8-{digest(model / GRAPH)[:12]}"
    if not frames.exists():
        frames.mkdir()
        ffmpeg("-i", footage, "-vf", "fps=1", "-q:v", 2, frames / "%03d.jpg")
    if not folder.exists():
        from whenwhere.train.quantize import quantize

        quantize(shutil.copytree(model, folder), frames)
    return folder


def measure(clip, setups, rounds, work):
    suffixes = {name: ".csv" if PEER in name else ".jsonl" for name in setups}
    outs = {name: work / f"found-{i}{suffixes[name]}" for i, name in enumerate(setups)}
    taken = {name: [] for name in setups}
    for _ in range(rounds):
        for name, run in setups.items():
            taken[name].append(run(clip.video, outs[name], 0.25))
    for name, run in setups.items():
        share, ap50 = "", ""
        if run is not decode_only:
            inferred = outs[name].read_text().count('"inferred": true') / clip.frames
            share = f"{1 / run.keywords.get('stride', 1) if PEER in name else inferred:.0%}"
            if clip.truth:
                run(clip.video, outs[name], 0.001)
                scores = whenwhere.evaluate_objects(clip.truth, predictions=outs[name])
                ap50 = f"{100 * scores.ap50:.1f}"
        gains = (np.median(np.divide(taken[other], taken[name])) for other in (PEER, PEER_INT8))
        ratios = [f"{gain:.2f}" for gain in gains]
        rate = f"{clip.frames / np.median(taken[name]):.0f}"
        print("|", " | ".join([clip.name, name, rate, *ratios, share, ap50]), "|", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="holds people/ and clips/")
    parser.add_argument("model", type=Path)
    parser.add_argument("--peer-python", required=True)
    parser.add_argument("--peer-weights", required=True)
    parser.add_argument("--work", type=Path, default=Path("runs/detect"))
    parser.add_argument("--scenes", nargs="+", choices=SOURCES, default=list(SOURCES))
    parser.add_argument("--heights", nargs="+", type=int, default=[720, 1080])
    parser.add_argument("--rounds", type=int, default=3)
    given = parser.parse_args()
    work = given.work
    clips = [scene(given.data, work, name, h) for name in given.scenes for h in given.heights]
    model = whenwhere.load(given.model)
    small = whenwhere.load(quantized(given.model, work, given.data / f"{SOURCES['Still']}.mp4"))
    with peer(given.peer_python, given.peer_weights, work) as theirs:
        setups = {
            PEER: partial(theirs),
            PEER_INT8: partial(theirs, int8=True),
            HELD: partial(theirs, stride=STRIDE),
            "`detect`": partial(ours, model),
            EVERY: partial(ours, model, every_frame=True),
            "`detect`, 8 bits": partial(ours, small),
            "Decoding alone": decode_only,
        }
        # Loading and compiling are left out on both sides.
        for name in (PEER, PEER_INT8):
            setups[name](clips[0].video, work / "found.csv", 0.25, frames=5)
        for loaded in (model, small):
            next(loaded.detect(clips[0].video))
        print("| Scene | Set-up | Frames/s | x float peer | x 8-bit peer | Inferred | AP50 |")
        print("|---|---|--:|--:|--:|--:|--:|")
        for clip in clips:
            # Without truth, only the default and its peers are worth the time.
            chosen = {n: run for n, run in setups.items() if clip.truth or n not in (HELD, EVERY)}
            measure(clip, chosen, given.rounds, work)


if __name__ == "__main__":
    main()
