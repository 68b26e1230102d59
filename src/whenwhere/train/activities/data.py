"""Feature files paired with their labels, checked, and split."""

import logging
import math
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Literal, NamedTuple, Self

import numpy as np

from whenwhere.activities.scoring import step_times
from whenwhere.activities.segments import find_runs
from whenwhere.datasets.actors import Actors
from whenwhere.datasets.annotations import ActivityLabels, Annotations
from whenwhere.datasets.class_folders import read_activity_labels
from whenwhere.errors import InputError
from whenwhere.features.arrays import Features, Stream, find_features
from whenwhere.features.cache import FeatureCache, feature_manifest
from whenwhere.names import listing, match_videos
from whenwhere.records import Bools, Ints
from whenwhere.train.activities.cast import Cast, Track
from whenwhere.train.activities.scenes import MOST_HELD_OUT, find_scenes, hold_out_scenes
from whenwhere.train.split import split_blocks, split_videos

log = logging.getLogger(__name__)

View = Literal["auto", "person", "whole"]

VALIDATION_SHARE = 0.15
MAX_CLASSES = 2000
# Up to this many numbers are held in memory, since opening a file costs more than a short clip.
HELD_NUMBERS = 50_000_000

_ADVICE = (
    "so scores may flatter. To learn more, give another place's or person's videos the split val."
)
NEW_SCENES = f"Validation shows new camera angles, but perhaps known rooms and people, {_ADVICE}"
SAME_SCENES = f"Validation shows scenes that are also trained on, {_ADVICE}"
UNKNOWN_SCENES = f"Features do not tell whether validation shows new scenes, {_ADVICE}"


@dataclass(frozen=True, eq=False)
class Example:
    """Some `steps` of a video, with their `targets` (T, K). Only `known` steps count.

    `people` are all who were followed in the video, and `actors` those whom its labels name.
    """

    video: str
    features: Features
    steps: range
    targets: Bools
    known: Bools
    held_out: bool = False
    people: Sequence[Track] = ()
    actors: Sequence[Actors] = ()

    def __len__(self) -> int:
        return len(self.steps)

    def part(self, steps: range) -> Self:
        rows = slice(steps.start, steps.stop)
        return replace(
            self, steps=self.steps[rows], targets=self.targets[rows], known=self.known[rows]
        )

    def present(self) -> list[Track]:
        """The people, cut to these steps and counted from their start."""
        start, stop = self.steps.start, self.steps.stop
        return [
            Track(max(first - start, 0), sightings[max(start - first, 0) : stop - first])
            for first, sightings in self.people
            if first < stop and first + len(sightings) > start
        ]


class Split(NamedTuple):
    """`caveat` says what the validation clips can tell of other places."""

    training: list[Example]
    validation: list[Example]
    caveat: str


@dataclass(frozen=True, eq=False)
class Corpus:
    """All that may be trained or validated on. `durations` are the activities', in steps.

    Features from a `cache` have a recipe. Those of the `videos` with the same number in `scenes`
    show one place.
    """

    labels: tuple[str, ...]
    rate: float
    clips: list[Example]
    durations: Ints
    exclusive: bool
    cache: FeatureCache | None = None
    videos: Mapping[str, Path] = field(default_factory=dict)
    scenes: Mapping[str, int] = field(default_factory=dict)

    @property
    def streams(self) -> tuple[int, ...]:
        return self.cache.recipe.streams if self.cache else self.clips[0].features.widths

    def split(self, seed: int, gap: int) -> Split:
        """As the labels say, or else by scene, by video, or a lone video's ends."""
        if len(self.clips) == 1:
            head, tail = map(self.clips[0].part, split_blocks(len(self.clips[0]), gap))
            sides = ([head], [tail]) if head.targets.any(axis=0).all() else (self.clips, [])
            return Split(*sides, SAME_SCENES)
        held = {clip.video for clip in self.clips if clip.held_out}
        if len(held) in (0, len(self.clips)):
            held = self._choose_validation(seed)
        training = [clip for clip in self.clips if clip.video not in held]
        caveat = UNKNOWN_SCENES
        if self.scenes:
            trained = {self.scenes[clip.video] for clip in training}
            is_new = held and not any(self.scenes[video] in trained for video in held)
            caveat = NEW_SCENES if is_new else SAME_SCENES
        return Split(training, [clip for clip in self.clips if clip.video in held], caveat)

    def _choose_validation(self, seed: int) -> set[str]:
        labels, share = np.array(self.labels), VALIDATION_SHARE
        shown = {clip.video: list(labels[clip.targets.any(axis=0)]) for clip in self.clips}
        if max(map(len, shown.values())) == 1:
            # Where a clip shows one class, it takes a clip of each to tell them apart.
            kinds = len({tuple(own) for own in shown.values()})
            share = max(share, min(kinds / len(shown), MOST_HELD_OUT))
        if self.scenes and (held := hold_out_scenes(shown, self.scenes, seed, share)):
            return held
        return set(split_videos(shown, seed, share)[1])


def read_corpus(features: Path, rate: float | None, labels: Path) -> Corpus:
    """A folder that `whenwhere features` made knows its own rate, and passes its recipe on."""
    cache = FeatureCache(features) if FeatureCache.exists(features) else None
    if cache:
        if rate is not None and not math.isclose(rate, cache.recipe.rate):
            raise InputError(f"`rate` is {rate:g}, but {features} has {cache.recipe.rate:g}")
        rate = cache.recipe.rate
    if rate is None:
        raise InputError(f"{features}: give `rate`, the steps a second of these features")
    if not 0 < rate < math.inf:
        raise InputError(f"`rate` is {rate:g}, but must be above 0")
    truth, files = read_activity_labels(labels), find_features([features])
    found = {name: files[v] for name, v in match_labels(truth, files, labels, features).items()}
    if cache:
        for paths in found.values():
            feature_manifest(paths[0], cache.recipe)
    return gather_corpus(truth, found, rate, labels, cache)


