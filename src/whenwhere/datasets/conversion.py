"""Converting labels from one format to another."""

import logging
import math
import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import numpy as np

from whenwhere.datasets import activity_formats, box_formats
from whenwhere.datasets.boxes import CROWD, SCORED, VideoBoxes
from whenwhere.datasets.checks import check_boxes
from whenwhere.datasets.formats import recognise, sidecar
from whenwhere.datasets.media import MediaIndex
from whenwhere.datasets.output import Output, Writer
from whenwhere.datasets.sidecars import checked_rows
from whenwhere.datasets.table import save_table
from whenwhere.errors import ErrorCollector, InputError
from whenwhere.files import atomic, refuse_overwriting, scratch_folder
from whenwhere.gate import Origin, gate, gated_folder
from whenwhere.geometry import areas
from whenwhere.names import listing

log = logging.getLogger(__name__)

FILE_SUFFIXES = (".csv", ".json", ".txt", ".xml", ".eaf")
SIDECARS = ("split.csv", "checked.csv", "classes.txt")


def convert_labels(
    source: Path,
    target: Path,
    to: str,
    videos: Sequence[Path] = (),
    frame_rate: float | None = None,
    overwrite: bool = False,
) -> None:
    """Write the labels in `source` as `to`. `videos` is their footage, if it is not beside them.

    A `target` with a suffix such as `.json` is one file. A folder also gets boxes' footage.
    """
    to = to.lower()
    boxes, activities = box_formats.WRITERS.get(to), activity_formats.WRITERS.get(to)
    if not (boxes or activities):
        known = ", ".join(box_formats.WRITERS | activity_formats.WRITERS)
        raise InputError(f'no format is called "{to}"; choose from {known}, model')
    if frame_rate is not None and not 0 < frame_rate < math.inf:
        raise InputError(f"`frame_rate` is {frame_rate:g}, but must be above 0")
    found = recognise(source, (*box_formats.RESULTS, *box_formats.LABELS), activity_formats.FORMATS)
    if not boxes and found and found[0] is box_formats.label_studio:  # It may hold both kinds.
        found = recognise(source, [activity_formats.label_studio]) or found
    holds_activities = found[0] in activity_formats.FORMATS if found else not boxes
    media = MediaIndex(source, videos)
    if activities and holds_activities:
        _convert_activities(media, target, activities, frame_rate, overwrite)
    elif boxes and not holds_activities:
        _convert_boxes(media, target, boxes, overwrite)
    else:
        kind = "activities" if holds_activities else "boxes"
        writers = activity_formats.WRITERS if holds_activities else box_formats.WRITERS
        raise InputError(f"{source}: holds {kind}, so choose from {', '.join(writers)}")


def _convert_boxes(media: MediaIndex, target: Path, writer: Writer, overwrite: bool) -> None:
    labels = box_formats.read_indexed(media)
    for name, clip in labels.clips.items():
        media.measure(name, clip)
    check_boxes(media.labels, labels.clips)
    clips = labels.clips.values()
    kept = [SCORED, CROWD] if "masks" in writer.keeps else [SCORED]
    held = {
        "scores": labels.scored,
        "tracks": labels.tracked,
        "ignored boxes": any((~np.isin(clip.roles, kept)).any() for clip in clips),
    }
    if losses := [kind for kind in held if held[kind] and kind not in writer.keeps]:
        log.warning("Left out, as this format cannot hold them: %s", listing(losses))
    if "ignored boxes" in losses:
        # A labelling tool is where the rest of such frames gets labelled.
        if "checked frames" in writer.keeps and (count := sum(map(_drop_unreviewed, clips))):
            log.warning("So are %s frames in which a class was not reviewed", f"{count:,}")
        for clip in clips:
            clip.keep(np.isin(clip.roles, kept))

    with ErrorCollector() as errors, _output(target, media.labels, labels.files, overwrite) as out:
        writer.write(labels, out)
        if not out.single:
            _bring_footage(out, errors)
        written = out.single or out.folder
        if splits := [(name, split) for name, split in labels.splits.items() if split]:
            save_table(sidecar(written, "split.csv"), [("video", "split"), *splits])
        checked = checked_rows(labels, "empty frames" in writer.keeps)
        if checked and "checked frames" not in writer.keeps:
            save_table(sidecar(written, "checked.csv"), [("video", "frame"), *checked])
    count = sum(len(clip.frames) for clip in clips)
    log.info("%s: %s boxes of %s", target, f"{count:,}", listing(labels.clips, 2))


