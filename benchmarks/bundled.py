"""The figures of the bundled detectors' cards.

    python benchmarks/bundled.py default fast --data runs/bundled/data --people DATA/people \
        --falls DATA/falls/videos --unarmed DATA/clips DATA/people DATA/falls DATA/fights

Each option adds a table. --data is what recipes/bundled assembles. Choose thresholds with
`--split val`, and with videos that are not the test's.
"""

import argparse
import shutil
import tempfile
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

import whenwhere
from whenwhere.api.evaluation import AP_MIN_SCORE
from whenwhere.api.model import Model
from whenwhere.datasets.box_formats import read_boxes
from whenwhere.datasets.boxes import CROWD, SCORED, VideoBoxes
from whenwhere.evaluation.metrics.coco import Found, Truth, average_precisions, match
from whenwhere.evaluation.metrics.matching import UNMATCHED
from whenwhere.files import VIDEO_SUFFIXES, files_below
from whenwhere.geometry import sides
from whenwhere.models.detector import DetectorConfig, SecondLookConfig
from whenwhere.records import Detections, Floats, Ints

WEAPONS = ("handgun",)
ALARM_SECONDS = 0.4
# A set with fewer true boxes of a class gets no row of its own.
FEW_OBJECTS = 40
# In the network's input. Smaller things are masked, unless the second look is for them.
LEAST_PIXELS = 16
CANDIDATES = np.arange(20, 81, 5) / 100


@dataclass
class Outcome:
    """One class in some pictures. `best` is the score that finds each object, or 0."""

    ap50: float
    best: Floats
    false: Floats

    @classmethod
    def of(
        cls, label: str, clips: Sequence[VideoBoxes], results: Sequence[Detections]
    ) -> "Outcome":
        images, objects, _ = ranked(results, label)
        found = Found(images, 0 * images, objects.boxes, objects.scores)
        images, objects, rows = ranked([clip.objects for clip in clips], label)
        masked = np.concatenate([clip.roles for clip in clips])[rows] != SCORED
        truth = Truth(images, 0 * images, objects.boxes, masked, masked)
        taken = match(found, truth, 1, np.array([0.5]))[:, 0]
        hit, best = taken != UNMATCHED, np.zeros(len(masked))
        best[taken[hit]] = found.scores[hit]
        return cls(average_precisions(found, truth, 1)[0, 0], best[~masked], found.scores[~hit])

    def best_threshold(self, beta: float) -> float:
        """By the F score, in which recall counts `beta` times as much as precision."""
        hits = (self.best[:, None] >= CANDIDATES).sum(axis=0)
        false = (self.false[:, None] >= CANDIDATES).sum(axis=0)
        return CANDIDATES[np.argmax(hits / (beta**2 * len(self.best) + hits + false))]


def ranked(parts: Sequence[Detections], label: str) -> tuple[Ints, Detections, Ints]:
    """One class's boxes in all pictures, best first: their pictures, themselves and their rows."""
    images = np.repeat(np.arange(len(parts)), [len(part) for part in parts])
    joined = Detections.join(*parts)
    rows = np.flatnonzero(joined.labels == label)
    rows = rows[np.argsort(-joined.scores[rows], kind="stable")]
    return images[rows], joined[rows], rows


def table(title: str, header: Sequence[str], rows: Sequence[Sequence[object]]) -> None:
    print(f"\n{title}\n")
    for row in (header, ["---"] * len(header), *rows):
        print(f"| {' | '.join(map(str, row))} |", flush=True)


def source_of(name: str) -> str:
    return name.partition("-")[0]


def groups(clips: dict[str, VideoBoxes], label: str) -> Iterator[tuple[str, list[str]]]:
    """The pictures of each source that shows enough of a class, and then of all that show any."""
    names, counts = defaultdict(list), Counter()
    for name, clip in clips.items():
        names[source_of(name)].append(name)
        counts[source_of(name)] += np.sum((clip.objects.labels == label) & (clip.roles == SCORED))
    showing = [source for source in names if counts[source]]
    yield from ((source, names[source]) for source in showing if counts[source] >= FEW_OBJECTS)
    if len(showing) > 1:
        yield "all", [name for source in showing for name in names[source]]


def without_specks(clip: VideoBoxes, config: DetectorConfig) -> VideoBoxes:
    lengths = sides(clip.objects.boxes).max(axis=1) * config.longer_side(clip.size) / max(clip.size)
    specks = (lengths < LEAST_PIXELS) & ~clip.objects.among(SecondLookConfig().labels)
    return replace(clip, roles=np.where(specks, CROWD, clip.roles))


