"""Scoring the alerts of a replay against labels."""

import logging
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from pathlib import Path
from typing import Any, Self

import numpy as np
from pydantic import Field, model_validator

from whenwhere.datasets.activity_formats import read_activities
from whenwhere.datasets.documents import Entry, json_lines
from whenwhere.datasets.loading import media_of
from whenwhere.datasets.timelines import ActivityLabels, Timeline
from whenwhere.errors import ErrorCollector, InputError
from whenwhere.evaluation.metrics.alerts import Tally
from whenwhere.evaluation.pairing import classes_to_score, in_split, videos_to_score
from whenwhere.live.site import unknown
from whenwhere.names import listing, match_classes, match_videos
from whenwhere.video.reader import probe

log = logging.getLogger(__name__)

THRESHOLDS = [step / 20 for step in range(20)]

Report = dict[str, Any]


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


def score_predictions(
    truth: Path,
    predictions: Path,
    sources: Sequence[Path] = (),
    rules: Sequence[str] = (),
    split: str | None = None,
) -> Report:
    """Score a file of events. `sources` are the videos replayed, which give the hours watched."""
    alerts = [alert for _, alert in json_lines(predictions, Alert)]
    labels = read_activities(truth)
    known = [*labels.classes, *(alert.rule for alert in alerts)]
    for name in rules:
        if not match_classes([name], known):
            raise InputError(unknown("rule", name, dict.fromkeys(known)))
    files = _files(truth, labels, sources)
    return _score(labels, _videos(labels, files if sources else None, split), files, alerts, rules)


def score_site(
    truth: Path,
    site_file: Path,
    sources: Sequence[Path] = (),
    rules: Sequence[str] = (),
    split: str | None = None,
    camera: str | None = None,
) -> Report:
    """Replay the labelled videos, and score the site's rules."""
    from whenwhere.live.replay import replay
    from whenwhere.live.site_file import read_site

    if site_file.is_dir():
        raise InputError(f"{site_file}: alerts come from rules, so give a site file that names it")
    labels, (site, models) = read_activities(truth), read_site(site_file, live=False)
    files, errors = _files(truth, labels, sources), ErrorCollector()
    videos = _videos(labels, files, split)
    events = errors.readable(replay(site, models, {v: files[v] for v in videos}, camera))
    alerts = [Alert(rule=e.rule, alerted=e.alerted, score=e.score, video=v) for v, e in events]
    report = _score(labels, videos, files, alerts, rules or [rule.name for rule in site.rules])
    return report | {"problems": errors.problems}


def _files(truth: Path, labels: ActivityLabels, sources: Sequence[Path]) -> dict[str, Path]:
    """The footage by the truth's names: `sources`, or else what lies beside the truth."""
    media = media_of(truth, sources)
    names = match_videos(labels.videos, media.videos)
    return {video: media.files[name] for video, name in names.items()}


def _videos(labels: ActivityLabels, files: Collection[str] | None, split: str | None) -> list[str]:
    videos = in_split({name: timeline.split for name, timeline in labels.videos.items()}, split)
    chosen = [video for video in videos if files is None or video in files]
    if not chosen:
        raise InputError(f"found none of the truth's videos ({listing(videos, 3)}); give SOURCE")
    if len(chosen) < len(videos):
        log.warning("Left out, as their files were not given: %s", listing(set(videos) - {*chosen}))
    return chosen


def _score(
    labels: ActivityLabels,
    videos: Sequence[str],
    files: Mapping[str, Path],
    alerts: Sequence[Alert],
    rules: Sequence[str],
) -> Report:
    named = dict.fromkeys(alert.video for alert in alerts)
    places = match_videos(named, labels.videos)
    videos_to_score(
        dict.fromkeys(labels.videos), [*places.values()], [*named - places.keys()], True
    )
    names = classes_to_score({*rules, *(alert.rule for alert in alerts)}, labels.classes)
    every = rules or [*labels.classes, *(alert.rule for alert in alerts)]
    wanted = list(dict.fromkeys(names.get(rule, rule) for rule in every))

    spans = defaultdict[tuple[str, str], list[tuple[float, float]]](list)
    raised = defaultdict[tuple[str, str], list[Alert]](list)
    for segment in labels.select(videos).segments:
        spans[segment.video, segment.label].append((segment.start, segment.end))
    for alert in alerts:
        video = places.get(alert.video)
        if video and labels.videos[video].known(np.array([alert.alerted]))[0]:
            raised[video, names.get(alert.rule, alert.rule)].append(alert)
    if guessed := [v for v in videos if v not in files and not labels.videos[v].duration]:
        log.warning(
            "Give SOURCE for a rate an hour, since these have no known length: %s", listing(guessed)
        )
    lengths = (_seconds_known(labels.videos[video], files.get(video)) for video in videos)
    hours = None if guessed else sum(lengths) / 3600
    scored = set(videos)
    pairs = [pair for pair in {*spans, *raised} if pair[0] in scored]

    def figures(rules: Collection[str], threshold: float = 0.0) -> Report:
        tally = Tally()
        for pair in pairs:
            if pair[1] in rules:
                tally.add(spans[pair], (a.alerted for a in raised[pair] if a.score >= threshold))
        delays = np.percentile(tally.delays, [50, 95]).tolist() if tally.delays else [None] * 2
        return {
            "events": tally.events,
            "caught": len(tally.delays),
            "recall": len(tally.delays) / tally.events if tally.events else None,
            "false_alerts": tally.false_alerts,
            "false_alerts_per_hour": tally.false_alerts / hours if hours else None,
            "repeats": tally.repeats,
            "time_to_alert": delays[0],
            "time_to_alert_p95": delays[1],
        }

    return figures(wanted) | {
        "videos": len(videos),
        "hours": hours,
        "rules": {rule: figures([rule]) for rule in wanted},
        "curve": [{"threshold": t} | figures(wanted, t) for t in THRESHOLDS],
    }


def _seconds_known(timeline: Timeline, file: Path | None) -> float:
    """How much of a video was looked at by whoever labelled it."""
    duration = timeline.duration or (probe(file).duration if file else 0)
    known, reached = 0.0, 0.0
    for start, end in [*sorted(timeline.unknown), (duration, duration)]:
        known += max(min(start, duration) - reached, 0)
        reached = max(reached, end)
    return known
