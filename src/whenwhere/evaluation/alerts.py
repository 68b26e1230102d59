"""Scoring the alerts of a replay against labels."""

import logging
from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np
from pydantic import Field, model_validator

from whenwhere.datasets.annotations import ActivityLabels, Annotations
from whenwhere.datasets.documents import Entry
from whenwhere.datasets.media import MediaIndex, probe
from whenwhere.errors import InputError
from whenwhere.evaluation.metrics.alerts import AlertCounts, count_alerts
from whenwhere.evaluation.pairing import classes_to_score, in_split, pair_videos, videos_to_score
from whenwhere.names import listing

log = logging.getLogger(__name__)

THRESHOLDS = [step / 20 for step in range(20)]


class Alert(Entry):
    """What counts of a line that `replay` wrote. Without `video`, the camera names it."""

    rule: str
    alerted: float = Field(ge=0)
    score: float = 1.0
    video: str = ""
    camera: str = ""

    @model_validator(mode="after")
    def _placed(self) -> Self:
        self.video = self.video or self.camera
        return self


@dataclass(frozen=True)
class AlertScores(AlertCounts):
    """Scores over all rules. `rules` has each rule's own, and `curve` those at each threshold."""

    videos: int
    hours: float | None
    rules: dict[str, AlertCounts]
    curve: dict[float, AlertCounts]


def watched(
    truth: ActivityLabels, media: MediaIndex, split: str | None, need_footage: bool
) -> list[Annotations]:
    """The videos to score, each with its footage as its `source` if that is there."""
    for video, name in media.videos.match(truth.videos).items():
        truth.videos[video].source = media.files[name]
    videos = in_split(truth, split).videos
    chosen = [video for video in videos.values() if video.source or not need_footage]
    if not chosen:
        raise InputError(f"found none of the truth's videos ({listing(videos, 3)}); give `sources`")
    if absent := [name for name, video in videos.items() if need_footage and not video.source]:
        log.warning("Left out, as their files were not given: %s", listing(absent))
    return chosen


def score_alerts(
    truth: ActivityLabels, videos: list[Annotations], alerts: Sequence[Alert], rules: Sequence[str]
) -> AlertScores:
    """Score these `videos` of the truth, for the `rules` named or else for all."""
    _, places, strangers = pair_videos(dict.fromkeys(a.video for a in alerts), truth, None)
    videos_to_score(dict.fromkeys(truth.videos), places, strangers, silent=True)
    names = classes_to_score({*rules, *(alert.rule for alert in alerts)}, truth.classes)
    every = rules or [*truth.classes, *(alert.rule for alert in alerts)]
    wanted = list(dict.fromkeys(names.get(rule, rule) for rule in every))

    spans = defaultdict[tuple[str, str], list[tuple[float, float]]](list)
    raised = defaultdict[tuple[str, str], list[Alert]](list)
    for segment in (segment for video in videos for segment in video.segments):
        spans[segment.video, segment.label].append((segment.start, segment.end))
    scored = {video.video: video for video in videos}
    for alert in (alert for alert in alerts if alert.video in places):
        name, _ = places[alert.video]
        if name in scored and scored[name].known(np.array([alert.alerted]))[0]:
            raised[name, names.get(alert.rule, alert.rule)].append(alert)
    if guessed := [video.video for video in videos if not (video.source or video.duration)]:
        message = "Give `sources` for a rate an hour, since these have no known length: %s"
        log.warning(message, listing(guessed))
    hours = None if guessed else sum(map(_seconds_known, videos)) / 3600

    def count(rules: Collection[str], threshold: float = 0.0) -> AlertCounts:
        keys = [key for key in {*spans, *raised} if key[1] in rules]
        groups = ((spans[k], [a.alerted for a in raised[k] if a.score >= threshold]) for k in keys)
        return count_alerts(groups, hours)

    each = {rule: count([rule]) for rule in wanted}
    curve = {threshold: count(wanted, threshold) for threshold in THRESHOLDS}
    total = vars(count(wanted))
    return AlertScores(**total, videos=len(videos), hours=hours, rules=each, curve=curve)


def _seconds_known(video: Annotations) -> float:
    """How much of a video was looked at by whoever labelled it."""
    duration = video.duration or (probe(video.source).duration if video.source else 0)
    known, reached = 0.0, 0.0
    for start, end in [*sorted(video.unknown), (duration, duration)]:
        known += max(min(start, duration) - reached, 0)
        reached = max(reached, end)
    return known
