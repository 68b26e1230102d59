"""Which of the sources' pictures are used."""

from collections import Counter

import numpy as np
from duplicates import distinct
from label_file import Labels
from samples import Sample
from sources import CLASSES, Source

# What a fine-tuning rehearses, lest it forget: so many pictures of each class, and of any kind.
REHEARSED_PER_CLASS = 250
REHEARSED_AT_RANDOM = 4000


def choose(samples: list[Sample], sources: dict[str, Source], labels: Labels) -> list[Sample]:
    """Drop near-duplicates, and what is over a source's limit.

    A source that is in `labels` gives just the training pictures listed there. A model may have
    learnt them already, so they yield to no other.
    """
    listed = {source for source, _ in labels}
    settled = [s for s in samples if s.split == "train" and (s.source, s.origin) in labels]
    others = [s for s in samples if s.split != "train" or s.source not in listed]
    counts: Counter[str] = Counter()
    chosen = []
    for sample in distinct(settled, others, sources):
        counts[sample.source] += 1
        if counts[sample.source] <= (sources[sample.source].limit or len(samples)):
            chosen.append(sample)
    return settled + chosen


def rehearsed(training: list[Sample]) -> list[Sample]:
    """A sample that is the same on every run, and that covers even the rare classes."""
    shuffled = [training[i] for i in np.random.default_rng(0).permutation(len(training))]
    chosen = shuffled[:REHEARSED_AT_RANDOM]
    for label in CLASSES:
        showing = [s for s in shuffled if any(b.label == label and not b.masked for b in s.boxes)]
        chosen += showing[:REHEARSED_PER_CLASS]
    return list({sample.path: sample for sample in chosen}.values())
