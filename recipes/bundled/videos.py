"""Label real videos with a detector, as data for its own memory.

    python recipes/bundled/videos.py CLONES runs/bundled/videos --teacher MODEL --photos DATA
    whenwhere train objects runs/bundled/videos --preset memory --from MODEL --out OUT

The teacher has three things that memory will not: a larger picture, clean frames, and the frames
that follow. Only people are labelled, since `memory` leaves the other classes as they were.
These boxes are model-labelled. Free videos are few, so `--photos` adds stills with their own boxes,
which training turns into clips.
"""

import argparse
import re
import tempfile
import tomllib
from collections.abc import Iterator, Sequence
from itertools import cycle, islice, pairwise
from pathlib import Path
from typing import NamedTuple

import numpy as np
from sources import PublicSet, extract, tree

import whenwhere
from whenwhere.api.model import Model
from whenwhere.datasets.boxes import SCORED
from whenwhere.datasets.loading import read_box_labels
from whenwhere.geometry import areas, box_iou
from whenwhere.models.detector import DetectorConfig
from whenwhere.records import NO_TRACK, Detections, Floats, Pixels
from whenwhere.video.frame import VideoFrame
from whenwhere.video.reader import probe, read_frames
from whenwhere.video.writer import write_video

SCENE_FRAMES, LEAST_FRAMES = 20, 8
# As key frames are: 0.2 s apart at most while anything moves, and closer where it moves fast.
GAPS_SECONDS = (0.2, 0.14, 0.2, 0.1)
FAINT_SCORE, SURE_SCORE = 0.15, 0.5
LEAST_SIGHTINGS = 3
FILLED_GAP_SECONDS = 0.65


class Videos(PublicSet):
    """One set. `include` is sought in a video's path, and `scenes` are taken from all together."""

    include: str
    scenes: int
    enlarge: float = 1.5  # For the teacher. People who fill the picture gain nothing from it.

    def unpack(self, clones: Path, out: Path) -> list[Path]:
        files = tree(clones, self.repository, self.commit)
        chosen = {out / path: key for path, key in files.items() if re.search(self.include, path)}
        extract(clones, self.repository, chosen)
        return sorted(path for path in chosen if path.exists())


class Label(NamedTuple):
    frame: int
    track: int
    corners: Floats
    masked: bool


def labels_of(frames: Sequence[Detections], rate: float) -> list[Label]:
    """Trust whole tracks and fill their short gaps, mask what is in doubt, and drop flickers."""
    times = np.repeat(range(len(frames)), [len(found) for found in frames])
    found = Detections.join(*frames)
    labels, sure = [], np.zeros(len(found), bool)
    for track in np.setdiff1d(found.tracks, [NO_TRACK]).tolist():
        rows = np.flatnonzero(found.tracks == track)
        if np.sum(found.scores[rows] >= SURE_SCORE) < LEAST_SIGHTINGS:
            continue
        sure[rows] = True
        labels += [Label(int(times[row]), track, found.boxes[row], False) for row in rows]
        for a, b in pairwise(rows):
            path = np.linspace(found.boxes[a], found.boxes[b], times[b] - times[a] + 1)[1:-1]
            masked = (times[b] - times[a]) / rate > FILLED_GAP_SECONDS
            labels += [Label(t, track, box, masked) for t, box in enumerate(path, times[a] + 1)]
    for row in np.flatnonzero(~sure):
        box, beside = found.boxes[row], found.boxes[abs(times - times[row]) == 1]
        if found.scores[row] >= SURE_SCORE or (box_iou(box[None], beside) > 0.2).any():
            labels.append(Label(int(times[row]), NO_TRACK, box, True))
    return sorted(labels, key=lambda label: label.frame)


