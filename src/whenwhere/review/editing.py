"""What each action makes of a video's marks."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import count

import numpy as np

from whenwhere.errors import InputError
from whenwhere.names import folded
from whenwhere.records import Floats
from whenwhere.review.actions import Draw, Edit, Judge, Move, Span, Trim
from whenwhere.review.following import corrected, followed
from whenwhere.review.footage import Footage, Video
from whenwhere.review.marks import Box, Mark, State, repeated

_STATES: dict[str, State] = {"mark": "accepted", "check": "checked", "uncheck": "unchecked"}


def edited(
    action: Edit, footage: Footage, marks: Mapping[str, Mark], classes: list[str]
) -> list[Mark]:
    """The marks that the action makes or changes. A name is spelled as among the `classes`."""
    video, spellings = footage.video, {folded(name): name for name in classes}

    def spelled(name: str) -> str:
        return spellings.get(folded(name), name)

    def found(id: str) -> Mark:
        if id not in marks or marks[id].is_check:
            raise InputError("that is no longer there")
        return marks[id]

    match action:
        case Judge(do="reject"):
            return [replace(found(action.id), state="rejected")]
        case Judge():
            mark = found(action.id)
            mark = replace(mark, label=spelled(action.label or mark.label))
            return [_accepted(mark, marks, video)]
        case Draw():
            frame = video.frame_at(action.time)
            time = video.times[frame]
            mark = Mark(action.key, video.name, spelled(action.label), time, time, moment=time)
            boxes = followed(footage, frame, _inside(action.box, video))
            return [_accepted(_track(replace(mark, keys=(frame,)), boxes, video), marks, video)]
        case Move():
            mark, frame = found(action.id), video.frame_at(action.time)
            if not mark.is_track:
                raise InputError("an activity has no box")
            boxes = corrected(footage, mark, frame, _inside(action.box, video))
            mark = _track(replace(mark, keys=tuple(sorted({*mark.keys, frame}))), boxes, video)
            return [_accepted(mark, marks, video) if mark.state == "accepted" else mark]
        case Trim():
            return [_trimmed(found(action.id), action, video)]
        case Span():
            start, end = _on_frames(action.start, action.end, video)
            span = start, end, _STATES[action.do], None, (start + end) / 2
            ids = (f"{action.key}.{i}" if i else action.key for i in count())
            return [Mark(next(ids), video.name, spelled(name), *span) for name in action.labels]


def _accepted(mark: Mark, marks: Mapping[str, Mark], video: Video) -> Mark:
    """No object gets two boxes, so a track gives up those that another has already."""
    if not mark.label:
        raise InputError("give it a name first")
    if mark.is_track:
        others = (each for each in marks.values() if each.state == "accepted")
        new = ~repeated(mark, others) & (mark.frames < len(video.times) - 1)
        if not new.any():
            raise InputError("that has a box already")
        mark = mark.with_boxes(mark.frames[new], mark.boxes[new], video.edges)
    return replace(mark, state="accepted")


def _track(mark: Mark, boxes: Mapping[int, Floats], video: Video) -> Mark:
    frames = [frame for frame in sorted(boxes) if frame < len(video.times) - 1]
    return mark.with_boxes(np.array(frames), np.array([boxes[i] for i in frames]), video.edges)


def _trimmed(mark: Mark, action: Trim, video: Video) -> Mark:
    start = mark.start if action.start is None else action.start
    start, end = _on_frames(start, mark.end if action.end is None else action.end, video)
    if not mark.is_track:
        return replace(mark, start=start, end=end, moment=(start + end) / 2)
    frames = video.frames_in(start, end)
    kept = (frames.start <= mark.frames) & (mark.frames < frames.stop)
    if kept.all() or not kept.any():
        raise InputError("a track can only be cut shorter; draw a box where it has none")
    return mark.with_boxes(mark.frames[kept], mark.boxes[kept], video.edges)


def _on_frames(start: float, end: float, video: Video) -> tuple[float, float]:
    if end <= start or start >= video.times[-1]:
        raise InputError("it must start before it ends, and within the video")
    frames = video.frames_in(start, end)
    return video.times[frames.start], video.times[frames.stop]


def _inside(box: Box, video: Video) -> Floats:
    corners = np.clip(box, 0, video.size * 2)
    if (corners[2:] - corners[:2]).min() < 1:
        raise InputError("the box is empty, or outside the picture")
    return np.asarray(corners, float)
