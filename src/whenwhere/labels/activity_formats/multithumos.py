"""MultiTHUMOS, which is read along with THUMOS14."""

from whenwhere.labels.activity_formats import thumos
from whenwhere.labels.output import Output
from whenwhere.labels.timelines import ActivityLabels


def write(labels: ActivityLabels, out: Output) -> None:
    thumos.write(labels, out, subsets=False)
