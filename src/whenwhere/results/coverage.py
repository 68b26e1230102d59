"""Whether saved results are of the video that is there now, and how much of it they cover."""

import re
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import Self

import numpy as np

from whenwhere.datasets.annotations import Annotations, Span
from whenwhere.datasets.media import probe
from whenwhere.errors import InputError
from whenwhere.files import is_image
from whenwhere.names import listing, printable
from whenwhere.records import VideoInfo
from whenwhere.results.manifest import Heading, Manifest
from whenwhere.rules.wall_clock import Moment, TimeWindow, WallClock
from whenwhere.video.fingerprint import short_fingerprint

# An activity model's last step, or a time that was typed, may pass a video's end by this much.
SLACK_SECONDS = 1.0
_DAMAGE = re.compile(r"damaged (?:from (\d+\.\d+) s to|at) (\d+\.\d+) s")


@dataclass(eq=False)
class Results(Annotations):
    """What a model found. `gaps` are the spans that were not analysed, which `problems` name.

    They are `refused` if there are none to show, and `replaced` if their video is now another.
    `held` is their classes, of which `skimmed` boxes keep only those of the last frames.
    `owed` is a video that its run has left without any.
    """

    kind: str = "boxes"
    manifest: Manifest | None = None
    held: Collection[str] = ()
    gaps: list[Span] = field(default_factory=list)
    skimmed: bool = False
    refused: bool = False
    replaced: bool = False
    owed: Path | None = None
    heading: Heading = field(default_factory=Heading)

    @classmethod
    def of(cls, found: Annotations, manifest: Manifest | None) -> Self:
        own = {each.name: getattr(found, each.name) for each in fields(found)}
        kind = "boxes" if found.clip else "activities"
        return cls(**own, kind=kind, manifest=manifest, held=found.labels)

    @property
    def looked_for(self) -> list[str] | None:
        """The model's classes, if a manifest or the first line tells."""
        match self.manifest and self.manifest.settings:
            case {"labels": {self.kind: [*labels]}}:
                return list(map(str, labels))
        return list(self.heading.looked_for) or None

    def covers(self, window: TimeWindow, start_time: str | Moment | None) -> bool:
        """Whether only such parts were left out as lie outside the `window`, and none by damage."""
        from whenwhere.video.header import read_header

        source, gaps, slack = self.source or self.owed, self.gaps, 0.0
        if self.owed:
            with suppress(InputError):
                gaps = [(0, read_header(self.owed).duration or probe(self.owed).duration)]
        elif self.manifest and not self.manifest.problems:
            # A span's first frame may come a little after its start.
            slack = max(self.frames[2] - self.frames[1], default=0)
        else:
            return False
        if not (source and gaps):
            return False
        spans = window.spans(WallClock.of(self.video, source, start_time), gaps[-1][1])
        overlaps = (min(b, d) - max(a, c) for a, b in gaps for c, d in spans or ())
        return spans is not None and max(overlaps, default=0) <= slack


def check(results: Results, file: Path) -> None:
    """Fill in what is wrong with the results from `file`. A wrong `source` is taken from them."""
    manifest, source = results.manifest, results.source
    problems, info, difference = list(manifest.problems if manifest else ()), None, None
    between = manifest and manifest.settings.get("between")
    try:
        # A run that went well needs no measuring, and its video's content settles the rest.
        if source and manifest and _is_of_footage(manifest):
            if manifest.sources[0].renewed(source).digest != manifest.sources[0].digest:
                difference = "its content has changed"
            elif rate := _other_rate(manifest, source):
                raise InputError(
                    f"{source}: was analysed with WHENWHERE_RATE={rate}; set that again"
                )
            elif problems or between:
                info = probe(source)
        elif source:
            difference = _difference(results, info := probe(source))
            stated = results.heading.fingerprint
            if stated and not difference and stated != short_fingerprint(source):
                difference = "its content has changed"
    except InputError as error:
        problems, results.source = [*problems, str(error)], None
    if difference:
        results.source, results.replaced = None, True
        problems = [f"{source}: is not the video that {file} was made from: {difference}"]
    elif problems or between or not manifest:
        results.gaps = _gaps(results, info)
        if spans := [f"from {start:.2f} s to {end:.2f} s" for start, end in results.gaps]:
            problems.append(f'{file}: "{results.video}" was not analysed {listing(spans)}')
        if between and not info:
            problems.append(f'{file}: "{results.video}" was analysed only from {between}')
    results.problems = tuple(map(printable, problems))


def _is_of_footage(manifest: Manifest) -> bool:
    """Activities may have been found in saved features, and a stream is no file."""
    return any(Path(each.path).suffix.lower() != ".npy" for each in manifest.sources[:1])


def _other_rate(manifest: Manifest, source: Path) -> object:
    """The rate that the run assumed, if the video would now be timed by another."""
    from whenwhere.video.container import DEFAULT_RATE, assumed_rate
    from whenwhere.video.header import read_header

    rate = manifest.settings.get("assumed_rate", DEFAULT_RATE)
    return (
        rate
        if rate != assumed_rate() and not is_image(source) and read_header(source).assumed
        else None
    )


def _difference(results: Results, info: VideoInfo) -> str | None:
    if not (clip := results.clip):
        end = max((segment.end for segment in results.segments), default=0)
        too_long = end > info.duration + SLACK_SECONDS
    elif clip.size and clip.size != (info.width, info.height):
        return "it is {}x{}, and not {}x{}".format(info.width, info.height, *clip.size)
    else:
        # Programs count frames differently, and a rate may have been assumed, so both must be off.
        end = results.frames[1].max(initial=0)
        too_long = clip.frame_count > info.frames + 1 and end > info.duration
    return f"it ends at {info.duration:.2f} s, and they run to {end:.2f} s" if too_long else None


def _gaps(results: Results, info: VideoInfo | None) -> list[Span]:
    if not (clip := results.clip):
        return _gaps_in_manifest(results.manifest, info) if results.manifest else []
    numbers, starts, ends = results.frames
    # In a table that leaves out empty frames, a frame without a row is empty.
    if clip.whole or not len(numbers):
        return []
    steps = np.diff(numbers)
    stride = int(np.gcd.reduce(steps)) if len(steps) > 2 else 1
    gaps = [(ends[i], starts[i + 1]) for i in np.flatnonzero(steps > stride)]
    gaps += [(starts[i], ends[i]) for i in numbers.searchsorted(clip.damaged)]
    if numbers[0] >= stride and not results.skimmed:
        gaps.append((0, starts[0]))
    if info and numbers[-1] + stride + 1 < info.frames and ends[-1] < info.duration - 1 / info.rate:
        gaps.append((ends[-1], info.duration))
    return _merged(gaps)


def _gaps_in_manifest(manifest: Manifest, info: VideoInfo | None) -> list[Span]:
    """Segments do not show what was seen."""
    damage = _DAMAGE.findall("\n".join(manifest.problems))
    frame = 1 / info.rate if info else 0
    gaps = [(float(start or end), float(end) + frame) for start, end in damage]
    if info and manifest.span and manifest.span[1] < info.duration - 2 / info.rate:
        gaps.append((manifest.span[1], info.duration))
    return _merged(gaps)


def _merged(spans: list[Span]) -> list[Span]:
    merged: list[Span] = []
    for start, end in sorted(spans):
        if merged and start <= merged[-1][1] + 1e-3:
            start, end = merged[-1][0], max(end, merged.pop()[1])
        merged.append((float(start), float(end)))
    return merged
