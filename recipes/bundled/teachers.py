"""The detectors that label what a source does not. Both are under Apache-2.0."""

import torch
from consulting import Teacher
from opinions import Found, Opinion
from torch import Tensor
from torchvision.ops import box_convert, nms
from torchvision.transforms.functional import normalize

from whenwhere.records import Pixels

DETR = "facebook/detr-resnet-50"
OWL = "google/owlvit-base-patch32"
IMAGENET_COLOURS = [0.485, 0.456, 0.406], [0.229, 0.224, 0.225]
CLIP_COLOURS = [0.48145466, 0.4578275, 0.40821073], [0.26862954, 0.26130258, 0.27577711]
COCO_NAMES = {
    **{name: [name] for name in ("person", "bicycle", "car", "motorcycle", "bus", "truck")},
    "dog": ["dog"],
    "cat": ["cat"],
    "phone": ["cell phone"],
    "bag": ["backpack", "handbag", "suitcase"],
}
QUERIES = {
    "person": ["a person", "a man", "a woman"],
    "hand": ["a hand", "a human hand"],
    "handgun": ["a handgun", "a pistol", "a revolver"],
    "phone": ["a mobile phone", "a cell phone"],
    "motorcycle": ["a motorcycle", "a scooter"],
    "bag": ["a backpack", "a handbag", "a suitcase"],
    "rifle": ["a rifle", "a shotgun"],
    **{name: [f"a {name}"] for name in ("bicycle", "car", "bus", "truck", "dog", "cat", "knife")},
}
DETR_LOWEST_SCORE = 0.08
OWL_LOWEST_SCORE = 0.04
# Small things score low even when they are enlarged.
ENLARGED_LOWEST_SCORE = 0.02
NMS_OVERLAP = 0.6

DEVICE = torch.device("cuda" if torch.cuda.is_available() else "cpu")
BATCH = 48 if DEVICE.type == "cuda" else 2


def detr() -> Teacher:
    """DETR-R50, which knows COCO's classes."""
    from transformers import DetrForObjectDetection

    model = DetrForObjectDetection.from_pretrained(DETR).to(DEVICE).eval()
    numbers = {name: number for number, name in model.config.id2label.items()}
    columns = {label: [numbers[name] for name in names] for label, names in COCO_NAMES.items()}

    @torch.inference_mode()
    def teacher(pictures: Pixels) -> list[Opinion]:
        with _half_precision():
            output = model(pixel_values=_normalized(pictures, *IMAGENET_COLOURS))
        chances = output.logits.float().softmax(-1)
        scores = {label: chances[..., own].sum(-1) for label, own in columns.items()}
        return _opinions(output.pred_boxes, scores, DETR_LOWEST_SCORE)

    return teacher


def owl(lowest_score: float) -> Teacher:
    """OWL-ViT B/32, which is asked for `QUERIES`."""
    from transformers import AutoTokenizer, OwlViTForObjectDetection

    model = OwlViTForObjectDetection.from_pretrained(OWL).to(DEVICE).eval()
    texts = [text for own in QUERIES.values() for text in own]
    columns = {label: [texts.index(text) for text in own] for label, own in QUERIES.items()}
    tokens = AutoTokenizer.from_pretrained(OWL)(texts, padding=True, return_tensors="pt")
    # The model's own forward pass would embed every query again for every picture.
    with torch.inference_mode():
        text_model = model.owlvit.text_model(**tokens.to(DEVICE))
        queries = model.owlvit.text_projection(text_model.pooler_output)

    @torch.inference_mode()
    def teacher(pictures: Pixels) -> list[Opinion]:
        with _half_precision():
            grid, _ = model.image_embedder(_normalized(pictures, *CLIP_COLOURS))
        patches = grid.float().flatten(1, 2)
        logits, _ = model.class_predictor(patches, queries.expand(len(patches), -1, -1))
        scores = {label: logits[..., own].amax(-1).sigmoid() for label, own in columns.items()}
        return _opinions(model.box_predictor(patches, grid), scores, lowest_score)

    return teacher


def _half_precision() -> torch.autocast:
    return torch.autocast(DEVICE.type, torch.float16, enabled=DEVICE.type == "cuda")


def _normalized(pictures: Pixels, mean: list[float], deviation: list[float]) -> Tensor:
    images = torch.from_numpy(pictures).to(DEVICE).permute(0, 3, 1, 2)
    return normalize(images / 255, mean, deviation)


def _opinions(boxes: Tensor, scores: dict[str, Tensor], lowest: float) -> list[Opinion]:
    """`boxes` (B, N, 4) are centres and sides, and each class has `scores` (B, N)."""
    corners = box_convert(boxes.float().cpu(), "cxcywh", "xyxy").clamp(0, 1)
    opinions = [Opinion() for _ in corners]
    for label, table in scores.items():
        for opinion, own, row in zip(opinions, corners, table.cpu(), strict=True):
            rows = torch.column_stack([own, row])[row > lowest]
            if len(rows):
                opinion[label] = Found.of(rows[nms(rows[:, :4], rows[:, 4], NMS_OVERLAP)].numpy())
    return opinions
