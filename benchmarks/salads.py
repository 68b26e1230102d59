"""Every activity model on the five folds of 50 Salads, as a Markdown table.

    python benchmarks/salads.py DATA RUNS [--epochs 5] [--only TEXT]

DATA holds fold1 to fold5, each with features/, train.csv and test.csv. Models are trained into
RUNS, and one that is already there is only scored. `--epochs` shortens the paper's models alone.
"""

import argparse
import logging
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

CONTROLS = [{"noise": 0}, {"stages": 1}, {"basis": "free"}]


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
    options = parser.parse_args()
    logging.disable(logging.WARNING)

    paper = [name for name in PRESETS if not name.endswith(("default", "-inception", "-charades"))]
    rows = [("default", changes) for changes in ({}, *CONTROLS)] + [(name, {}) for name in paper]
    folds = sorted(options.data.glob("fold*"))
    print(
        "| Preset | Parameters | Frame mAP | Accuracy | Edit | F1@50 |\n|---|--:|--:|--:|--:|--:|"
    )
    for preset, changes in rows:
        name = preset + "".join(f" --set {key}={value}" for key, value in changes.items())
        if options.only and name not in options.only:
            continue
        models = [options.runs / name.replace(" --set ", "-") / fold.name for fold in folds]
        for model, fold in zip(models, folds, strict=True):
            if not (model / CONFIG).exists():
                corpus = read_corpus(fold / "features", 1, fold / "train.csv")
                training = Training(epochs=options.epochs if preset in paper else None)
                design = choose_design(preset, changes)
                train_activities(corpus, design, model, training, causal=name == "default")
        for kind, variant in ActivityConfig.read(models[0]).variants.items():
            causal = kind == "causal"
            scores = 100 * np.array(
                [score(*pair, causal) for pair in zip(models, folds, strict=True)]
            )
            cells = [f"{mean:.1f}" for mean in scores.mean(axis=0)]
            cells[:2] = [
                f"{column.mean():.1f} ± {column.std(ddof=1):.1f}" for column in scores.T[:2]
            ]
            title = f"`{name}`{', causal' if causal else ''}"
            print(f"| {title} | {variant.parameters:,} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
