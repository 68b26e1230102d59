"""Does memory pay? Train detectors beside their controls, and score them on the test videos.

    python benchmarks/training.py DATA --out runs/training --peer PYTHON yolo26n.pt

DATA is a folder of fully labelled videos with a test split. Models and scores are kept in `--out`,
so a second run does only what is left. With the defaults, each seed takes about an hour.

`light` is the short run's model, and `static` is that model as its first stage left it. The other
temporal modules start from there, and get `--stage-minutes`, which is more than `light` had.

On a busy machine, `--cpu-clock` counts a training's minutes in CPU time, on one thread.
"""

import argparse
import copy
import csv
import itertools
import json
import logging
import subprocess
import time
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from unittest.mock import patch

import cv2
import numpy as np
import torch
import yaml

import whenwhere
from whenwhere.api.evaluation import AP_MIN_SCORE
from whenwhere.datasets.boxes import BoxLabels, corners
from whenwhere.datasets.loading import read_box_labels
from whenwhere.detectors.tyolov5 import TYolov5Detector
from whenwhere.geometry import box_iou
from whenwhere.models.detector import DetectorConfig
from whenwhere.models.runtime import Runtime
from whenwhere.nn.tyolov5 import TYolov5
from whenwhere.records import Detections, Frame
from whenwhere.train.detector_folder import save_detector
from whenwhere.train.loop import Run
from whenwhere.train.objects.frame_cache import cache_frames
from whenwhere.train.objects.presets import DEFAULT, PRESETS
from whenwhere.train.objects.stats import DatasetStats, table
from whenwhere.train.objects.training import train_detector
from whenwhere.train.options import Training
from whenwhere.train.stage import Stage
from whenwhere.video.frame import VideoFrame
from whenwhere.video.reader import read_frames
from whenwhere.video.sources import read_arrays

STREAM_FRAMES = 10 * 60 * 30
TAIL_FRAMES = 300
# The peer fits its schedule to its time after the first epoch, so its epochs must be short.
PEER_STRIDE = 10
WHOLE = 10**6
MEMORIES = "static", "control", "light", "qrnn", "convlstm"
SHORT = {
    "short": DEFAULT,
    "imagenet": PRESETS["imagenet"],
    "fast": PRESETS["fast"],
    "no-mosaic": replace(DEFAULT, augmentation=replace(DEFAULT.augmentation, mosaic=0)),
    "no-mixup": replace(DEFAULT, augmentation=replace(DEFAULT.augmentation, mixup=0)),
}
VARIANTS = ["default", *MEMORIES, *SHORT]
Figures = dict[str, float]


def score_frames(frames: Iterable[Frame], truth: BoxLabels):
    return whenwhere.evaluate_objects(truth, predictions=frames)


def pictures(truth: BoxLabels) -> Iterator[VideoFrame]:
    for name, clip in truth.clips.items():
        yield from itertools.islice(read_frames(clip.video, name), clip.length)


