"""Box labels together with their footage."""

import logging
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from whenwhere.errors import InputError
from whenwhere.files import VIDEO_SUFFIXES, natural_order
from whenwhere.labels.box_formats import read_boxes
from whenwhere.labels.boxes import BoxLabels, Clip
from whenwhere.labels.footage import Footage
from whenwhere.labels.names import listing
from whenwhere.records import Detections, Floats

if TYPE_CHECKING:
    from whenwhere.video.reader import VideoInfo

log = logging.getLogger(__name__)

SHORTEST_SEQUENCE = 4
LONGEST_STEP = 10
# Unrelated pictures differ by about 1.4 times their contrast, and neighbouring frames by under 0.3.
SAME_SCENE = 0.6


def footage_of(labels: Path, sources: Sequence[Path] = ()) -> Footage:
    """The footage in `sources`, or else around `labels`. The decoder loads only if it is needed."""

    @cache
    def probe(path: Path) -> "VideoInfo":
        from whenwhere.video import reader

        return reader.probe(path)

    def times(path: Path) -> Floats:
        from whenwhere.video import reader

        return np.array([picture.time for picture in reader.read_pictures(path)])

    return Footage(labels, sources, probe, times)


def read_box_labels(path: Path, sources: Sequence[Path] = ()) -> BoxLabels:
    """Labels of any format, each clip with its footage, size and length.

    Numbered images that show one scene become one clip. With `sources`, only the clips whose
    footage is among them are kept.
    """
    footage = footage_of(path, sources)
    labels = read_boxes(path, footage)
    given = {file.resolve() for file in footage.files.values()} if sources else None
    clips = {}
    for name, clip in labels.clips.items():
        files = [clip.video] if clip.video else list(clip.images.values())
        if files and (given is None or files[0].resolve() in given):
            footage.measure(name, clip)
            clips[name] = clip
    missing = listing(name for name in labels.clips if name not in clips)
    if not clips or (len(clips) < len(labels.clips) and not sources):
        where = listing(sources) if sources else "videos/ or images/ beside the labels"
        raise InputError(f"{path}: no footage was found for {missing}; it belongs in {where}")
    used = {clip.video for clip in clips.values()}
    videos = (n for n, file in footage.files.items() if file.suffix.lower() in VIDEO_SUFFIXES)
    if unlabelled := [name for name in videos if footage.files[name] not in used]:
        log.warning("Left out, as %s has no labels for them: %s", path, listing(unlabelled))
    return _join_sequences(replace(labels, clips=clips))


def _join_sequences(labels: BoxLabels) -> BoxLabels:
    """Some data sets only number their images, and run on from one video into the next."""
    clips = dict(labels.clips)
    stills = sorted((name for name, clip in clips.items() if clip.still), key=natural_order)
    for run in _runs(stills, labels.clips):
        if len(run) >= SHORTEST_SEQUENCE:
            parts = [clips.pop(name) for name in run]
            clips[run[0]] = replace(
                parts[0],
                frames=np.repeat(np.arange(len(parts)), [len(part.frames) for part in parts]),
                objects=Detections.join(*(part.objects for part in parts)),
                roles=np.concatenate([part.roles for part in parts]),
                images={frame: part.images[0] for frame, part in enumerate(parts)},
                image_names=dict(enumerate(run)),
                listed=set(range(len(parts))),
                length=len(parts),
            )
    return labels if len(clips) == len(labels.clips) else replace(labels, clips=clips, image_ids={})


def _runs(names: Iterable[str], clips: dict[str, Clip]) -> Iterator[list[str]]:
    run: list[str] = []
    for name in names:
        if run and not _follows(run[-1], name, clips):
            yield run
            run = []
        run.append(name)
    yield run


def _follows(before: str, name: str, clips: dict[str, Clip]) -> bool:
    a, b = (re.fullmatch(r"(.*?)(\d{1,18})", text) for text in (before, name))
    if not (a and b and a[1] == b[1] and 0 < int(b[2]) - int(a[2]) <= LONGEST_STEP):
        return False
    first, second = clips[before], clips[name]
    if (first.size, first.split) != (second.size, second.split):
        return False
    x, y = _thumbnail(first.images[0]), _thumbnail(second.images[0])
    return bool(abs(x - y).mean() < SAME_SCENE * min(abs(x).mean(), abs(y).mean()))


@lru_cache(1)
def _thumbnail(path: Path) -> Floats:
    from whenwhere.video.reader import read_pictures

    [picture] = read_pictures(path)
    pixels = picture.gray((32, 32)).astype(float)
    return np.asarray(pixels - pixels.mean())
