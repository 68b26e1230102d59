"""Every figure of the bundled detector's card.

    python benchmarks/bundled.py MODEL [CONTROL] --data runs/bundled/data --people DATA/people \
        --videos DATA/clips DATA/people DATA/falls DATA/fights

Each option given adds its parts. --data is what recipes/bundled assembles. Choose thresholds
with `--split val` and with videos that are not the test's. A second model, such as one trained with
`--preset control`, gets the same tables.
"""

import argparse
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import cv2
import numpy as np

import whenwhere
from whenwhere.files import VIDEO_SUFFIXES, files_below
from whenwhere.labels.box_formats import read_boxes
from whenwhere.labels.boxes import SCORED, Clip, extents
from whenwhere.live.rules import near
from whenwhere.metrics.coco import Found, Truth, average_precisions, match
from whenwhere.metrics.matching import UNMATCHED
from whenwhere.models.detector import DetectorConfig
from whenwhere.pipeline.evaluation_objects import MIN_SCORE, run_model, score_frames
from whenwhere.pipeline.labelled import footage_of, read_box_labels
from whenwhere.pipeline.model import Model
from whenwhere.records import NO_TRACK, Detections, Floats, Frame, Pixels
from whenwhere.video.reader import read_pictures

PARTS = ("pictures", "camera", "second-look", "people", "alarms")
# An object's longer side, as a share of the picture's.
SIZES = {"under 5%": 0, "5 to 10%": 0.05, "10 to 25%": 0.1, "over 25%": 0.25}
CAMERA = 1280, 720
CAMERA_SIDES = (24, 48, 96, 192)
HELD = ("handgun", "phone")
CROP_SIDE, CROP_HANDS = 192, 4
ALARM_SECONDS = 0.4


@dataclass
class Outcome:
    """One class in some pictures. `best` is the score that finds each object, or 0."""

    ap50: float
    best: Floats
    sizes: Floats
    false: Floats

    @classmethod
    def of(cls, label: str, clips: Sequence[Clip], results: Sequence[Detections]) -> "Outcome":
        def stack(parts: Sequence[Detections]) -> tuple[np.ndarray, Detections, np.ndarray]:
            images = np.repeat(np.arange(len(parts)), [len(part) for part in parts])
            joined = Detections.join(*parts)
            rows = np.flatnonzero(joined.labels == label)
            rows = rows[np.argsort(-joined.scores[rows], kind="stable")]
            return images[rows], joined[rows], rows

        images, objects, _ = stack(results)
        found = Found(images, 0 * images, objects.boxes, objects.scores)
        images, objects, rows = stack([clip.objects for clip in clips])
        masked = np.concatenate([clip.roles for clip in clips])[rows] != SCORED
        truth = Truth(images, 0 * images, objects.boxes, masked, masked)
        taken = match(found, truth, 1, np.array([0.5]))[:, 0]
        hit, best = taken != UNMATCHED, np.zeros(len(masked))
        best[taken[hit]] = found.scores[hit]
        sides = np.array([max(clip.known_size("")) for clip in clips])
        sizes = extents(truth.boxes)[:, 2:].max(axis=1) / sides[images]
        ap50 = average_precisions(found, truth, 1)[0, 0]
        return cls(ap50, best[~masked], sizes[~masked], found.scores[~hit])


def table(title: str, header: Sequence[str], rows: Sequence[Sequence[object]]) -> None:
    print(f"\n{title}\n")
    for row in (header, ["---"] * len(header), *rows):
        print(f"| {' | '.join(map(str, row))} |", flush=True)


def share(hits: np.ndarray) -> str:
    return f"{hits.mean():.0%}" if len(hits) else "-"


def thresholds(model: Model) -> list[float]:
    """The model's own and higher ones. Boxes below its own have no track."""
    own = DetectorConfig.read(model.folder).min_score
    return [own, *(step / 10 for step in range(1, 9) if step / 10 > own)]


def look(model: Model, source: Path | list[Pixels], size: int | None = None) -> Detections:
    [frame] = model.detect(source, min_score=MIN_SCORE, size=size)
    return frame.objects


def objects_of(clip: Clip, label: str) -> Detections:
    return clip.objects[(clip.objects.labels == label) & (clip.roles == SCORED)]


