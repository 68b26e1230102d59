"""Activities found against the truth, a strip for each video."""

import warnings
from collections.abc import Sequence
from pathlib import Path

from matplotlib import rc_context
from matplotlib.figure import Figure

from whenwhere.records import Segment

MOST_LABELS = 20


def plot_timelines(
    videos: Sequence[tuple[str, Sequence[Segment], Sequence[Segment]]], path: Path
) -> None:
    """Each video is its name, its true segments and those that were found."""
    labels = [
        list(dict.fromkeys(segment.label for segment in (*truth, *found)))[:MOST_LABELS]
        for _, truth, found in videos
    ]
    heights = [len(own) + 2 for own in labels]
    # Users' names are text, never formulae, and a glyph that the font lacks is no fault.
    with (
        rc_context({"text.parse_math": False, "font.size": 8}),
        warnings.catch_warnings(action="ignore"),
    ):
        height = 0.17 * sum(heights) + 0.6 * len(videos) + 0.3
        figure = Figure(figsize=(11, height), layout="tight")
        panels = figure.subplots(len(videos), squeeze=False, height_ratios=heights)[:, 0]
        for panel, own, (video, truth, found) in zip(panels, labels, videos, strict=True):
            for segments, top, colour in ((truth, -0.4, "0.6"), (found, 0, "tab:orange")):
                for row, label in enumerate(own):
                    spans = [(s.start, s.end - s.start) for s in segments if s.label == label]
                    panel.broken_barh(spans, (row + top, 0.4), color=colour)
            panel.set_yticks(range(len(own)), [label[:30] for label in own])
            panel.set_title(f"{video}: truth in grey, found in orange, in seconds", loc="left")
            panel.invert_yaxis()
        figure.savefig(path)
