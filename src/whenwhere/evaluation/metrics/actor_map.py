"""Average precision of people's actions at key frames, as AVA scores it."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from whenwhere.datasets.actors import SAME_PERSON, Actors
from whenwhere.evaluation.metrics.matching import precision_envelope
from whenwhere.geometry import box_iou
from whenwhere.records import Bools, Floats


def average_precisions(videos: Sequence[tuple[Actors, Actors]]) -> Floats:
    """From each video's true and found people, with the same labels. NaN where none is true."""
    hits = np.concatenate([_hits(*video) for video in videos])
    scores = np.concatenate([found.scores for _, found in videos])
    positives = np.sum([np.isfinite(truth.scores).sum(axis=0) for truth, _ in videos], axis=0)
    precisions = np.full(len(positives), np.nan)
    for k in np.flatnonzero(positives):
        ranked = hits[np.argsort(-scores[:, k], stable=True), k]
        precisions[k] = precision_envelope(ranked).sum() / positives[k]
    return precisions


def _hits(truth: Actors, found: Actors) -> Bools:
    """As in PASCAL VOC, a box claims the doer that it overlaps most, and the best claim hits."""
    hits, key_frames = np.zeros(found.scores.shape, bool), defaultdict(list)
    for row, time in enumerate(truth.times):
        key_frames[time].append(row)
    classes = np.arange(len(truth.labels))
    for time, doers in key_frames.items():
        if not len(rows := np.flatnonzero(found.times == time)):
            continue
        overlaps = box_iou(found.boxes[rows], truth.boxes[doers])[..., None]
        overlaps = overlaps * np.isfinite(truth.scores[doers])
        claimed = np.where(overlaps.max(axis=1) >= SAME_PERSON, overlaps.argmax(axis=1), -1)
        for doer in range(len(doers)):
            claims = np.where(claimed == doer, found.scores[rows], -np.inf)
            hits[rows[claims.argmax(axis=0)], classes] |= np.isfinite(claims.max(axis=0))
    return hits
