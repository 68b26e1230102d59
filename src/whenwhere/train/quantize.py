"""An 8-bit copy of a detector's graph, and what it costs in accuracy."""

import logging
import shutil
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import redirect_stdout
from dataclasses import dataclass
from io import BytesIO, StringIO
from pathlib import Path
from tempfile import TemporaryDirectory

import nncf
import numpy as np
import onnx
import openvino
from nncf.quantization.range_estimator import RangeEstimatorParametersSet

from whenwhere.detectors.decoding import LOWEST_SCORE
from whenwhere.detectors.tyolov5 import TYolov5Detector
from whenwhere.errors import InputError
from whenwhere.evaluation.metrics import coco
from whenwhere.files import atomic
from whenwhere.models.detector import INT8_GRAPH, DetectorConfig
from whenwhere.models.folder import GRAPH
from whenwhere.models.runtime import Graph, Runtime, Tensors
from whenwhere.records import Detections, Pixels
from whenwhere.video.frame import VideoFrame
from whenwhere.video.sources import read_source

log = logging.getLogger(__name__)

MAX_SAMPLES = 256
MIN_AGREEMENT = 0.5
AFTER_NECK = r"(?!/backbone|/neck).*"


@dataclass(frozen=True)
class Agreement:
    """The 8-bit graph's AP, with the float graph's `boxes` as the truth. 1 means no change."""

    ap50: float
    ap: float
    boxes: int
    frames: int


def quantize(folder: Path, source: Path) -> Agreement:
    """Calibrate on half of a sample of `source`, check on the other half, and switch over."""
    config = DetectorConfig.read(folder)
    network, exact = TYolov5Detector(folder, config, Runtime(), LOWEST_SCORE), Graph(folder / GRAPH)
    images = _sample(read_source(source), network)
    calibration, check = images[::2], images[1::2]
    expected = [
        network.decode(outputs, config.min_score) for _, outputs in _run(network, exact, check)
    ]
    if not any(map(len, expected)):
        raise InputError(f"{source}: the model finds too little in it to calibrate on")

    # A memory of scores does arithmetic on probabilities, for which 8 bits are too few.
    exact_parts = [AFTER_NECK] if config.architecture.temporal.startswith("score") else []
    nncf.disable_logging()
    # NNCF always draws its progress, which is for those who asked for the log.
    bars = sys.stderr if log.isEnabledFor(logging.INFO) else StringIO()
    with TemporaryDirectory() as scratch, redirect_stdout(bars):
        trial = Path(scratch, INT8_GRAPH)
        quantized = nncf.quantize(
            # Unlike reading, converting fuses each SiLU, which then stays in 8 bits.
            # Given a path, it would unpickle a graph that is also a PyTorch archive.
            openvino.convert_model(BytesIO(onnx.load(folder / GRAPH).SerializeToString())),
            nncf.Dataset([inputs for inputs, _ in _run(network, exact, calibration)]),
            preset=nncf.QuantizationPreset.MIXED,
            subset_size=len(calibration),
            ignored_scope=nncf.IgnoredScope(patterns=exact_parts, validate=False),
            # The usual mean of each sample's range clips strong responses, and so lowers scores.
            advanced_parameters=nncf.AdvancedQuantizationParameters(
                activations_range_estimator_params=RangeEstimatorParametersSet.MINMAX
            ),
        )
        openvino.save_model(quantized, trial, compress_to_fp16=False)
        run = _run(network, Graph(trial, exact=False), check)
        found = [network.decode(outputs, LOWEST_SCORE) for _, outputs in run]
        agreement = _agreement(found, expected, sorted(config.labels))
        if agreement.ap50 < MIN_AGREEMENT:
            raise InputError(
                f"{folder}: left as it was, since 8 bits keep only {agreement.ap50:.0%} of its AP50"
            )
        # The config points away from the two files while they change.
        config.in_float().write(folder)
        for file in Path(scratch).iterdir():
            with atomic(folder / file.name) as copy:
                shutil.copyfile(file, copy)
    config.in_float().model_copy(update={"int8": True}).write(folder)
    return agreement


def _sample(frames: Iterable[VideoFrame], network: TYolov5Detector) -> list[Pixels]:
    """Evenly spaced inputs from a stream of unknown length."""
    images, stride = [], 1
    for number, frame in enumerate(frames):
        if number % stride == 0:
            images.append(network.pixels(frame))
        if len(images) > MAX_SAMPLES:
            images, stride = images[::2], 2 * stride
    return images


def _run(
    network: TYolov5Detector, graph: Graph, images: Sequence[Pixels]
) -> Iterator[tuple[Tensors, Tensors]]:
    """Each image's inputs and outputs, with memory carried so that states take their real range."""
    outputs, shape = None, None
    for image in images:
        inputs = network.inputs(image, outputs if image.shape == shape else None)
        outputs, shape = graph(inputs), image.shape
        yield inputs, outputs


def _agreement(found: list[Detections], expected: list[Detections], labels: list[str]) -> Agreement:
    def columns(frames: list[Detections]) -> coco.Found:
        joined = Detections.join(*frames)
        images = np.repeat(np.arange(len(frames)), list(map(len, frames)))
        return coco.Found(
            images, np.searchsorted(labels, joined.labels), joined.boxes, joined.scores
        )

    images, classes, boxes, _ = columns(expected)
    no = np.zeros(len(boxes), bool)
    precisions = coco.average_precisions(
        columns(found), coco.Truth(images, classes, boxes, no, no), len(labels)
    )
    # Weighted by boxes, so that a class seen once does not count like one seen throughout.
    means = precisions[classes].mean(axis=0)
    return Agreement(float(means[0]), float(means.mean()), len(boxes), len(expected))
