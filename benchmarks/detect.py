"""`detect` beside Ultralytics, from file to finished results, on the same cores.

    python benchmarks/detect.py DATA --peer-python PYTHON --peer-weights yolo26n.pt --also crowd.mp4

The set-ups take turns, and each figure is the median of the rounds. AP50 comes from another pass
over the same files, with scores down to 0.001.
"""

import argparse
import json
import subprocess
import time
from contextlib import contextmanager
from functools import partial
from pathlib import Path

import av
import numpy as np
from scenes import SOURCES, Scene, ffmpeg, scene

import whenwhere
from whenwhere.video.reader import probe

PEER, PEER_INT8, STRIDE = "Ultralytics", "Ultralytics, 8 bits", 3
HELD, SAVING = f"{PEER}, `vid_stride={STRIDE}`", f"{PEER}, `save=True`"


def ours(model, video, out, min_score, annotate=False, **options):
    outs = [out, out.with_suffix(".mp4")] if annotate else [out]
    # An earlier round's results would count as done.
    for path in outs:
        path.unlink(missing_ok=True)
    began = time.perf_counter()
    whenwhere.detect(video, model, outs, min_score=min_score, overwrite=True, **options)
    return time.perf_counter() - began


def decode_only(video, out, min_score):
    began = time.perf_counter()
    with av.open(video) as container:
        container.streams.video[0].thread_type = "AUTO"
        for _ in container.decode(video=0):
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
            job = {"video": video, "out": out, "min_score": min_score or 0.25} | options
            print(json.dumps(job, default=str), file=process.stdin, flush=True)
            return float(process.stdout.readline())

        yield run


def calibrate(work, footage):
    """The peer's 8 bits are calibrated on footage that has no truth to be scored on."""
    if not (frames := work / "calibration").exists():
        frames.mkdir()
        ffmpeg("-i", footage, "-vf", "fps=1", "-q:v", 2, frames / "%03d.jpg")


def measure(clip, setups, rounds, work):
    suffixes = {name: ".csv" if PEER in name else ".jsonl" for name in setups}
    outs = {name: work / f"found-{i}{suffixes[name]}" for i, name in enumerate(setups)}
    taken = {name: [] for name in setups}
    for _ in range(rounds):
        for name, run in setups.items():
            taken[name].append(run(clip.video, outs[name], None))
    for name, run in setups.items():
        share, ap50, annotates = "", "", getattr(run, "keywords", {}).get("annotate")
        if run is not decode_only:
            inferred = outs[name].read_text().count('"inferred": true') / clip.frames
            share = f"{1 / run.keywords.get('stride', 1) if PEER in name else inferred:.0%}"
            if clip.truth and not annotates:
                run(clip.video, outs[name], 0.001)
                scores = whenwhere.evaluate_objects(clip.truth, predictions=outs[name])
                ap50 = f"{100 * scores.ap50:.1f}"
        gain = np.median(np.divide(taken[SAVING if annotates else next(iter(taken))], taken[name]))
        rate = f"{clip.frames / np.median(taken[name]):.0f}"
        print("|", " | ".join([clip.name, name, rate, f"{gain:.2f}", share, ap50]), "|", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="holds people/ and clips/")
    parser.add_argument("--models", nargs="+", default=["default", "fast"])
    parser.add_argument("--peer-python", required=True)
    parser.add_argument("--peer-weights", required=True)
    parser.add_argument("--work", type=Path, default=Path("runs/detect"))
    parser.add_argument("--scenes", nargs="*", choices=SOURCES, default=list(SOURCES))
    parser.add_argument("--also", nargs="+", type=Path, default=[], help="videos without truth")
    parser.add_argument("--heights", nargs="+", type=int, default=[720])
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--brief", action="store_true", help="only the first five set-ups")
    parser.add_argument("--alone", action="store_true", help="compare with decoding, not the peer")
    given = parser.parse_args()
    work = given.work
    work.mkdir(parents=True, exist_ok=True)
    clips = [scene(given.data, work, name, h) for name in given.scenes for h in given.heights]
    clips += [Scene(video.stem, video, probe(video).frames, None) for video in given.also]
    models = {f"`{name}`": whenwhere.load(name) for name in given.models}
    first, model = next(iter(models.items()))
    calibrate(work, given.data / f"{SOURCES['Still']}.mp4")
    with peer(given.peer_python, given.peer_weights, work) as theirs:
        setups = {PEER: partial(theirs), "Decoding alone": decode_only}
        setups |= {name: partial(ours, each) for name, each in models.items()}
        setups[HELD] = partial(theirs, stride=STRIDE)
        if not given.brief:
            setups |= {
                f"{first}, `--every-frame`": partial(ours, model, every_frame=True),
                PEER_INT8: partial(theirs, int8=True),
                SAVING: partial(theirs, annotate=True),
                f"{first}, annotated": partial(ours, model, annotate=True),
            }
        if given.alone:
            setups = {name: run for name, run in setups.items() if PEER not in name}
        # Loading and compiling are left out on both sides.
        for name, run in setups.items():
            if run is not decode_only:
                short = {"frames": 5} if PEER in name else {"between": (0, 2)}
                run(clips[0].video, work / "warm.csv", None, **short)
        print("| Scene | Set-up | Frames/s | x peer | Inferred | AP50 |")
        print("|---|---|--:|--:|--:|--:|")
        for clip in clips:
            measure(clip, setups, given.rounds, work)


if __name__ == "__main__":
    main()
