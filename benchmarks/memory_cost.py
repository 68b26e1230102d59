"""What each temporal module adds to a nano network's time at 384x640, state copies included.

    taskset -c 0 python benchmarks/memory_cost.py

The networks take turns, so a change in the machine's load falls on all of them alike.
"""

import statistics
import tempfile
import time
from pathlib import Path

import numpy as np
import torch

from whenwhere.detectors.tyolov5 import TYolov5Detector
from whenwhere.models.detector import Architecture, DetectorConfig
from whenwhere.models.runtime import Runtime
from whenwhere.train.detector_folder import build_network, save_detector
from whenwhere.train.objects.anchors import COCO_LEVELS
from whenwhere.train.objects.presets import BACKBONE
from whenwhere.video.sources import read_arrays

ROUNDS, BURST = 20, 4
CASES = [(None, temporal) for temporal in ("none", "light", "qrnn", "convlstm")]
CASES += [(BACKBONE, "none"), (BACKBONE, "light")]
CASES += [("mobilenetv3_large_100", "none"), ("resnet18", "none")]


def random_network(backbone: str | None, temporal: str, folder: Path) -> TYolov5Detector:
    architecture = Architecture(backbone=backbone, temporal=temporal)
    config = DetectorConfig(labels=tuple("abcd"), levels=COCO_LEVELS, architecture=architecture)
    network = build_network(config)
    # A runtime could drop a branch that ends in zeros, as the untrained light QRNN does.
    for parameter in network.temporal.parameters():
        torch.nn.init.normal_(parameter, std=0.05)
    save_detector(network, config, folder, "")
    return TYolov5Detector(folder, DetectorConfig.read(folder), Runtime(), min_score=1)


def main() -> None:
    [picture] = read_arrays([np.random.default_rng(0).integers(0, 256, (360, 640, 3), np.uint8)])
    times = {case: [] for case in CASES}
    with tempfile.TemporaryDirectory() as scratch:
        networks = [random_network(*case, Path(scratch, str(i))) for i, case in enumerate(CASES)]
        for _ in range(ROUNDS):
            for case, network in zip(CASES, networks, strict=True):
                _, state = network.detect(picture, None)
                began = time.perf_counter()
                for _ in range(BURST):
                    _, state = network.detect(picture, state)
                times[case].append((time.perf_counter() - began) / BURST)
    print("| Backbone | Temporal module | ms | Over static |\n|---|---|---|---|")
    for (backbone, temporal), taken in times.items():
        ratio = statistics.median(np.divide(taken, times[backbone, "none"]))
        cost = "" if temporal == "none" else f"{ratio - 1:+.0%}"
        name = (backbone or "YOLOv5n").partition(".")[0]
        print(f"| {name} | {temporal} | {1000 * statistics.median(taken):.1f} | {cost} |")


if __name__ == "__main__":
    main()