def _drop_unreviewed(clip: VideoBoxes) -> int:
    """Unlabel the frames whose masks cover half of the picture, and say how many those are."""
    masks = clip.roles == CROWD
    covered = np.bincount(clip.frames[masks], areas(clip.objects.boxes[masks]))
    frames = np.flatnonzero(covered > math.prod(clip.size or [math.inf]) / 2).tolist()
    if frames:
        clip.listed, clip.whole = set(clip.checked.tolist()) - set(frames), False
        clip.keep(~np.isin(clip.frames, frames))
    return len(frames)


def _convert_activities(
    media: MediaIndex, target: Path, writer: Writer, frame_rate: float | None, overwrite: bool
) -> None:
    source = media.labels
    labels = activity_formats.read_activities(source, media=media, frame_rate=frame_rate)
    if labels.scored and "scores" not in writer.keeps:
        log.warning("Left out, as this format cannot hold them: scores")
    if "durations" in writer.keeps and not (labels.scored and "scores" in writer.keeps):
        unknown = [name for name, timeline in labels.videos.items() if not timeline.duration]
        for name, file in media.videos.match(unknown).items():
            labels.videos[name].duration = media.probe(media.files[file]).duration
        if unknown := [name for name in unknown if not labels.videos[name].duration]:
            log.warning(
                "Taken to end with their last label, unless `videos` has them: %s", listing(unknown)
            )
    with _output(target, source, labels.files, overwrite) as out:
        writer.write(labels, out)
        written = out.single or out.folder
        found = recognise(written, activity_formats.FORMATS) if written.exists() else None
        with _quietly():
            back = activity_formats.read_activities(written) if found else labels.select([])
        if moved := activity_formats.moved(labels, back):
            log.warning("Segments moved or left out, as this format cannot hold them: %d", moved)
        if (lost := activity_formats.lost(labels, back)).videos:
            owner = found[1][0] if found and len(found[1]) == 1 else written
            activity_formats.plain.write(lost, Output(out.folder, sidecar(owner, "checked.csv")))
    count = len(labels.segments)
    log.info("%s: %s segments of %s", target, f"{count:,}", listing(labels.videos, 2))


@contextmanager
def _quietly() -> Iterator[None]:
    logging.disable()
    try:
        yield
    finally:
        logging.disable(logging.NOTSET)


@contextmanager
def _output(
    target: Path, source: Path, inputs: Sequence[Path], overwrite: bool
) -> Iterator[Output]:
    """Nothing reaches `target` until all has been written."""
    origin = Origin("convert", inputs=[source])
    if target.suffix.lower() not in FILE_SUFFIXES or target.is_dir():
        with gated_folder(target, origin, overwrite) as scratch:
            yield Output(scratch)
        return
    files = [target, *(sidecar(target, name) for name in SIDECARS)]
    refuse_overwriting(files, inputs)
    with gate(files, origin, overwrite), scratch_folder(target) as folder:
        yield Output(folder, folder / target.name)
        for file in reversed(files):
            if Path(folder, file.name).exists():
                with atomic(file) as scratch:
                    shutil.move(folder / file.name, scratch)
            else:
                file.unlink(missing_ok=True)


def _bring_footage(out: Output, errors: ErrorCollector) -> None:
    for copy, original in out.copies.items():
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(original, copy)
    for video, frames in out.frames.items():
        import cv2

        from whenwhere.video.reader import read_frames

        for frame in errors.readable(read_frames(video)):
            if path := frames.get(frame.index):
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(cv2.imencode(path.suffix, frame.rgb()[..., ::-1])[1].tobytes())
