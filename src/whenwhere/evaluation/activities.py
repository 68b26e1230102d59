"""Scoring activity predictions against labels."""

import logging
from pathlib import Path

from whenwhere.datasets.activity_formats import read_activities
from whenwhere.datasets.annotations import ActivityLabels, Annotations
from whenwhere.datasets.step_scores import read_steps
from whenwhere.errors import InputError
from whenwhere.evaluation.pairing import in_true_classes, pair_videos, videos_to_score
from whenwhere.evaluation.protocols import PROTOCOLS, ActivityClassScores, ActivityScores
from whenwhere.names import listing

log = logging.getLogger(__name__)

# These scorers take the truth as it was published, with its faults.
OFFICIAL = ("charades", "thumos14", "activitynet")
LISTING_NO_EMPTY_VIDEOS = ("thumos14", "activitynet")


def protocol_called(protocol: str | None) -> str:
    name = (protocol or "all").lower().removesuffix("_v1_localize")
    if name not in PROTOCOLS:
        raise InputError(f'no protocol is called "{protocol}"; choose from {", ".join(PROTOCOLS)}')
    return name


def read_predictions(path: Path, truth: ActivityLabels, protocol: str) -> ActivityLabels:
    """A file or folder of segments in any format, or of scores at each step."""
    steps = read_steps(path, {name: video.duration for name, video in truth.videos.items()})
    if not steps:
        return read_activities(path, repair=False)
    segments = (segment for video in steps for segment in steps[video].segments(video))
    videos = (Annotations(video, steps=own) for video, own in steps.items())
    return ActivityLabels.of(videos, () if protocol in ("frame", "charades") else segments)


def score_activities(
    truth: ActivityLabels, found: ActivityLabels, protocol: str = "all", split: str | None = None
) -> ActivityScores:
    """Score segments and, for the videos that have them, steps."""
    truth, places, strangers = pair_videos(found.videos, truth, split)
    strangers, blamed = sorted(strangers), list[str]()
    if places and strangers and protocol in LISTING_NO_EMPTY_VIDEOS:
        blamed, strangers = strangers, []
        log.warning("Not in the truth, which this protocol takes as empty: %s", listing(blamed))
    truth = truth.select(videos_to_score(truth.splits, places, strangers))
    if not truth.segments:
        raise InputError(f"{listing(truth.files[:1])}: holds no segment to score against")

    found = in_true_classes(found.select([*places, *blamed]), truth)
    own = {video: found.videos[name] for name, (video, _) in places.items()}
    videos = [(true, own.get(name) or Annotations(name)) for name, true in truth.videos.items()]
    videos += [(Annotations(name), found.videos[name]) for name in blamed]
    if protocol == "thumos14":  # The order breaks ties.
        videos.sort(key=lambda pair: pair[0].video)
    classes = {name: ActivityClassScores() for name in found.classes}
    scores = ActivityScores(protocol, len(videos), classes=classes)
    for scorer in PROTOCOLS[protocol]:
        scorer(videos, found.classes, scores)
    return scores
