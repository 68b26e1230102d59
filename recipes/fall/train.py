"""Train the bundled fall model: on simulated people, and then on those mixed with real ones.

    OMP_NUM_THREADS=1 python recipes/fall/train.py FALLS RUNS

RUNS gets the models `simulated`, `all`, and one named for each subject that it has not seen.
A second run does only what is missing.
"""

import argparse
import logging
from pathlib import Path

import numpy as np

from whenwhere.activities.scoring import step_times
from whenwhere.batch.workers import Workers
from whenwhere.datasets.activity_formats import read_activities
from whenwhere.errors import ErrorCollector
from whenwhere.features.arrays import Features
from whenwhere.features.sightings import RATE
from whenwhere.models.activities import SegmentRule
from whenwhere.models.folder import CONFIG
from whenwhere.train.activities.cast import Cast, Track, read_casts
from whenwhere.train.activities.data import Corpus, Example, Split
from whenwhere.train.activities.folder import load_networks, save_networks
from whenwhere.train.activities.people import EachPerson
from whenwhere.train.activities.simulation import simulate
from whenwhere.train.loop import Run
from whenwhere.train.options import Training

SIMULATED, MIXED_IN, VALIDATED = 20_000, 6000, 500
# How often each real clip is among the simulated ones.
REPEATS = 50
RULE = SegmentRule(thresholds=(0.7,), min_steps=2, gap_steps=10)
CORPUS = Corpus(("fall",), RATE, [], np.array([15]), exclusive=False)


def example(video, cast, target, known):
    features = Features.open(cast.blank())
    return Example(video, features, range(cast.steps), target[:, None], known, people=cast.people)


def simulated(count, seed):
    rng = np.random.default_rng(seed)
    return [
        example("", Cast(len(sightings), (Track(0, sightings),)), target, known)
        for sightings, target, known in (simulate(rng) for _ in range(count))
    ]


def real(folder, cache):
    """The set's labels begin as balance is lost, and run on for as long as the person lies."""
    segments, clips = read_activities(folder / "segments.csv").segments, []
    starts = {each.video: each.start for each in segments if each.label == "falling"}
    videos = {file.stem: file for file in sorted(folder.glob("videos/*.mp4"))}
    with ErrorCollector() as errors:
        casts = read_casts(videos, cache, Workers(1), errors)
    for video, cast in casts.items():
        since = step_times(range(cast.steps), RATE) - starts.get(video, np.inf)
        target = (since > 0.8) & (since < 4)
        clips.append(example(video, cast, target, target | (since < 0)))
    return clips


def train(out, clips, held, epochs, start=None):
    approach, networks, variants = EachPerson(CORPUS, Split(clips, held, ""), False), {}, {}
    with Run(out, Training(epochs=epochs, device="cpu"), {}) as run:
        for name in ("offline", "causal"):
            network = load_networks(start)[0][name] if start else approach.network(name == "causal")
            run.fit(approach.stage_of(network, name, 1, is_fall=np.array([False])))
            networks[name] = network
            variants[name] = approach.validate(network).variant(network, RULE)
        config = approach.config(variants).model_copy(update={"license": "Apache-2.0"})
        with run.publish() as folder:
            save_networks(networks, config, folder)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("falls", type=Path)
    parser.add_argument("runs", type=Path)
    options = parser.parse_args()
    logging.basicConfig(level=logging.INFO, format="%(message)s")
    held, first = simulated(VALIDATED, 0), options.runs / "simulated"
    if not (first / CONFIG).exists():
        train(first, simulated(SIMULATED, 1), held, epochs=4)
    mixed_in, clips = simulated(MIXED_IN, 2), real(options.falls, options.runs / "people")
    for subject in ["all", *sorted({clip.video.split("_")[0] for clip in clips})]:
        if not (options.runs / subject / CONFIG).exists():
            seen = [clip for clip in clips if not clip.video.startswith(f"{subject}_")]
            train(options.runs / subject, mixed_in + REPEATS * seen, held, 2, first)


if __name__ == "__main__":
    main()
