"""The loop that decodes one video once, for all outputs."""

from collections.abc import Iterable, Sequence
from contextlib import closing, nullcontext

from whenwhere.activities.model import ActivityModel
from whenwhere.datasets.annotations import Annotations
from whenwhere.features.recording import FRAMES_AHEAD
from whenwhere.records import ProgressCallback
from whenwhere.results.writing import FrameWriter
from whenwhere.tracking.tracker import VideoTracker
from whenwhere.video.frame import VideoFrame
from whenwhere.video.read_ahead import read_ahead


def one_pass(
    video: str,
    frames: Iterable[VideoFrame],
    tracker: VideoTracker,
    writers: Sequence[FrameWriter],
    activities: ActivityModel | None = None,
    shared: bool = False,
    progress: ProgressCallback = lambda seconds: None,
) -> Annotations:
    """Give each frame's boxes to the `writers`, and return the video's length and any activities.

    If the tracker's detector is `shared` with the activity model, its boxes make the features too.
    """
    seconds, tracked = 0.0, tracker.track(frames)
    if activities:
        tracked = read_ahead(tracked, FRAMES_AHEAD)
    with closing(tracked), activities.recording() if activities else nullcontext() as recording:
        for image, frame in tracked:
            for write in writers:
                write(image, frame)
            if recording:
                recording.push(image, frame if shared else None)
            seconds = image.time + image.duration
            progress(seconds)
        if activities and recording:
            return activities.conclude(video, recording)
    return Annotations(video, seconds=seconds)
