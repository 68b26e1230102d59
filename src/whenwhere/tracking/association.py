"""Which of a key frame's boxes continue which tracks, and which new track is a lost one."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from whenwhere.geometry import best_pairs, box_iou, widened
from whenwhere.records import NO_TRACK, Bools, Detections, Ints
from whenwhere.tracking import appearance, kalman

MIN_OVERLAP = 0.3
# A box must look this much like a track, unless it lies this well where the track just was.
LEAST_LIKENESS, SURE_OVERLAP = 0.65, 0.5
LIKENESS_POWER = 4
# For a track that was missed on the last key frame, and again for one that has no id yet.
DOUBTED_WEIGHT = 0.8
# Above 1, one good pair outweighs two middling ones.
MERIT_POWER = 1.5
# The log odds that a new track is a lost one, beyond what their motion says: a constant, and so
# much for each unit of likeness above the usual and of the log of their heights' ratio.
REJOIN_ODDS, LIKENESS_ODDS, HEIGHT_ODDS = 5.0, 35.0, -6.0
USUAL_LIKENESS = 0.8

# What is known of each box, beside its `Detections`.
NOTES = np.dtype(
    [
        ("key", int),  # the detector's own number for it, if the detector follows it
        ("kind", int),  # shared by the labels that may name the same thing
        ("lead", float),  # the sum of the scores for its label, less those for its rivals
        ("born", float),  # when the detector first found it
        ("origin", float, 2),  # and where
        ("seen", float),  # when it last did
        ("lasted", float),  # for how long it has been in view
        ("surplus", float),  # the sum of its scores, on a scale from 0 at its threshold to 1
        ("motion", kalman.MOTION),  # as it was then
        ("colours", np.float32, appearance.WIDTH),
        ("flow", float, 2),  # pixels a second, over the last frame
        ("drift", float, 2),  # how far flow may have strayed since it was seen, in pixels
    ]
)
Notes = NDArray[Any]


def match(
    found: Detections,
    new: Notes,
    tracks: Detections,
    old: Notes,
    expected: kalman.Motion,
    visible: Bools,
) -> tuple[Ints, Ints]:
    """Rows of `found` and the `tracks` that they continue.

    Flow follows a shaking camera but sticks to whatever passes in front of an object, and a steady
    velocity does the reverse, so a track that is still `visible` is expected at both places.
    """
    boxes = widened(found.boxes)
    by_velocity = box_iou(boxes, widened(kalman.as_boxes(expected)))
    by_flow = np.where(visible, box_iou(boxes, widened(tracks.boxes)), by_velocity)
    overlap = np.maximum(by_flow, by_velocity)
    likeness = appearance.likeness(new["colours"], old["colours"])
    merit = (by_velocity + by_flow) * found.scores[:, None] * likeness.clip(0.1) ** LIKENESS_POWER
    merit *= np.where(visible, 1, DOUBTED_WEIGHT) * np.where(tracks.tracks > 0, 1, DOUBTED_WEIGHT)
    near = (overlap >= MIN_OVERLAP) & (likeness >= LEAST_LIKENESS)
    near |= visible & (overlap > SURE_OVERLAP)

    followed = new["key"][:, None] != NO_TRACK
    known = followed & (new["key"][:, None] == old["key"])
    rivals = ~followed & (new["kind"][:, None] == old["kind"])
    alike = rivals | (found.labels[:, None] == tracks.labels)
    return best_pairs(np.where(known, 1e3, merit**MERIT_POWER), alike & (known | near))


def could_rejoin(young: Notes, lost: Notes) -> Bools:
    """(Y, L): whether each young track began after each lost one of its kind ended."""
    alike = young["kind"][:, None] == lost["kind"]
    return np.asarray(alike & (young["born"][:, None] > lost["seen"]))


def rejoin(young: Notes, lost: Notes) -> tuple[Ints, Ints]:
    """Rows of the `young` tracks, and the `lost` ones that they continue after a gap."""
    possible = could_rejoin(young, lost)
    rows, columns = np.nonzero(possible)
    now, then = young["motion"][rows], lost["motion"][columns]
    expected = kalman.predict(then, young["seen"][rows] - lost["seen"][columns])
    heights = np.abs(np.log(now["sides"][:, 1] / then["sides"][:, 1]))
    likeness = appearance.likeness(young["colours"], lost["colours"])
    odds = REJOIN_ODDS + LIKENESS_ODDS * (likeness - USUAL_LIKENESS)
    odds[rows, columns] += kalman.agreement(now, expected) + HEIGHT_ODDS * heights
    return best_pairs(odds, possible & (odds > 0))
