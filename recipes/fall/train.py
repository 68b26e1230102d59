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
from whenwhere.datasets.activity_formats import read_activities
from whenwhere.features.arrays import Features
from whenwhere.features.people import read_trails
from whenwhere.features.sightings import FEATURES, RATE
from whenwhere.models.activities import ActivityConfig, SegmentRule, Variant
from whenwhere.models.folder import CONFIG
from whenwhere.train.activities.data import Corpus, Example
from whenwhere.train.activities.folder import load_networks, save_networks
from whenwhere.train.activities.people import DESIGN, person_network, person_stage, validate
from whenwhere.train.activities.simulation import simulate
from whenwhere.train.activities.start import take_over
from whenwhere.train.loop import Run
from whenwhere.train.options import Training

SIMULATED, MIXED_IN, VALIDATED = 20_000, 6000, 500
# How often each real clip is among the simulated ones.
REPEATS = 50
RULE = SegmentRule(thresholds=(0.7,), min_steps=2, gap_steps=10)
CORPUS = Corpus(("fall",), RATE, [], np.array([15]), exclusive=False)


def example(video, target, known):
    steps = range(len(target))
    return Example(video, Features.open(np.zeros((len(steps), 1))), steps, target[:, None], known)


def simulated(count, seed, cast):
    rng, clips = np.random.default_rng(seed), []
    for name in (f"{seed}-{number}" for number in range(count)):
        sightings, target, known = simulate(rng)
        cast[name] = [(0, sightings)]
        clips.append(example(name, target, known))
    return clips


def real(folder, cast):
    """The set's labels begin as balance is lost, and run on for as long as the person lies."""
    segments, clips = read_activities(folder / "segments.csv").segments, []
    starts = {each.video: each.start for each in segments if each.label == "falling"}
    for video in sorted(folder.glob("videos/*.mp4")):
        steps, cast[video.stem] = read_trails(video)
        since = step_times(range(steps), RATE) - starts.get(video.stem, np.inf)
        target = (since > 0.8) & (since < 4)
        clips.append(example(video.stem, target, target | (since < 0)))
    return clips


def train(out, clips, cast, epochs, start=None):
    networks, variants = {}, {}
    with Run(out, Training(epochs=epochs, device="cpu"), {}) as run:
        for name in ("offline", "causal"):
            networks[name] = network = person_network(1, name == "causal")
            if start:
                take_over(network, CORPUS.labels, load_networks(start)[0][name], CORPUS.labels)
            run.fit(person_stage(name, 1, network, CORPUS, cast, clips))
            scores = validate(network, clips[1], CORPUS, cast).summary(RULE)
            variants[name] = Variant(
                reach=network.reach, rule=RULE, parameters=network.size, validation=scores
            )
        config = ActivityConfig(
            labels=CORPUS.labels,
            license="Apache-2.0",
            rate=RATE,
            streams=(FEATURES,),
            per_person=True,
            exclusive=False,
            design=DESIGN,
            delay_seconds=RULE.min_steps / RATE,
            **variants,
        )
        with run.publish() as folder:
            save_networks(networks, config, folder)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("falls", type=Path)
    parser.add_argument("runs", type=Path)
    options, cast = parser.parse_args(), {}
    logging.basicConfig(level=logging.INFO, format="%(message)s")
    held, first = simulated(VALIDATED, 0, cast), options.runs / "simulated"
    if not (first / CONFIG).exists():
        train(first, (simulated(SIMULATED, 1, cast), held), cast, epochs=4)
    mixed_in, clips = simulated(MIXED_IN, 2, cast), real(options.falls, cast)
    for subject in ["all", *sorted({clip.video.split("_")[0] for clip in clips})]:
        if not (options.runs / subject / CONFIG).exists():
            seen = [clip for clip in clips if not clip.video.startswith(f"{subject}_")]
            train(options.runs / subject, (mixed_in + REPEATS * seen, held), cast, 2, first)


if __name__ == "__main__":
    main()
