"""Scoring a file of activity predictions, or a model, against labels."""

import logging
from collections.abc import Sequence
from itertools import chain
from pathlib import Path

from whenwhere.datasets.activity_formats import read_activities
from whenwhere.datasets.class_folders import read_activity_labels
from whenwhere.datasets.step_scores import StepScores, read_steps
from whenwhere.datasets.timelines import ActivityLabels, Timeline
from whenwhere.errors import ErrorCollector, InputError
from whenwhere.evaluation.pairing import activity_classes, in_split, videos_to_score
from whenwhere.evaluation.protocols import PROTOCOLS, Pair, Report, score_pairs
from whenwhere.names import listing, match_videos

log = logging.getLogger(__name__)

# These scorers take the truth as it was published, with its faults.
OFFICIAL = ("charades", "thumos14", "activitynet")
LISTING_NO_EMPTY_VIDEOS = ("thumos14", "activitynet")


def score_predictions(
    truth: Path, predictions: Path, protocol: str | None = None, split: str | None = None
) -> Report:
    """Score a file or folder of segments in any format, or of scores at each step."""
    labels = _read_truth(truth, protocol)
    if steps := read_steps(predictions, labels):
        segments = (segment for video in steps for segment in steps[video].segments(video))
        found = ActivityLabels.of(
            () if _name(protocol) in ("frame", "charades") else segments, steps
        )
    else:
        found = read_activities(predictions, repair=False)
    return score_activities(labels, found, steps, protocol, split)


def score_model(
    truth: Path,
    model: Path,
    sources: Sequence[Path],
    protocol: str | None = None,
    split: str | None = None,
) -> Report:
    """Run a model on `sources`, and score it on those of them that are labelled."""
    from whenwhere.activities.model import ActivityModel

    labels = _read_truth(truth, protocol)
    runner, errors = ActivityModel(model), ErrorCollector()
    files = runner.find(sources)
    if split:
        videos = in_split({name: t.split for name, t in labels.videos.items()}, split)
        files = {name: files[name] for name in match_videos(videos, files).values()} or files
    results = list(errors.readable(runner.score_files(files)))
    steps = {r.video: r.steps for r in results if r.steps}
    found = ActivityLabels.of((segment for r in results for segment in r.segments), steps)
    given = match_videos(steps, labels.videos).values()
    report = score_activities(labels.select(given or labels.videos), found, steps, protocol, split)
    return report | {"problems": errors.problems} if errors.problems else report


def _read_truth(path: Path, protocol: str | None) -> ActivityLabels:
    return read_activity_labels(path, repair=_name(protocol) not in OFFICIAL)


def score_activities(
    truth: ActivityLabels,
    found: ActivityLabels,
    steps: dict[str, StepScores],
    protocol: str | None = None,
    split: str | None = None,
) -> Report:
    """Score segments and, for the videos that have them, `steps`."""
    protocol = _name(protocol)
    videos = _paired_videos(truth, found, split, protocol in LISTING_NO_EMPTY_VIDEOS)
    if not any(timeline.segments for timeline, _ in videos.values()):
        raise InputError(f"{listing(truth.files[:1])}: holds no segment to score against")

    labels = chain(found.classes, *(each.labels for each in steps.values()))
    names, classes = activity_classes(labels, truth)
    pairs = []
    for video in sorted(videos) if protocol == "thumos14" else videos:  # The order breaks ties.
        timeline, name = videos[video]
        segments = found.videos.get(name, Timeline()).renamed(names)
        own = steps[name].arranged(names, classes) if name in steps else None
        pairs.append(Pair(timeline, segments, own))
    return score_pairs(pairs, classes, protocol)


def _paired_videos(
    truth: ActivityLabels, found: ActivityLabels, split: str | None, blame_unlabelled: bool
) -> dict[str, tuple[Timeline, str]]:
    """Each video to score, with its truth and its name in the predictions, if it has one."""
    splits = {name: timeline.split for name, timeline in truth.videos.items()}
    splits = {name: splits[name] for name in in_split(splits, split)}
    names = {video: name for name, video in match_videos(found.videos, splits).items()}
    strangers = sorted(found.videos.keys() - names.values())
    blamed: list[str] = []
    if names:
        in_other_splits = match_videos(strangers, truth.videos.keys() - splits)
        strangers = [name for name in strangers if name not in in_other_splits]
        if blame_unlabelled:
            blamed, strangers = strangers, []
    if blamed:
        log.warning("Not in the truth, which this protocol takes as empty: %s", listing(blamed))
    videos = videos_to_score(splits, names, strangers)
    paired = {video: (truth.videos[video], names.get(video, "")) for video in videos}
    return paired | {name: (Timeline(), name) for name in blamed}


def _name(protocol: str | None) -> str:
    name = (protocol or "all").lower().removesuffix("_v1_localize")
    if name not in PROTOCOLS:
        raise InputError(f'no protocol is called "{protocol}"; choose from {", ".join(PROTOCOLS)}')
    return name
