"""The loop that decodes one video once, for all outputs."""

from collections.abc import Iterable, Sequence
from contextlib import closing
from typing import TYPE_CHECKING

from whenwhere.records import ProgressCallback
from whenwhere.results.writing import FrameWriter
from whenwhere.video.frame import VideoFrame
from whenwhere.video.read_ahead import FRAMES_AHEAD, read_ahead

if TYPE_CHECKING:
    from whenwhere.activities.people import PeopleRecording
    from whenwhere.features.recording import Recording
    from whenwhere.tracking.tracker import VideoTracker


def one_pass(
    frames: Iterable[VideoFrame],
    tracker: "VideoTracker",
    writers: Sequence[FrameWriter],
    recording: "Recording | PeopleRecording | None" = None,
    shared: bool = False,
    progress: ProgressCallback = lambda seconds: None,
) -> float:
    """Give each frame to the `writers` and to any `recording` of features. Returns the seconds.

    If the tracker's detector is `shared` with the features' recipe, its boxes make those too.
    """
    seconds, tracked = 0.0, tracker.track(frames)
    if recording:
        tracked = read_ahead(tracked, FRAMES_AHEAD)
    with closing(tracked):
        for image, frame in tracked:
            for write in writers:
                write(image, frame)
            if recording:
                recording.push(image, frame if shared else None)
            seconds = image.time + image.duration
            progress(seconds)
    return seconds