def pictures(model: Model, clips: dict[str, VideoBoxes]) -> None:
    frames = model.detect([clip.images[0] for clip in clips.values()], min_score=AP_MIN_SCORE)
    results = {name: frame.objects for name, frame in zip(clips, frames, strict=True)}
    config, rows = DetectorConfig.read(model.folder), []
    clips = {name: without_specks(clip, config) for name, clip in clips.items()}
    for label, threshold in config.class_thresholds.items():
        for source, names in groups(clips, label):
            outcome = Outcome.of(label, [clips[n] for n in names], [results[n] for n in names])
            found, false = np.mean(outcome.best >= threshold), np.sum(outcome.false >= threshold)
            best = outcome.best_threshold(0.5 if label in WEAPONS else 1)
            cells = f"{100 * outcome.ap50:.1f}", threshold, f"{found:.0%}", false, best
            rows.append([label, source, len(outcome.best), *cells])
    header = ["Class", "Source", "Objects", "AP50", "Threshold", "Found", "False", "Best threshold"]
    table("Pictures", header, rows)


def people(model: Model, folder: Path) -> None:
    truths = {file.name.partition(".")[0]: file for file in sorted(folder.glob("*.gt.txt"))}
    rows = [
        [name, f"{100 * whenwhere.evaluate_objects(file, model=model).ap50:.1f}"]
        for name, file in truths.items()
    ]
    table("People in video", ["Scene", "AP50"], rows)


def falls(model: Model, folder: Path) -> None:
    videos = [video for video in files_below(folder, VIDEO_SUFFIXES) if "adl" not in video.stem]
    lost = [v.stem for v in videos if "person" not in list(model.detect(v))[-1].objects.labels]
    row = [len(videos), len(videos) - len(lost), ", ".join(lost)]
    table("Falls", ["Clips", "End with the person seen", "Do not"], [row])


def alarms(model: Model, folders: Sequence[Path], labels: Sequence[str]) -> None:
    rows = []
    for folder in folders:
        seconds, tracks = 0.0, defaultdict(list)
        for video in files_below(folder, VIDEO_SUFFIXES):
            for frame in model.detect(video, label=labels):
                for track in frame.objects.tracks[frame.objects.among(WEAPONS)].tolist():
                    tracks[video.stem, track].append(frame.time)
            seconds += frame.time
        lasting = [video for (video, _), t in tracks.items() if t[-1] - t[0] > ALARM_SECONDS - 1e-6]
        rows.append([folder.name, f"{seconds / 60:.1f}", len(tracks), len(lasting), *lasting[:5]])
    header = ["Footage", "Minutes", "All", f"That last {ALARM_SECONDS} s"]
    table("Weapon tracks" + (", with the second look eager" if labels else ""), header, rows)


def without_second_look(model: Model, scratch: Path) -> Model:
    folder = shutil.copytree(model.folder, scratch / model.folder.name)
    DetectorConfig.read(folder).model_copy(update={"second_look": None}).write(folder)
    return whenwhere.load(folder)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("models", nargs="+")
    parser.add_argument("--data", type=Path)
    parser.add_argument("--split", choices=("val", "test"), default="test")
    parser.add_argument("--sources", nargs="+", help="only these sets of --data")
    parser.add_argument("--people", type=Path, help="videos with person boxes")
    parser.add_argument("--falls", type=Path, help="clips that end with someone on the floor")
    parser.add_argument("--unarmed", type=Path, nargs="+", help="folders that show no weapon")
    parser.add_argument("--eager", action="store_true", help="ask for weapons, as a rule would")
    parser.add_argument("--one-look", action="store_true", help="the second look's control")
    options = parser.parse_args()
    clips = {}
    if options.data:
        file = options.data / f"instances_{options.split}.json"
        clips = read_boxes(file).clips
    if options.sources:
        clips = {name: clip for name, clip in clips.items() if source_of(name) in options.sources}
    for name in options.models:
        print(f"\n## {name}")
        with tempfile.TemporaryDirectory() as scratch:
            model = whenwhere.load(name)
            if options.one_look:
                model = without_second_look(model, Path(scratch))
            if clips:
                pictures(model, clips)
            if options.people:
                people(model, options.people)
            if options.falls:
                falls(model, options.falls)
            if options.unarmed:
                alarms(model, options.unarmed, WEAPONS if options.eager else ())


if __name__ == "__main__":
    main()
