"""DETR (Carion et al., 2020), RT-DETR and D-FINE as one graph, with their preprocessing in it."""

from pathlib import Path
from typing import Any

import torch
import transformers
from torch import Tensor, nn

from whenwhere.errors import InputError
from whenwhere.models.folder import GRAPH
from whenwhere.models.foreign import ConvertedConfig
from whenwhere.train.hub.loading import pretrained, reading
from whenwhere.train.hub.pixels import Pixels, read_processor
from whenwhere.train.onnx_export import export_graph

# DETR is sure of itself and slow. The others score each class alone, and pick their queries by
# scores that lie too close together for bfloat16.
DETR = {"min_score": 0.9, "moving_gap": 0.5, "still_gap": 2.0}
REAL_TIME = {"min_score": 0.5, "moving_gap": 0.3, "still_gap": 1.0}
REAL_TIME |= {"every_class": True, "exact": True}


class Detr(nn.Module):
    def __init__(self, network: nn.Module, processor: Any, every_class: bool) -> None:
        super().__init__()
        self.network, self.pixels, self.every_class = network, Pixels(processor), every_class

    def forward(self, image: Tensor) -> tuple[Tensor, Tensor]:
        found = self.network(pixel_values=self.pixels(image))
        # DETR's last class is "no object".
        scores = found.logits.sigmoid() if self.every_class else found.logits.softmax(-1)[..., :-1]
        return found.pred_boxes, scores


def settings(source: Path) -> tuple[Any, Any, ConvertedConfig]:
    """The config and the processor that were saved, and our own config."""
    with reading(source):
        saved = transformers.AutoConfig.from_pretrained(source, trust_remote_code=False)
    # timm would take a prefix such as `hf-hub:` as a place to fetch from.
    if ":" in (backbone := str(getattr(saved.backbone_config, "backbone", ""))):
        raise InputError(f"{source}: its backbone {backbone!r:.80} is not a plain name")
    is_detr = saved.model_type == "detr"
    kind = transformers.DetrImageProcessor if is_detr else transformers.RTDetrImageProcessor
    processor = read_processor(kind, source)
    config = ConvertedConfig.of(
        source,
        [str(saved.id2label.get(i, i)) for i in range(saved.num_labels)],
        unused="N/A",  # The numbers that COCO leaves out.
        family="detr",
        **_sizes(source, processor, is_detr),
        **(DETR if is_detr else REAL_TIME),
    )
    return saved, processor, config


def convert(source: Path, folder: Path, license: str) -> None:
    saved, processor, config = settings(source)
    config = config.model_copy(update={"license": license})
    network = pretrained(transformers.AutoModelForObjectDetection, source, config=saved)
    width, height = config.shape or (96, 64)
    image = {"image": torch.zeros(1, height, width, 3, dtype=torch.uint8)}
    free = {} if config.shape else {"image": {1: "height", 2: "width"}}
    graph = Detr(network, processor, config.every_class)
    export_graph(graph, image, ["boxes", "scores"], free, folder / GRAPH, config)
    config.write(folder)


def _sizes(source: Path, processor: Any, any_shape: bool) -> dict[str, Any]:
    size, padded = processor.size, processor.do_pad and processor.pad_size
    if size.height and size.width and (not padded or padded == size):
        return {"shape": (size.width, size.height), "size": max(size.width, size.height)}
    if any_shape and not padded and size.shortest_edge and size.longest_edge:
        return {"size": size.longest_edge, "short_size": size.shortest_edge}
    if any_shape and not padded and size.max_height and size.max_height == size.max_width:
        return {"size": size.max_height}
    raise InputError(
        f'{source}: its preprocessing is not supported; give it a "size" with a "height" and a '
        '"width", and no other "pad_size"'
    )