def match_labels(
    truth: ActivityLabels, files: Collection[str], labels: Path, folder: Path
) -> dict[str, str]:
    """The name among `files` of each labelled video that may be trained on."""
    if (count := len(truth.classes)) > MAX_CLASSES:
        raise InputError(f"{labels}: {count:,} classes is past the limit of {MAX_CLASSES:,}")
    timelines = {name: t for name, t in sorted(truth.videos.items()) if t.split != "test"}
    matches = match_videos(truth.videos, files)
    pairs = {name: matches[name] for name in timelines if name in matches}
    if not pairs:
        raise InputError(
            f"{labels}: none of its training videos ({listing(timelines, 3)}) has a file in "
            f"{folder}, which holds {listing(files, 3)}"
        )
    for reason, names in {
        "the labels mark them for testing": truth.videos.keys() - timelines.keys(),
        f"they have no file in {folder}": timelines.keys() - pairs.keys(),
        "they have no labels": set(files) - set(matches.values()),
    }.items():
        if names:
            log.warning("Videos left out as %s: %s", reason, listing(sorted(names)))
    return pairs


def gather_corpus(
    truth: ActivityLabels,
    files: Mapping[str, Sequence[Stream]],
    rate: float,
    labels: Path,
    cache: FeatureCache | None,
    casts: Mapping[str, Cast] = {},
    videos: Mapping[str, Path] = {},
) -> Corpus:
    """`casts` and `videos` are given where the features were made from video just now."""
    pairs, timelines = {name: Features.open(*each) for name, each in files.items()}, truth.videos
    first = next(iter(pairs.values()))
    for each in pairs.values():
        each.require(first.widths, str(first))
    lengths = {name: (pairs[name].length, timelines[name]) for name in pairs}
    _check_rate(lengths, rate, labels, rate_is_known=bool(cache or casts))
    if sum(first.widths) * sum(each.length for each in pairs.values()) <= HELD_NUMBERS:
        pairs = {name: each.in_memory() for name, each in pairs.items()}

    clips = [_clip(name, pairs[name], timelines[name], truth.classes, rate) for name in pairs]
    clips = [clip for clip in clips if len(clip)]
    if casts:
        clips = [replace(clip, people=casts[clip.video].people) for clip in clips]
    classes = np.array(truth.classes)
    seen = np.any([clip.targets.any(axis=0) for clip in clips], axis=0)
    if not seen.any():
        raise InputError(f"{labels}: marks no activity within its videos")
    if not seen.all():
        log.warning("Classes left out for want of examples: %s", listing(classes[~seen]))
        clips = [replace(clip, targets=clip.targets[:, seen]) for clip in clips]
    runs = [find_runs(clip.targets) for clip in clips]
    return Corpus(
        labels=tuple(classes[seen].tolist()),
        rate=rate,
        clips=clips,
        durations=np.concatenate([each.ends - each.starts for each in runs]),
        exclusive=not any(_overlaps(timelines[name]) for name in pairs),
        cache=cache,
        videos=videos,
        scenes=find_scenes(videos),
    )


def _clip(
    video: str, features: Features, timeline: Annotations, classes: Sequence[str], rate: float
) -> Example:
    steps = range(features.length)
    times = step_times(steps, rate)
    targets, known = timeline.targets(times, classes), timeline.known(times)
    # An activity shorter than a step may miss every step's middle, and would be lost.
    for segment in timeline.segments:
        step = int((segment.start + segment.end) / 2 * rate)
        if step < len(steps) and (segment.end - segment.start) * rate < 1:
            targets[step, classes.index(segment.label)] = True
    inside = np.flatnonzero(known)
    targets, held_out = targets & known[:, None], timeline.split == "val"
    clip = Example(video, features, steps, targets, known, held_out, actors=timeline.actors)
    return clip.part(range(inside[0], inside[-1] + 1) if len(inside) else range(0))


def _overlaps(timeline: Annotations) -> bool:
    reached, label = 0.0, ""
    for segment in sorted(timeline.segments, key=lambda s: (s.start, s.end)):
        if segment.start < reached - 1e-6 and segment.label != label:
            return True
        if segment.end > reached:
            reached, label = segment.end, segment.label
    return False


def _check_rate(
    videos: dict[str, tuple[int, Annotations]], rate: float, labels: Path, rate_is_known: bool
) -> None:
    """A wrong rate or unit shifts every label, so refuse it. A few odd videos are only named."""
    misfits, shares = {}, []
    for name, (length, timeline) in videos.items():
        end = timeline.duration or max((segment.end for segment in timeline.segments), default=0)
        excess = end * rate - length
        # Where a span was left unlabelled, an early end tells nothing.
        shares.append(1 if timeline.unknown else end * rate / length)
        if (abs(excess) if timeline.duration else excess) > 0.1 * length + 3:
            misfits[name] = f"{end:g} s, but its {length} steps last {length / rate:g} s"
    if len(misfits) > (0.5 if rate_is_known else 0.1) * len(videos):
        name, cause = next(iter(misfits.items()))
        if rate_is_known:
            raise InputError(f'{labels}: "{name}" runs to {cause}; times must be seconds')
        raise InputError(f'{labels}: "{name}" runs to {cause} at `rate` {rate:g}; check the rate')
    if misfits:
        log.warning("Labels and features differ in length for %s", listing(misfits))
    if max(shares) < 0.55 and not rate_is_known:
        log.warning("No label lies past %.0f%% of its video; is `rate` too low?", 100 * max(shares))