def pictures(model: Model, clips: dict[str, Clip]) -> None:
    results = {name: look(model, clip.images[0]) for name, clip in clips.items()}
    levels = thresholds(model)
    scores, sizes = [], []
    for label in model.labels:
        groups = defaultdict(list)
        for name in clips:
            groups[name.partition("-")[0]].append(name)
        groups = {s: g for s, g in groups.items() if any(objects_of(clips[n], label) for n in g)}
        groups["all"] = [name for group in groups.values() for name in group]
        for source, names in groups.items() if groups["all"] else ():
            outcome = Outcome.of(label, [clips[n] for n in names], [results[n] for n in names])
            place = label, source, len(outcome.best)
            found = (f"{share(outcome.best >= t)} ({(outcome.false >= t).sum()})" for t in levels)
            scores.append([*place, f"{100 * outcome.ap50:.1f}", *found])
            bins = np.digitize(outcome.sizes, list(SIZES.values())) - 1
            parts = (outcome.best[bins == i] >= levels[0] for i in range(len(SIZES)))
            sizes.append([*place, *(f"{share(part)} of {len(part)}" for part in parts)])
    place_names = ["Class", "Source", "Objects"]
    header = [*place_names, "AP50", *(f"Found (false) at {t:.2f}" for t in levels)]
    table("Pictures", header, scores)
    table("Found, by an object's share of the picture's longer side", [*place_names, *SIZES], sizes)


def as_camera(
    clips: dict[str, Clip], label: str, side: int, count: int
) -> Iterator[tuple[Clip, Pixels]]:
    """Pictures shrunk into a grey 720p frame, until their largest object is `side` pixels."""
    # Names end in a hash, so this order mixes the sources.
    for name in sorted(clips, key=lambda name: name.partition("-")[2]):
        clip = clips[name]
        scale = side / extents(objects_of(clip, label).boxes)[:, 2:].max(initial=1e-9)
        size = np.multiply(clip.known_size(name), scale).round()
        if count and scale <= 1 and (size <= CAMERA).all():
            count -= 1
            width, height = size.astype(int).tolist()
            [picture] = read_pictures(clip.images[0])
            frame = np.full((*CAMERA[::-1], 3), 114, np.uint8)
            left, top = (CAMERA[0] - width) // 2, (CAMERA[1] - height) // 2
            small = cv2.resize(picture.rgb(), (width, height), interpolation=cv2.INTER_AREA)
            frame[top : top + height, left : left + width] = small
            boxes = clip.objects.boxes * scale + (left, top) * 2
            yield replace(clip, objects=replace(clip.objects, boxes=boxes), size=CAMERA), frame


def camera(model: Model, clips: dict[str, Clip], count: int) -> None:
    threshold, rows = thresholds(model)[0], []
    for label in model.labels:
        rows.append([label])
        for side in CAMERA_SIDES:
            pairs = [(c, look(model, [frame])) for c, frame in as_camera(clips, label, side, count)]
            best = Outcome.of(label, *zip(*pairs, strict=True)).best if pairs else np.empty(0)
            rows[-1].append(f"{share(best >= threshold)} of {len(best)}")
    header = ["Class", *(f"{side} pixels" for side in CAMERA_SIDES)]
    table("Found, in pictures shrunk into a 720p frame", header, rows)


def look_again(model: Model, frame: Pixels, first: Detections, hands: Floats) -> Detections:
    """`first`, with what enlarged crops around `hands` add."""
    parts = [first]
    for x, y, width, height in extents(hands):
        scale = CROP_SIDE / (CROP_HANDS * max(width, height, 1))
        shift = CROP_SIDE / 2 - scale * np.array([x + width / 2, y + height / 2])
        matrix = np.column_stack([scale * np.eye(2), shift])
        crop = cv2.warpAffine(frame, matrix, (CROP_SIDE, CROP_SIDE), borderValue=(114,) * 3)
        found = look(model, [crop], CROP_SIDE)
        parts.append(replace(found, boxes=(found.boxes - np.tile(shift, 2)) / scale))
    both = Detections.join(*parts)
    classes = [model.labels.index(label) for label in both.labels]
    overlap = DetectorConfig.read(model.folder).nms_overlap
    kept = cv2.dnn.NMSBoxesBatched(
        extents(both.boxes).tolist(), both.scores.tolist(), classes, 0, overlap
    )
    return both[np.asarray(kept, np.intp)]


