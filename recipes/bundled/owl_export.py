"""OWL-ViT as an 8-bit graph with fixed queries. This alone needs `transformers`."""

from pathlib import Path

import nncf
import openvino
import torch
from torch import Tensor, nn
from transformers import AutoTokenizer, OwlViTForObjectDetection
from transformers.image_transforms import center_to_corners_format
from transformers.image_utils import OPENAI_CLIP_MEAN, OPENAI_CLIP_STD

from whenwhere.records import Floats


class FixedQueries(nn.Module):
    def __init__(self, name: str, texts: list[str]) -> None:
        super().__init__()
        self.model = OwlViTForObjectDetection.from_pretrained(name).eval()
        prompts = [f"a photo of {text}" for text in texts]
        tokens = AutoTokenizer.from_pretrained(name)(prompts, padding=True, return_tensors="pt")
        owl = self.model.owlvit
        self.queries = owl.text_projection(owl.text_model(**tokens).pooler_output)[None].detach()

    def forward(self, image: Tensor) -> tuple[Tensor, Tensor]:
        mean, std = torch.tensor([OPENAI_CLIP_MEAN, OPENAI_CLIP_STD])[..., None, None]
        grid = self.model.image_embedder((image - mean) / std, interpolate_pos_encoding=True)[0]
        cells = grid.flatten(1, 2)
        boxes = self.model.box_predictor(cells, grid, interpolate_pos_encoding=True)
        logits = self.model.class_predictor(cells, self.queries)[0]
        return center_to_corners_format(boxes), logits.sigmoid()


def export(name: str, texts: list[str], examples: list[Floats], path: Path) -> None:
    """`examples` are inputs, which fix the graph's shape and the ranges of its numbers."""
    shape = list(examples[0].shape)
    with torch.no_grad():
        traced = torch.jit.trace(FixedQueries(name, texts), torch.zeros(shape), check_trace=False)
    model = openvino.convert_model(traced, input=shape)
    ports = (*model.inputs, *model.outputs)
    for port, label in zip(ports, ("image", "boxes", "scores"), strict=True):
        port.get_tensor().set_names({label})
    quantised = nncf.quantize(
        model,
        nncf.Dataset(examples),
        subset_size=len(examples),
        model_type=nncf.ModelType.TRANSFORMER,
        ignored_scope=nncf.IgnoredScope(patterns=[".*_head.*"], types=["Convolution"]),
        advanced_parameters=nncf.AdvancedQuantizationParameters(
            disable_bias_correction=True,
            overflow_fix=nncf.OverflowFix.DISABLE,
            smooth_quant_alphas=nncf.AdvancedSmoothQuantParameters(matmul=0.6),
        ),
    )
    openvino.save_model(quantised, path)
