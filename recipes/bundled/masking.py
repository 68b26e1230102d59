"""The boxes of pictures that no teacher sees: the set's own, and masks over what it leaves out."""

from samples import WHOLE, Box, Sample
from sources import CLASSES, VEHICLES, Source

ON_PEOPLE = ("hand", "phone")
ANYWHERE = ("bag", "bicycle", "motorcycle", *VEHICLES)


def for_scoring(sample: Sample, source: Source) -> list[Box]:
    """Outside training, only a set's own labels count."""
    unlabelled = [label for label in CLASSES if label not in source.classes.values()]
    return sample.boxes + [Box(label, WHOLE, masked=True) for label in unlabelled]


def for_fine_tuning(sample: Sample, source: Source) -> list[Box]:
    """These sets label people, and are taken to show no weapon or animal."""
    if source.bystanders:
        masks = [Box(label, WHOLE, masked=True) for label in ("person", *ON_PEOPLE)]
    else:
        people = [box.corners for box in sample.boxes]
        masks = [Box(label, corners, masked=True) for label in ON_PEOPLE for corners in people]
    return sample.boxes + masks + [Box(label, WHOLE, masked=True) for label in ANYWHERE]
