"""Activity label formats, one to a file."""

from pathlib import Path

from whenwhere.labels.activity_formats import plain
from whenwhere.labels.timelines import ActivityLabels


def read_activities(path: Path) -> ActivityLabels:
    return plain.read(path)
