"""Running a detector on labelled footage, so that it can be scored."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from whenwhere.datasets.boxes import BoxLabels, VideoBoxes
from whenwhere.errors import InputError, read_each
from whenwhere.names import listing, match_classes
from whenwhere.records import Frame
from whenwhere.tracking.model import ObjectModel
from whenwhere.video.frame import VideoFrame
from whenwhere.video.packets import DEFAULT_RATE
from whenwhere.video.reader import read_frames
from whenwhere.video.sources import read_named


def run_model(
    model: ObjectModel,
    truth: BoxLabels,
    every_frame: bool,
    size: int | None,
    min_score: float | None,
) -> Iterator[Frame]:
    """The model's results for each clip's footage, named and numbered as the truth has them."""
    if not match_classes(model.config.labels, truth.classes):
        raise InputError(
            f"{listing(truth.files[:1])}: the model finds none of its classes "
            f"({listing(truth.classes)}); it finds {listing(model.config.labels)}"
        )
    videos = {name: clip.video for name, clip in truth.clips.items() if clip.video}
    images = {name: clip for name, clip in truth.clips.items() if not clip.video}
    # Boxes cannot be carried between images whose distance in time is unknown.
    timed = all(clip.rate for clip in images.values())
    for footage, every in (
        (_sequences(images), every_frame or not timed),
        (read_named(videos), every_frame),
    ):
        tracker = model.tracker(min_score=min_score, every_frame=every, size=size)
        yield from (frame for _, frame in tracker.track(footage))


def _sequences(clips: dict[str, VideoBoxes]) -> Iterator[VideoFrame]:
    def read(name: str, index: int, path: Path) -> Iterator[VideoFrame]:
        step = 1 / (clips[name].rate or DEFAULT_RATE)
        for image in read_frames(path, name):
            still = clips[name].still
            yield replace(image, index=index, time=index * step, duration=step, still=still)

    return read_each(read(n, *item) for n, c in clips.items() for item in sorted(c.images.items()))