def spoilt(truth: BoxLabels) -> Iterator[VideoFrame]:
    """A third of the frames blurred, noisy, or with half of each object covered."""
    rng = np.random.default_rng(0)
    for picture in pictures(truth):
        image, clip, kind = picture.rgb().copy(), truth.clips[picture.video], rng.integers(9)
        if kind == 0:
            image = cv2.GaussianBlur(image, (0, 0), 3)
        elif kind == 1:
            image = (image + rng.normal(0, 25, image.shape)).clip(0, 255).astype(np.uint8)
        elif kind == 2:
            for x1, y1, x2, y2 in clip.objects.boxes[clip.rows(picture.index)].clip(0).astype(int):
                image[y1:y2, x1 : (x1 + x2) // 2 + 1] = rng.integers(256)
        [changed] = read_arrays([image], video=picture.video)
        yield replace(changed, index=picture.index, time=picture.time)


def run(
    network: TYolov5Detector, stream: Iterable[VideoFrame], reset: bool = True
) -> Iterator[Frame]:
    """The network alone on every frame, since a tracker would hide flicker and reset the state."""
    state = None
    for p in stream:
        objects, state = network.detect(p, None if reset and p.index == 0 else state)
        yield Frame(p.source, p.video, p.index, p.time, *p.size, True, objects)


def flicker(frames: list[Frame], truth: BoxLabels, threshold: float) -> float:
    """Of the true objects that are found in a frame and are there in the next, the share lost."""

    def look(frame: Frame) -> tuple[Detections, np.ndarray]:
        clip, shown = truth.clips[frame.video], frame.objects[frame.objects.scores >= threshold]
        true = clip.objects[clip.rows(frame.index)]
        hits = (box_iou(true.boxes, shown.boxes) >= 0.5) & (true.labels[:, None] == shown.labels)
        return true, hits.any(axis=1)

    lost = []
    for _, video in itertools.groupby(frames, lambda frame: frame.video):
        for (before, was_found), (after, is_found) in itertools.pairwise(map(look, video)):
            overlaps = box_iou(before.boxes[was_found], after.boxes)
            lost += [not is_found[row.argmax()] for row in overlaps if row.any()]
    return 100 * float(np.mean(lost or [np.nan]))


def drift(network: TYolov5Detector, truth: BoxLabels) -> float:
    """AP at the end of ten minutes with no reset, less that of those frames from a fresh state."""
    name = max(truth.clips, key=lambda name: truth.clips[name].length)
    tail = shortened(truth.select([name]), TAIL_FRAMES)
    endless = itertools.chain.from_iterable(map(pictures, itertools.repeat(truth)))
    lead_in = STREAM_FRAMES - tail.clips[name].length
    stream = itertools.chain(itertools.islice(endless, lead_in), pictures(tail))
    late = itertools.islice(run(network, stream, reset=False), lead_in, None)
    return 100 * (score_frames(late, tail).ap - score_frames(run(network, pictures(tail)), tail).ap)


def shortened(truth: BoxLabels, frames: int) -> BoxLabels:
    clips = {}
    for name, clip in truth.clips.items():
        kept = clip.frames < frames
        parts = {part: getattr(clip, part)[kept] for part in ("frames", "objects", "roles")}
        listed = {frame for frame in clip.listed if frame < frames}
        clips[name] = replace(clip, length=min(clip.length, frames), listed=listed, **parts)
    return replace(truth, clips=clips)


def detected(model: Path, truth: BoxLabels, every_frame: bool = False) -> Figures:
    """The scores of `detect`, tracker included."""
    tracker = whenwhere.load(model).objects.tracker(min_score=AP_MIN_SCORE, every_frame=every_frame)
    frames = [frame for _, frame in tracker.track(pictures(truth))]
    scores, inferred = score_frames(frames, truth), np.mean([frame.inferred for frame in frames])
    return {"AP50": 100 * scores.ap50, "AP": 100 * scores.ap, "inferred %": 100 * inferred}


def measure(variant: str, model: Path, truth: BoxLabels, thorough: bool) -> Figures:
    network = TYolov5Detector(model, DetectorConfig.read(model), Runtime(), AP_MIN_SCORE)
    if variant == "default" and thorough:
        every = detected(model, truth, every_frame=True)["AP50"]
        return detected(model, truth) | {"every-frame AP50": every, "drift": drift(network, truth)}
    if variant not in MEMORIES:
        return detected(model, truth)
    frames = list(run(network, pictures(truth)))
    clean = score_frames(frames, truth)
    figures = {"AP50": 100 * clean.ap50, "AP": 100 * clean.ap}
    if thorough:
        figures["spoilt AP50"] = 100 * score_frames(run(network, spoilt(truth)), truth).ap50
    return figures | {"flicker %": flicker(frames, truth, network.config.min_score)}


def milliseconds(models: list[Path], picture: VideoFrame) -> list[float]:
    """The networks take turns, so that a change in the machine's load meets all alike."""
    networks = [
        TYolov5Detector(model, DetectorConfig.read(model), Runtime(), AP_MIN_SCORE)
        for model in models
    ]
    times = np.zeros((200, len(networks)))
    for turn, (i, network) in itertools.product(range(len(times)), enumerate(networks)):
        began = time.perf_counter()
        network.detect(picture, None)
        times[turn, i] = time.perf_counter() - began
    return (1000 * np.median(times, axis=0)).tolist()


def place(options: argparse.Namespace, variant: str, seed: int) -> tuple[Path, float]:
    """A variant's folder, and its minutes of training."""
    if variant == "light":
        return place(options, "short", seed)
    minutes = options.minutes if variant in ("default", "peer") else options.short_minutes
    folder = options.out / f"{variant}-{minutes:g}-minutes-seed-{seed}"
    return folder, options.stage_minutes if variant in MEMORIES else minutes


def trained(options: argparse.Namespace, variant: str, seed: int) -> Path:
    folder, minutes = place(options, variant, seed)
    if (folder / "config.json").exists():
        return folder
    if variant in ("static", "light"):
        trained(options, "short", seed)
        return folder
    if variant not in MEMORIES:
        training, fit, firsts = Training(minutes, seed=seed), Run.fit, []

        def fit_and_keep(run: Run, stage: Stage) -> list:
            checks = fit(run, stage)
            firsts.extend([copy.deepcopy(stage.network)] if stage.name == "static" else [])
            return checks

        with patch.object(Run, "fit", fit_and_keep):
            train_detector(options.data, folder, training, SHORT.get(variant, DEFAULT))
        print(f"{folder.name} took {training.elapsed_seconds() / 60:.1f} minutes", flush=True)
        if variant == "short":
            save_static(firsts[0], folder, place(options, "static", seed)[0])
        return folder
    preset = replace(DEFAULT.with_architecture(temporal=variant), static_share=0, keeps=False)
    source = trained(options, "static", seed)
    # So short a run would thin the videos. These share all frames, stored outside their time.
    stats, store = DatasetStats.of(options.data, seed), options.out / "footage"
    store.mkdir(exist_ok=True)
    footage = cache_frames(stats.labels, stats.size, np.inf, store)
    with patch("whenwhere.train.objects.training.cache_frames", return_value=footage):
        train_detector(options.data, folder, Training(minutes, seed=seed), preset, source)
    return folder


def save_static(network: TYolov5, finished: Path, folder: Path) -> None:
    config = DetectorConfig.read(finished)
    architecture = config.architecture.model_copy(update={"temporal": "none"})
    network.state_channels = [memory.state_channels for memory in network.temporal]
    folder.mkdir(exist_ok=True)
    save_detector(network, config.model_copy(update={"architecture": architecture}), folder, "")


def peer(options: argparse.Namespace, seed: int, truth: BoxLabels) -> Figures:
    """Ultralytics on our split. Writing its images is not counted in its time."""
    stats, (folder, _) = DatasetStats.of(options.data, seed), place(options, "peer", seed)
    classes = stats.labels.classes
    for split, names, stride in [("train", stats.training, 1), ("val", stats.validation, 5)]:
        for kind in ("images", "labels"):
            (folder / kind / split).mkdir(parents=True, exist_ok=True)
        stream = pictures(stats.labels.select(names))
        for number, p in enumerate(itertools.islice(stream, 0, None, stride * PEER_STRIDE)):
            clip = stats.labels.clips[p.video]
            objects = clip.objects[clip.rows(p.index)]
            boxes = (objects.boxes / (p.size * 2)).clip(0, 1)
            rows = np.c_[(boxes[:, :2] + boxes[:, 2:]) / 2, boxes[:, 2:] - boxes[:, :2]]
            kinds = [classes.index(label) for label in objects.labels]
            np.savetxt(folder / f"labels/{split}/{number}.txt", np.c_[kinds, rows], "%g")
            cv2.imwrite(folder / f"images/{split}/{number}.jpg", p.rgb()[..., ::-1])
    data = {"train": "images/train", "val": "images/val", "names": list(classes)}
    (folder / "data.yaml").write_text(yaml.safe_dump(data))
    test = {name: (str(clip.video.resolve()), clip.length) for name, clip in truth.clips.items()}
    (folder / "test.json").write_text(json.dumps(test))
    python, weights = options.peer
    call = [Path(__file__).with_name("training_peer.py"), folder, weights, options.minutes]
    subprocess.run([python, *map(str, [*call, seed, stats.size])], check=True, stdout=2)
    scores = score_frames(peer_frames(folder / "found.csv"), truth)
    return {"AP50": 100 * scores.ap50, "AP": 100 * scores.ap}


def peer_frames(path: Path) -> Iterator[Frame]:
    with path.open() as file:
        for (video, index), rows in itertools.groupby(csv.reader(file), lambda row: row[:2]):
            cells = np.array(list(rows))
            boxes, scores = corners(cells[:, 3:7].astype(float)), cells[:, 7].astype(float)
            objects = Detections(boxes, scores, cells[:, 2], np.full(len(cells), -1))
            yield Frame(video, video, int(index), 0, 0, 0, True, objects)


def report(results: dict[str, list[Figures]]) -> str:
    def values(variant: str, figure: str) -> np.ndarray:
        return np.array([each.get(figure, np.nan) for each in results.get(variant, [{}])])

    def show(numbers: np.ndarray) -> str:
        spread = f" ± {numbers.std(ddof=1):.1f}" if len(numbers) > 1 else ""
        return "-" if np.isnan(numbers).any() else f"{numbers.mean():.1f}{spread}"

    def gain(figure: str) -> str:
        return show(values("light", figure) - values("control", figure))

    figures = ["AP50", "AP", "spoilt AP50", "flicker %", "ms", "inferred %"]
    rows = [(v, len(results[v]), *(show(values(v, figure)) for figure in figures)) for v in results]
    flickers = 100 * values("light", "flicker %") / values("control", "flicker %")
    key_frames = values("default", "every-frame AP50") - values("default", "AP50")
    lead = values("short", "AP50") - values("peer", "AP50")
    gains = [
        ("What", "Measured"),
        ("Gain from memory in AP 50:95", gain("AP")),
        ("Gain in AP50 with a third of the frames spoilt", gain("spoilt AP50")),
        ("Flicker, in % of the control's", show(flickers)),
        ("AP50 that key frames cost", show(key_frames)),
        ("AP50 of the short run, over Ultralytics' in the full time", show(lead)),
        ("AP after ten minutes, over a fresh state's", show(values("default", "drift"))),
    ]
    return table([("Variant", "Seeds", *figures), *rows]) + "\n\n" + table(gains)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--out", type=Path, required=True)
    parser.add_argument("--minutes", type=float, default=30, help="for the default and the peer")
    parser.add_argument("--short-minutes", type=float, default=4, help="for the other presets")
    parser.add_argument("--stage-minutes", type=float, default=1, help="for each temporal module")
    parser.add_argument("--seeds", type=int, nargs="+", default=[0])
    parser.add_argument("--variants", nargs="*", choices=VARIANTS, default=VARIANTS)
    parser.add_argument("--peer", nargs=2, metavar=("PYTHON", "WEIGHTS"), help="Ultralytics")
    parser.add_argument(
        "--frames", type=int, default=WHOLE, help="of each video, to compare temporal modules on"
    )
    parser.add_argument(
        "--thorough", action="store_true", help="also spoilt video and a long stream"
    )
    parser.add_argument("--cpu-clock", action="store_true")
    options = parser.parse_args()
    if options.cpu_clock:
        torch.set_num_threads(1)
        patch("whenwhere.train.options.clock", time.process_time).start()
    logging.basicConfig(format="%(message)s")
    logging.getLogger("whenwhere").setLevel(logging.INFO)

    labels = read_box_labels(options.data)
    test = labels.select(name for name, clip in labels.clips.items() if clip.split == "test")
    variants, results = [*options.variants, *(["peer"] if options.peer else [])], {}
    for seed, variant in itertools.product(options.seeds, variants):
        frames = options.frames if variant in MEMORIES else WHOLE
        kept = Path(f"{place(options, variant, seed)[0]}-{frames}-frames-{variant}.json")
        if not kept.exists():
            if variant == "peer":
                figures = peer(options, seed, test)
            else:
                model = trained(options, variant, seed)
                figures = measure(variant, model, shortened(test, frames), options.thorough)
            kept.write_text(json.dumps(figures))
            print(kept.stem, figures, flush=True)
        results.setdefault(variant, []).append(json.loads(kept.read_text()))
    timed = [variant for variant in variants if variant in MEMORIES]
    models = [place(options, variant, seed)[0] for variant in timed]
    for variant, ms in zip(timed, milliseconds(models, next(pictures(test))), strict=True):
        results[variant] = [figures | {"ms": ms} for figures in results[variant]]
    print(report(results))


if __name__ == "__main__":
    main()