def scenes_of(video: Path, count: int, side: int) -> Iterator[tuple[list[Pixels], float]]:
    """Up to `count` runs of frames at most `side` long, spread over a video, with their rates."""
    info = probe(video)
    zoom = min(side / max(info.width, info.height), 1)
    size = 2 * round(info.width * zoom / 2), 2 * round(info.height * zoom / 2)
    span = max(info.frames // count, round(SCENE_FRAMES * min(GAPS_SECONDS) * info.rate))
    pictures = read_frames(video)
    for gap in islice(cycle(GAPS_SECONDS), count):
        step = max(min(int(gap * info.rate + 0.01), span // SCENE_FRAMES), 1)
        share = enumerate(islice(pictures, span))
        frames = [p.rgb(size) for i, p in share if i % step == 0 and i < step * SCENE_FRAMES]
        if len(frames) >= LEAST_FRAMES:
            yield frames, info.rate / step


def write_scene(path: Path, frames: list[Pixels], rate: float, labels: list[Label]) -> None:
    """The video, and beside it MOTChallenge's table, which counts from 1."""
    with write_video(path, frames[0].shape[1::-1]) as write:
        for index, frame in enumerate(frames):
            write(VideoFrame.of(frame), index / rate, 1 / rate)
    rows = [
        (frame + 1, track, *(box[:2] + 1), *(box[2:] - box[:2]), not masked, 1, 1)
        for frame, track, box, masked in labels
    ]
    np.savetxt(path.with_suffix(".gt.txt"), rows, "%.5g", ",")


def label_videos(source: Videos, videos: list[Path], teacher: Model, out: Path) -> None:
    config = DetectorConfig.read(teacher.folder)
    # Scenes go round the videos, or to videos spread over the set if there are too many.
    owners = np.linspace(0, len(videos), source.scenes, endpoint=False).astype(int)
    for number, count in zip(*np.unique(owners, return_counts=True), strict=True):
        info = probe(videos[number])
        side = round(source.enlarge * config.longer_side((info.width, info.height)))
        for i, (frames, rate) in enumerate(scenes_of(videos[number], int(count), side)):
            path = out / f"{source.name}-{number}-{i}.mp4"
            if path.with_suffix(".gt.txt").exists():
                continue
            results = teacher.detect(
                frames, min_score=FAINT_SCORE, every_frame=True, size=side, rate=rate
            )
            people = [each.objects[each.objects.labels == "person"] for each in results]
            labels = labels_of(people, rate)
            if not all(label.masked for label in labels):
                write_scene(path, frames, rate, labels)


def add_photos(data: Path, count: int, out: Path) -> None:
    """Training pictures whose people are boxed, crowds first, as videos of one frame."""
    clips = [clip for clip in read_box_labels(data).clips.values() if clip.split == "train"]
    crowds = np.array([np.sum(clip.objects.labels == "person") for clip in clips]).clip(0.1, 8)
    for number in np.argsort(np.random.default_rng(0).exponential(1 / crowds**1.5)):
        clip = clips[number]
        people = clip.objects.labels == "person"
        boxes, masked = clip.objects.boxes[people], clip.roles[people] != SCORED
        if count and not masked.all() and areas(boxes[masked]).sum() < areas(boxes[~masked]).sum():
            count -= 1
            [picture] = read_frames(clip.images[0])
            labels = [Label(0, NO_TRACK, *pair) for pair in zip(boxes, masked, strict=True)]
            write_scene(out / f"{clip.images[0].stem}.mp4", [picture.rgb()], 1, labels)


def read_videos(path: Path) -> list[Videos]:
    entries = tomllib.loads(path.read_text("utf-8"))
    return [Videos(name=name, **entry) for name, entry in entries.items()]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("clones", type=Path, help="holds OWNER/NAME for each repository")
    parser.add_argument("out", type=Path)
    parser.add_argument("--teacher", required=True, help="a model without memory")
    parser.add_argument("--sources", type=Path, default=Path(__file__).with_name("videos.toml"))
    parser.add_argument("--photos", type=Path, help="labelled pictures with a train split")
    parser.add_argument("--stills", type=int, default=600, help="how many of them to add")
    options = parser.parse_args()
    teacher = whenwhere.load(options.teacher)
    for source in read_videos(options.sources):
        with tempfile.TemporaryDirectory() as scratch:
            videos = source.unpack(options.clones, Path(scratch))
            label_videos(source, videos, teacher, options.out)
        print(f"{source.name}: {len(list(options.out.glob(f'{source.name}-*.mp4')))} scenes")
    if options.photos:
        add_photos(options.photos, options.stills, options.out)


if __name__ == "__main__":
    main()