def second_look(model: Model, clips: dict[str, Clip], count: int) -> None:
    threshold, rows = thresholds(model)[0], []
    for label in HELD:
        for side in CAMERA_SIDES[:3]:
            truth, once, twice, crops = [], [], [], 0
            for clip, frame in as_camera(clips, label, side, count):
                first = look(model, [frame])
                hands = first.boxes[(first.labels == "hand") & (first.scores >= threshold)]
                truth.append(clip)
                once.append(first)
                twice.append(look_again(model, frame, first, hands))
                crops += len(hands)
            if truth:
                cells = (
                    f"{100 * o.ap50:.1f} / {share(o.best >= threshold)} / "
                    f"{(o.false >= threshold).sum()}"
                    for o in (Outcome.of(label, truth, results) for results in (once, twice))
                )
                rows.append([label, side, len(truth), *cells, f"{crops / len(truth):.2f}"])
    header = ["Class", "Pixels in 720p", "Pictures", "One look", "Two looks", "Crops a frame"]
    table("A second look around hands: AP50 / found / false", header, rows)


def people(model: Model, folder: Path) -> None:
    truth, rows = read_box_labels(folder), []
    for name, clip in truth.clips.items():
        scene = truth.select([name])
        forgetful = (
            Frame("", name, p.index, p.time, *p.size, True, look(model, [p.rgb()]))
            for p in read_pictures(clip.video)
        )
        runs = run_model(model, scene), run_model(model, scene, every_frame=True), forgetful
        rows.append([name, *(f"{100 * score_frames(run, scene).ap50:.1f}" for run in runs)])
    header = ["Scene", "Default", "Every frame", "Each frame alone, with no memory or tracks"]
    table("Person AP50 on video", header, rows)


def alarms(model: Model, folders: Sequence[Path]) -> None:
    levels, rows = thresholds(model), []
    for folder in folders:
        seconds, counts = 0.0, np.zeros((2, len(levels)), int)
        for video in files_below(folder, VIDEO_SUFFIXES):
            # For each track, its sightings: time, score, and the best score of a hand near it.
            tracks, time = defaultdict(list), 0.0
            for frame in model.detect(video):
                objects, time = frame.objects, frame.time
                guns = objects[(objects.labels == "handgun") & (objects.tracks != NO_TRACK)]
                hands = objects[objects.labels == "hand"]
                held = (near(guns.boxes, hands.boxes) * hands.scores).max(axis=1, initial=0)
                for track, score, hand in zip(guns.tracks, guns.scores, held, strict=True):
                    tracks[track].append((time, score, hand))
            seconds += time
            for times, scores, hands in map(np.transpose, tracks.values()):
                for i, level in enumerate(levels):
                    for j, seen in enumerate((scores >= level, (scores >= level) & (hands > 0))):
                        counts[j, i] += seen.any() and np.ptp(times[seen]) >= ALARM_SECONDS - 1e-6
        for rule, row in zip(("handgun", "near hand"), counts, strict=True):
            cells = (f"{count} ({3600 * count / seconds:.0f})" for count in row)
            rows.append([folder.name, f"{seconds / 60:.1f}", rule, *cells])
    header = ["Footage", "Minutes", "Rule", *(f"At {level:.2f}" for level in levels)]
    table(f"False tracks that last {ALARM_SECONDS} s (and per hour)", header, rows)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("models", nargs="+")
    parser.add_argument("--data", type=Path)
    parser.add_argument("--split", choices=("val", "test"), default="test")
    parser.add_argument("--people", type=Path, help="videos with person boxes")
    parser.add_argument("--videos", type=Path, nargs="+", help="folders that show no handgun")
    parser.add_argument("--parts", nargs="+", choices=PARTS, default=PARTS)
    parser.add_argument("--shrunk", type=int, default=100, help="pictures for each class and size")
    options = parser.parse_args()
    if not (options.data or options.people or options.videos):
        parser.error("give --data, --people or --videos")
    clips = {}
    if options.data:
        file = options.data / f"instances_{options.split}.json"
        clips = read_boxes(file, footage_of(file)).clips
    for name in options.models:
        model = whenwhere.load(name)
        print(f"\n## {name}")
        if clips and "pictures" in options.parts:
            pictures(model, clips)
        if clips and "camera" in options.parts:
            camera(model, clips, options.shrunk)
        if clips and "second-look" in options.parts:
            second_look(model, clips, options.shrunk)
        if options.people and "people" in options.parts:
            people(model, options.people)
        if options.videos and "alarms" in options.parts:
            alarms(model, options.videos)


if __name__ == "__main__":
    main()
