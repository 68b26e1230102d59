"""Activity models trained from raw video, on clips of people and places that they have not seen.

    python benchmarks/activity_accuracy.py DATA RUNS [--detector MODEL] [--only falls]

DATA holds falls/ and fights/. Each subject or fold is held out in turn, and training takes its own
validation clips from the rest. Features and models go to RUNS, where a second run finds them.
The bundled fall model has seen every subject, so `auto` starts from those of recipes/fall instead.
"""

import argparse
import csv
import logging
from dataclasses import replace
from pathlib import Path

import numpy as np

from whenwhere.activities.model import ActivityModel
from whenwhere.api.features import RecipeChoice
from whenwhere.datasets.class_folders import read_activity_labels
from whenwhere.features.cache import FeatureCache
from whenwhere.features.extraction import Extractor
from whenwhere.features.recording import Recording
from whenwhere.files import VIDEO_SUFFIXES, atomic, find_named
from whenwhere.models.folder import CONFIG, FALL
from whenwhere.train.activities import people
from whenwhere.train.activities.cast import read_cast
from whenwhere.train.activities.data import gather_corpus
from whenwhere.train.activities.presets import choose_design
from whenwhere.train.activities.training import train_activities
from whenwhere.train.options import Training
from whenwhere.video.reader import read_frames

DROPPED_SHARE = 0.2
# The same training as the default's, so that only the view along time differs.
PER_FRAME = {"method": "ours", "learning_rate": 0.003, "noise": None}
# `auto` is what the command does: it chooses between each person and `default`, the whole view.
MODELS = {
    "auto": ("default", {}),
    "default": ("default", {}),
    "per-frame": ("per-frame", PER_FRAME),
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


def thin_features(cache, videos, folder):
    """As on a live camera, the boxes come from the detector's own pass, key frames and all."""
    extractor = Extractor(cache.recipe, cache.graphs)
    for seed, (video, file) in enumerate(videos.items()):
        if not (folder / f"{video}.npy").exists():
            with atomic(folder / f"{video}.npy") as scratch:
                pictures = thinned(file, np.random.default_rng(seed))
                recording = Recording(extractor, scratch)
                for image, frame in extractor.objects.tracker().track(pictures):
                    recording.push(image, frame)
                recording.finish()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("runs", type=Path)
    parser.add_argument("--detector")
    parser.add_argument("--only", nargs="+", help="just these sets and recipes")
    parser.add_argument("--models", nargs="+", choices=MODELS, default=list(MODELS))
    parser.add_argument("--fall-models", type=Path, default=Path("runs/fall"))
    options = parser.parse_args()
    logging.disable(logging.WARNING)

    print("| Set | Recipe | Model | Video | Right | Caught | False alarms |")
    print("|---|---|---|---|--:|--:|--:|")
    for read in (falls, fights):
        videos, labels, clips, label = read(options.data)
        truth = read_activity_labels(labels)
        for recipe in ("default", "no-detector"):
            if options.only and not {read.__name__, recipe} <= set(options.only):
                continue
            work, full = options.runs / read.__name__ / recipe, recipe == "default"
            choice = RecipeChoice(recipe, (), options.detector if full else None)
            cache = FeatureCache.prepare(work / "features", choice.maker())
            for video, file in videos.items():
                cache.extract(video, [file])
            forms = {"whole": cache.folder}
            if full and options.models != ["auto"]:
                thin_features(cache, videos, forms.setdefault("10 fps, dropped", work / "thin"))
            calls = {}
            for preset in options.models:
                if preset == "auto" and not full:
                    continue
                design = choose_design(*MODELS[preset])
                cast = read_cast(videos, work / "people") if preset == "auto" else None
                for group in sorted({group for _, group in clips.values()}):
                    held, out = [v for v in clips if clips[v][1] == group], work / preset / group
                    if not (out / CONFIG).exists():
                        files = {v: [cache.path(v)] for v in clips if v not in held}
                        corpus = gather_corpus(truth, files, cache.recipe.rate, labels, cache)
                        causal = full and preset != "per-frame" and read is falls
                        people.FALL = options.fall_models / group if read is falls else FALL
                        train_activities(corpus, design, out, Training(), causal, cast)
                    for variant in ActivityModel(out).config.variants:
                        model = ActivityModel(out, causal=variant == "causal")
                        name = preset + ", causal" * (variant == "causal")
                        for form, folder in list(forms.items())[: 1 if cast else None]:
                            for video in held:
                                file = videos[video] if model.config.per_person else None
                                found = model.score(video, file or folder / f"{video}.npy").segments
                                calls.setdefault((name, form), {})[video] = is_called(label, found)
            real = np.array([positive for positive, _ in clips.values()])
            for (name, form), made in calls.items():
                called = np.array([made[video] for video in clips])
                parts = called == real, called[real], called[~real]
                counts = " | ".join(f"{part.sum()} of {len(part)}" for part in parts)
                print(f"| {read.__name__} | `{recipe}` | {name} | {form} | {counts} |", flush=True)


if __name__ == "__main__":
    main()
