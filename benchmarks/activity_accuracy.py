"""Activity models trained from raw video, on clips of people and places that they have not seen.

    python benchmarks/activity_accuracy.py DATA RUNS [--only falls] [--models auto per-frame]

DATA holds falls/ and fights/. Each subject or fold is held out in turn, and training takes its own
validation clips from the rest. Features and models go to RUNS, where a second run finds them.
The bundled fall model has seen every subject, so the falls start from those of recipes/fall.
"""

import argparse
import csv
import logging
from collections import Counter, defaultdict
from dataclasses import replace
from pathlib import Path

import numpy as np

import whenwhere
from whenwhere.activities.model import ActivityModel
from whenwhere.batch.workers import Workers
from whenwhere.datasets.class_folders import read_activity_labels
from whenwhere.errors import ErrorCollector
from whenwhere.features.cache import FeatureCache
from whenwhere.files import VIDEO_SUFFIXES, find_named
from whenwhere.models.folder import CONFIG, FALL
from whenwhere.train.activities import people
from whenwhere.train.activities.cast import read_casts
from whenwhere.train.activities.data import gather_corpus
from whenwhere.train.activities.presets import choose_design
from whenwhere.train.activities.training import train_activities
from whenwhere.train.options import Training
from whenwhere.video.reader import read_frames

DROPPED_SHARE = 0.2
DEFAULT = choose_design("default", {})
# The same training as the default's, so that only the view along time differs.
PER_FRAME = choose_design("per-frame", {"method": "ours", "learning_rate": 0.003, "noise": None})
# Each model's design and view. `auto` is what the command does.
MODELS = {
    "auto": (DEFAULT, "auto"),
    "person": (DEFAULT, "person"),
    "whole": (DEFAULT, "whole"),
    "per-frame": (PER_FRAME, "whole"),
}


def falls(data):
    """A clip is called a fall if the model reports any `falling` in it."""
    videos = find_named([data / "falls" / "videos"], VIDEO_SUFFIXES)
    clips = {video: ("_fall_" in video, video.split("_")[0]) for video in videos}
    return videos, data / "falls" / "segments.csv", clips, "falling"


def fights(data):
    """A clip is called a fight if the model reports `fight` for longer than any other class."""
    with (data / "fights" / "folds.csv").open() as file:
        rows = list(csv.DictReader(file))
    clips = {f"{r['label']}/{r['video']}": (r["label"] == "fight", r["fold"]) for r in rows}
    return find_named([data / "fights"], VIDEO_SUFFIXES), data / "fights", clips, "fight"


def is_called(label, segments):
    seconds = sum((s.end - s.start) * (1 if s.label == label else -1) for s in segments)
    return seconds > 0 if label == "fight" else any(s.label == label for s in segments)


def thinned(video, rng):
    """10 frames a second, of which a random fifth never arrive."""
    slot = -1
    for picture in read_frames(video):
        if slot < (slot := int(picture.time * 10 + 1e-6)) and (
            picture.index == 0 or rng.random() > DROPPED_SHARE
        ):
            yield replace(picture, duration=0.1)


def segments_in(model, video, cache, name, dropped):
    """With frames `dropped`, the boxes come from the detector's own pass, as on a live camera."""
    if not dropped:
        return model.score(name, video if model.config.per_person else cache.path(name)).segments
    tracker = whenwhere.load(model.detector_folder).objects.tracker()
    with model.recording() as recording:
        for image, frame in tracker.track(thinned(video, np.random.default_rng(0))):
            recording.push(image, frame)
        return model.conclude(name, recording).segments


def measure(read, options):
    videos, labels, clips, label = read(options.data)
    work = options.runs / read.__name__
    truth = read_activity_labels(labels)
    footage = options.data / ("falls/videos" if read is falls else "fights")
    whenwhere.extract_features(footage, work / "features", workers=1)
    cache = FeatureCache(work / "features")
    follows = any(MODELS[name][1] != "whole" for name in options.models)
    with ErrorCollector() as errors:
        casts = read_casts(videos if follows else {}, work / "people", Workers(1), errors)
    for name in options.models:
        (design, view), calls, kept = MODELS[name], defaultdict(dict), Counter()
        for group in sorted({group for _, group in clips.values()}):
            held = [video for video in clips if clips[video][1] == group]
            if not ((out := work / f"{name}-{options.seed}" / group) / CONFIG).exists():
                seen = {video: videos[video] for video in clips if video not in held}
                files = {video: [cache.path(video)] for video in seen}
                corpus = gather_corpus(truth, files, cache.recipe.rate, labels, cache, casts, seen)
                people.FALL = options.fall_models / group if read is falls else FALL
                training = Training(seed=options.seed)
                train_activities(corpus, design, out, training, options.causal, view)
            config = ActivityModel(out).config
            kept["in detail" if config.details else "person" if config.per_person else "whole"] += 1
            for variant in config.variants:
                model = ActivityModel(out, causal=variant == "causal")
                for video in held:
                    found = segments_in(model, videos[video], cache, video, options.dropped)
                    calls[variant][video] = is_called(label, found)
        real = np.array([positive for positive, _ in clips.values()])
        for variant, made in calls.items():
            called = np.array([made[video] for video in clips])
            parts = called == real, called[real], called[~real]
            cells = [read.__name__, f"{name}, {variant}", str(dict(kept))]
            cells += [f"{part.sum()} of {len(part)}" for part in parts]
            print(f"| {' | '.join(cells)} |", flush=True)
            logging.info("Wrong: %s", ", ".join(np.array(list(clips))[called != real]))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("runs", type=Path)
    parser.add_argument("--only", choices=["falls", "fights"])
    parser.add_argument("--models", nargs="+", choices=MODELS, default=["auto", "per-frame"])
    parser.add_argument("--fall-models", type=Path, default=Path("runs/fall"))
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--causal", action="store_true", help="also the causal models")
    parser.add_argument("--dropped", action="store_true", help="score at 10 fps, less a fifth")
    options = parser.parse_args()
    logging.basicConfig(level=logging.INFO, format="%(message)s")
    print("| Set | Model | Views kept | Right | Caught | False alarms |\n|---|---|---|--:|--:|--:|")
    for read in (falls, fights):
        if options.only in (None, read.__name__):
            measure(read, options)


if __name__ == "__main__":
    main()
