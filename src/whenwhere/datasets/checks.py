"""Labels that state no size or length, and lie where their footage is not."""

import logging
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path

import numpy as np

from whenwhere.datasets.annotations import Annotations
from whenwhere.datasets.boxes import VideoBoxes
from whenwhere.errors import IncompleteError, InputError
from whenwhere.files import is_image
from whenwhere.names import listing
from whenwhere.records import Segment

log = logging.getLogger(__name__)

# People round times up, and a model's last step may pass the end.
SLACK_SECONDS = 1.0
SLACK_SHARE = 0.1


def check_boxes(source: object, clips: Mapping[str, VideoBoxes]) -> None:
    """A tracked object may leave the picture. If most boxes do, they are for other footage."""
    outside, total = {}, 0
    for name, clip in clips.items():
        if clip.size:
            boxes, total = clip.objects.boxes, total + len(clip.frames)
            if count := int(((boxes[:, :2] >= clip.size) | (boxes[:, 2:] < 0)).any(1).sum()):
                outside[name] = count
    count = sum(outside.values())
    fault = f"{source}: {count:,} of {total:,} boxes lie outside the picture, in {listing(outside)}"
    if 2 * count > total:
        raise InputError(f"{fault}; use the footage that was labelled, at the same size")
    if count:
        log.warning("%s", fault)


def check_times(source: object, segments: Sequence[Segment], video: Path | None) -> None:
    """Refuse a segment that lies past the end of `video`, as frames or milliseconds would."""
    if not (segments and video) or is_image(video):
        return
    from whenwhere.video.header import read_header
    from whenwhere.video.reader import read_frames

    def past(seconds: float) -> list[Segment]:
        end = seconds + SLACK_SECONDS
        return [s for s in segments if s.start > end or s.end > end + SLACK_SHARE * seconds]

    late = []
    # A video that cannot be read is named by whatever goes on to decode it.
    with suppress(InputError, IncompleteError):
        if past(read_header(video).duration):  # Headers can be wrong, so the frames decide.
            seconds = max(frame.time + frame.duration for frame in read_frames(video))
            late = past(seconds)
    for s in late[:1]:
        raise InputError(
            f'{source}: "{s.label}" is at {s.start:g} to {s.end:g} s, but {video} lasts '
            f"{seconds:.1f} s; check that this is the right video, and that times are in seconds"
        )


def check_results(source: object, results: Annotations) -> None:
    """Results that are shown or searched need true times and scores, and not only a ranking."""
    clip, segments = results.clip, results.segments
    scores = clip.objects.scores if clip else np.array([s.score for s in segments])
    for score in scores[(scores < 0) | (scores > 1)][:1]:
        raise InputError(f'{source}: "{results.video}" has a score of {score:g}; give 0 to 1')
    check_times(source, segments, results.source)
