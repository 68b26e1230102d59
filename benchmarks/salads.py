"""Every activity model on the five folds of 50 Salads, as a Markdown table.

    python benchmarks/salads.py DATA RUNS [--only NAME...] [--seeds 3] [--brief] [--inner]

DATA holds fold1 to fold5, each with features/, train.csv and test.csv. Models are trained into
RUNS, and one that is already there is only scored. `--epochs` shortens the paper's models alone.
`--brief` first makes a set with half the training videos, brief activities and 15 steps a second.
`--inner` scores ten of each fold's training videos instead of its test videos: choose on these.
"""

import argparse
import logging
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

import whenwhere
from whenwhere.datasets.activity_formats import read_activities
from whenwhere.models.activities import ActivityConfig
from whenwhere.models.folder import CONFIG
from whenwhere.train.activities.data import read_corpus
from whenwhere.train.activities.presets import PRESETS, choose_design
from whenwhere.train.activities.training import train_activities
from whenwhere.train.options import Training

CONTROLS = [{"routine": "false"}, {"noise": 0}, {"stages": 1}, {"basis": "free"}]
# The brief set keeps every fourth step, and draws eight from each to the next.
THINNED, STRETCHED, BRIEF_RATE = 4, 8, 15


def write_labels(labels, path: Path, scale: float = 1) -> None:
    lines = [f"{s.video},{s.label},{s.start * scale},{s.end * scale}" for s in labels.segments]
    path.write_text("\n".join(["video,label,start,end", *lines]) + "\n")


def make_inner(fold: Path, other: Path, out: Path) -> Path:
    """Hold out the training videos that the `other` fold's feature network never saw.

    The fold's own network saw them, so its features of them flatter. They get the other's instead,
    turned into the fold's by least squares on the videos that both networks saw.
    """

    def rows(folder, *videos):
        files = (folder / "features" / f"{video}.npy" for video in videos)
        return np.concatenate(list(map(np.load, files)), dtype=float)

    def theirs(*videos):
        return np.pad(rows(other, *videos), ((0, 0), (0, 1)), constant_values=1)

    (out / "features").mkdir(parents=True, exist_ok=True)
    labels, held = read_activities(fold / "train.csv"), read_activities(other / "test.csv").videos
    seen = [video for video in labels.videos if video not in held]
    turn = np.linalg.lstsq(theirs(*seen), rows(fold, *seen), rcond=1e-5)[0]
    for video in labels.videos:
        own = theirs(video) @ turn if video in held else rows(fold, video)
        np.save(out / "features" / f"{video}.npy", own.astype("f2"))
    write_labels(labels.select(seen), out / "train.csv")
    write_labels(labels.select(list(held)), out / "test.csv")
    return out


def make_brief(fold: Path, out: Path) -> Path:
    """A typical activity then lasts 3 s, in steps that are nearly alike."""
    (out / "features").mkdir(parents=True, exist_ok=True)
    scale = STRETCHED / THINNED / BRIEF_RATE
    for side, skip in ("train.csv", 2), ("test.csv", 1):
        labels = read_activities(fold / side)
        labels = labels.select(list(labels.videos)[::skip])
        for video in labels.videos:
            rows = np.load(fold / "features" / f"{video}.npy").astype("f4")
            places = (np.arange(len(rows) * STRETCHED // THINNED) + 0.5) * THINNED / STRETCHED
            kept = np.arange(0, len(rows), THINNED)
            columns = [np.interp(places, kept + 0.5, column) for column in rows[kept].T]
            np.save(out / "features" / f"{video}.npy", np.transpose(columns).astype("f2"))
        write_labels(labels, out / side, scale)
    return out


def score(model: Path, fold: Path, causal: bool) -> list[float]:
    truth = fold / "test.csv"
    files = [fold / "features" / f"{video}.npy" for video in read_activities(truth).videos]
    with TemporaryDirectory() as scratch:
        segments = whenwhere.detect_activities(files, model, scores=scratch, causal=causal)
        by_step = whenwhere.evaluate_activities(truth, predictions=scratch, protocol="frame")
    scores = whenwhere.evaluate_activities(truth, predictions=segments, protocol="segmentation")
    return [by_step.frame_map, scores.accuracy, scores.edit, scores.f1["0.5"]]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("runs", type=Path)
    parser.add_argument("--epochs", type=int)
    parser.add_argument("--only", nargs="+", help="just the rows of these names")
    parser.add_argument("--seeds", type=int, default=1)
    parser.add_argument("--brief", action="store_true")
    parser.add_argument("--inner", action="store_true")
    parser.add_argument("--causal", action="store_true", help="also the default's causal model")
    options = parser.parse_args()
    logging.disable(logging.WARNING)

    paper = [name for name in PRESETS if not name.endswith(("default", "-inception", "-charades"))]
    rows = [("default", changes) for changes in ({}, *CONTROLS)] + [(name, {}) for name in paper]
    folds, rate = sorted(options.data.glob("fold*")), BRIEF_RATE if options.brief else 1
    if options.inner:
        pairs = zip(folds, folds[1:] + folds[:1], strict=True)
        folds = [make_inner(*pair, options.runs / "inner" / pair[0].name) for pair in pairs]
    if options.brief:
        folds = [make_brief(fold, options.runs / "data" / fold.name) for fold in folds]
    runs = list(product(range(options.seeds), folds))
    print(
        "| Preset | Parameters | Frame mAP | Accuracy | Edit | F1@50 |\n|---|--:|--:|--:|--:|--:|"
    )
    for preset, changes in rows:
        name = preset + "".join(f" --set {key}={value}" for key, value in changes.items())
        if options.only and name not in options.only:
            continue
        folder = options.runs / name.replace(" --set ", "-")
        models = {folder / f"{fold.name}-{seed}": (seed, fold) for seed, fold in runs}
        for model, (seed, fold) in models.items():
            if not (model / CONFIG).exists():
                corpus = read_corpus(fold / "features", rate, fold / "train.csv")
                training = Training(epochs=options.epochs if preset in paper else None, seed=seed)
                causal = options.causal and name == "default"
                train_activities(corpus, choose_design(preset, changes), model, training, causal)
        for kind, variant in ActivityConfig.read(model).variants.items():
            causal = kind == "causal"
            found = [score(model, fold, causal) for model, (_, fold) in models.items()]
            scores = 100 * np.reshape(found, (options.seeds, len(folds), -1)).mean(axis=0)
            cells = [f"{mean:.1f}" for mean in scores.mean(axis=0)]
            cells[:2] = [
                f"{column.mean():.1f} ± {column.std(ddof=1):.1f}" for column in scores.T[:2]
            ]
            title = f"`{name}`{', causal' if causal else ''}"
            print(f"| {title} | {variant.parameters:,} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
