"""Near-duplicates, found by content, whatever their size, stretch, colour, mirroring or turn."""

from functools import reduce

import numpy as np
from samples import Sample

from whenwhere.records import Floats

# Correlations of thumbnails. Copies reach 0.98, and frames of one scene often 0.9.
SAME_PICTURE = 0.995
SAME_VIEW = 0.96
# Between splits, dropping a stranger costs less than keeping a copy.
ALIKE = 0.88
BLOCK = 1024
AXES = (1, 2), (1, 2)


def distinct(samples: list[Sample], spare: set[str]) -> list[Sample]:
    """Keep the first of each look: training, validation, the test, and last the `spare` sources."""
    ranks = {"train": 0, "val": 1, "test": 2}
    samples = sorted(samples, key=lambda sample: (sample.source in spare, ranks[sample.split]))
    splits = np.array([ranks[sample.split] for sample in samples])
    looks = _looks(samples)
    kept = np.ones(len(samples), bool)
    for start in range(0, len(samples), BLOCK):
        block, stop = looks[start : start + BLOCK], start + BLOCK
        # Quarter turns cost time, and matter only where they would hide a leak.
        turns = range(4 if splits[:stop].any() else 1)
        poses = (np.rot90(side, k, (1, 2)) for side in (block, block[..., ::-1]) for k in turns)
        likeness = reduce(np.maximum, (np.tensordot(p, looks[:stop], AXES) for p in poses))
        for row, alike in enumerate(likeness, start):
            # A fixed camera's frames differ little, and each is still worth scoring.
            within = SAME_PICTURE if splits[row] else SAME_VIEW
            limits = np.where(splits[:row] == splits[row], within, ALIKE)
            kept[row] = not (kept[:row] & (alike[:row] > limits)).any()
    return [sample for sample, keep in zip(samples, kept, strict=True) if keep]


def _looks(samples: list[Sample]) -> Floats:
    pixels = np.array([sample.look() for sample in samples])
    pixels = pixels - pixels.mean((1, 2), np.float32, keepdims=True)
    return pixels / (np.linalg.norm(pixels, axis=(1, 2), keepdims=True) + 1e-6)
