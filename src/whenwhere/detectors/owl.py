"""A converted OWL-ViT, as a detector whose classes are prompts."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from whenwhere.detectors.detr import DetrDetector
from whenwhere.detectors.suppression import suppress
from whenwhere.models.foreign import TEXT_GRAPH, ConvertedConfig
from whenwhere.models.runtime import Graph, Runtime
from whenwhere.models.text import read_tokenizer, token_ids
from whenwhere.records import Detections, Floats
from whenwhere.video.frame import VideoFrame

NMS_OVERLAP = 0.3


def embed_prompts(folder: Path, prompts: Sequence[str]) -> Floats:
    graph, texts = Graph(folder / TEXT_GRAPH), token_ids(read_tokenizer(folder), prompts)
    rows = [graph({"tokens": tokens[None]})["embedding"] for tokens in texts]
    return np.stack(rows, axis=1)


class OwlDetector:
    """Each patch of the frame gives a box, with the prompt that fits it best."""

    def __init__(
        self,
        folder: Path,
        config: ConvertedConfig,
        runtime: Runtime,
        min_score: float,
        prompts: Floats,
    ) -> None:
        self.labels, self._kinds = config.labels, config.kinds
        self._patches = DetrDetector(folder, config, runtime, min_score, {"prompts": prompts})

    def detect(self, image: VideoFrame, state: None) -> tuple[Detections, None]:
        found, _ = self._patches.detect(image, None)
        return suppress(found, self._kinds, NMS_OVERLAP), None
