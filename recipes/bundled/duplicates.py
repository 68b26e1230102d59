"""Near-duplicates, found by content, whatever their size, stretch, colour, mirroring or turn."""

from functools import reduce

import numpy as np
from samples import Sample
from sources import Source

from whenwhere.records import Floats

# Correlations of thumbnails. Copies reach 0.98, and frames of one scene often 0.9.
SAME_PICTURE = 0.995
SAME_VIEW = 0.96
# Between splits, dropping a stranger costs less than keeping a copy.
ALIKE = 0.88
BLOCK = 1024
AXES = (1, 2), (1, 2)
RANKS = {"train": 0, "val": 1, "test": 2}


def distinct(
    settled: list[Sample], samples: list[Sample], sources: dict[str, Source]
) -> list[Sample]:
    """Those of `samples` that look like none of `settled`, and like no earlier one.

    Training comes first, then validation, the test, and last the sources that can spare pictures.
    """
    last = {name for name, source in sources.items() if source.background or source.fine_tuning}
    samples = settled + sorted(samples, key=lambda s: (s.source in last, RANKS[s.split]))
    splits = np.array([RANKS[sample.split] for sample in samples])
    looks = _looks(samples)
    kept = np.ones(len(samples), bool)
    for start in range(len(settled), len(samples), BLOCK):
        block, stop = looks[start : start + BLOCK], start + BLOCK
        # Quarter turns cost time, and matter only where they would hide a leak.
        turns = range(4 if splits[:stop].any() else 1)
        poses = (np.rot90(side, k, (1, 2)) for side in (block, block[..., ::-1]) for k in turns)
        likeness = reduce(np.maximum, (np.tensordot(p, looks[:stop], AXES) for p in poses))
        for row, alike in enumerate(likeness, start):
            # A fixed camera's frames differ little, and each is still worth scoring.
            usual = SAME_PICTURE if splits[row] else SAME_VIEW
            within = sources[samples[row].source].likeness or usual
            limits = np.where(splits[:row] == splits[row], within, ALIKE)
            kept[row] = not (kept[:row] & (alike[:row] > limits)).any()
    return [samples[row] for row in np.flatnonzero(kept)[len(settled) :]]


def _looks(samples: list[Sample]) -> Floats:
    pixels = np.array([sample.look() for sample in samples])
    pixels = pixels - pixels.mean((1, 2), np.float32, keepdims=True)
    return pixels / (np.linalg.norm(pixels, axis=(1, 2), keepdims=True) + 1e-6)
