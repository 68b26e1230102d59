"""Converted models against transformers' own preprocessing, network and post-processing."""

import json
from itertools import islice

import cv2
import huggingface_hub.constants
import numpy as np
import pytest
import torch
import transformers
from huggingface_hub import hf_hub_download

import whenwhere
from rigs.live import write_site
from rigs.squares import backdrop, encode
from whenwhere.errors import InputError
from whenwhere.geometry import box_iou
from whenwhere.report.demo import sample_video
from whenwhere.video.reader import read_frames

pytestmark = pytest.mark.slow

DETR, OWL = "facebook/detr-resnet-50", "google/owlvit-base-patch32"
PROMPTS = ["a bollard", "a bicycle", "a forklift"]
NAMES = {"id2label": {0: "cat", 1: "dog", 2: "fox"}}
LAYERS = {"d_model": 32, "encoder_layers": 1, "decoder_layers": 2, "num_queries": 12}
LAYERS |= {"encoder_ffn_dim": 32, "decoder_ffn_dim": 32}
LAYERS |= {"encoder_attention_heads": 2, "decoder_attention_heads": 2}
STAGES = {"hidden_sizes": [8, 16, 24, 32], "depths": [1] * 4, "embedding_size": 8}
NECK = {"encoder_in_channels": [16, 24, 32], "encoder_hidden_dim": 32}
NECK |= {"decoder_in_channels": [32] * 3}
HGNET = {"stem_channels": [3, 8, 8], "stage_in_channels": [8, 8, 16, 24]}
HGNET |= {"stage_mid_channels": [8] * 4, "stage_out_channels": STAGES["hidden_sizes"]}
HGNET |= {"stage_num_blocks": [1] * 4, "stage_numb_of_layers": [1] * 4}
PICTURE = np.dstack([backdrop(seed, (200, 120))[..., 0] for seed in range(3)])


@pytest.fixture(scope="module", autouse=True)
def conversions(tmp_path_factory):
    """A cache of converted models that starts empty, for this process and its children."""
    folder = tmp_path_factory.mktemp("conversions")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(huggingface_hub.constants, "HF_ASSETS_CACHE", folder)
        patch.setenv("HF_ASSETS_CACHE", str(folder))
        yield folder


def from_hub(name):
    try:
        hf_hub_download(name, "model.safetensors")
    except OSError:
        pytest.skip(f"{name} cannot be downloaded")
    return f"hf://{name}"


def save_tiny(folder, kind, **preprocessing):
    """A random network, made to depend on its picture, with its processor."""
    torch.manual_seed(0)
    if kind == "Detr":
        backbone = transformers.ResNetConfig(**STAGES, out_indices=[4])
        options = {}
        processor = transformers.DetrImageProcessor(**preprocessing)
    else:
        backbone = transformers.RTDetrResNetConfig(**STAGES, out_indices=[2, 3, 4])
        if kind == "DFine":
            backbone = transformers.HGNetV2Config(**STAGES, **HGNET, out_indices=[2, 3, 4])
        options = NECK
        processor = transformers.RTDetrImageProcessor(**preprocessing)
    config = getattr(transformers, f"{kind}Config")(
        backbone_config=backbone, **NAMES, **LAYERS, **options
    )
    network = getattr(transformers, f"{kind}ForObjectDetection")(config).eval()
    for layer in network.modules():
        if isinstance(layer, torch.nn.Conv2d | torch.nn.Linear):
            torch.nn.init.kaiming_normal_(layer.weight)
        elif isinstance(layer, torch.nn.BatchNorm2d):
            torch.nn.init.ones_(layer.weight)
        elif isinstance(layer, torch.nn.Embedding):
            torch.nn.init.normal_(layer.weight)
    network.save_pretrained(folder)
    processor.save_pretrained(folder)
    return network, processor


@torch.no_grad()
def theirs(network, processor, rgb, threshold):
    outputs = network(**processor(images=rgb, return_tensors="pt"))
    [found] = processor.post_process_object_detection(outputs, threshold, [rgb.shape[:2]])
    return reference(found, network.config.id2label, rgb)


def reference(found, names, rgb):
    boxes = found["boxes"].numpy().clip(0, rgb.shape[1::-1] * 2)
    labels = np.array([names[i] for i in found["labels"].tolist()])
    return whenwhere.Detections(boxes, found["scores"].numpy(), labels, np.zeros(len(boxes)))


def assert_among(some, others, pixels, score):
    fit = box_iou(some.boxes, others.boxes) - abs(some.scores[:, None] - others.scores)
    nearest = others[(fit + (some.labels[:, None] == others.labels)).argmax(axis=1)]
    assert some.labels.tolist() == nearest.labels.tolist()
    assert some.boxes == pytest.approx(nearest.boxes, abs=pixels)
    assert some.scores == pytest.approx(nearest.scores, abs=score)


def photo(folder, rgb):
    cv2.imwrite(str(folder / "photo.png"), rgb[..., ::-1])
    return folder / "photo.png"


@pytest.mark.parametrize(
    ("kind", "preprocessing"),
    [
        ("Detr", {"size": {"shortest_edge": 120, "longest_edge": 300}}),
        ("RTDetr", {"size": {"height": 96, "width": 160}}),
        ("RTDetrV2", {"size": {"height": 128, "width": 128}, "do_normalize": True}),
        ("DFine", {"size": {"height": 128, "width": 128}}),
    ],
)
def test_a_tiny_model_gives_the_boxes_of_transformers(tmp_path, kind, preprocessing):
    network, processor = save_tiny(tmp_path / "model", kind, **preprocessing)
    model = whenwhere.load(tmp_path / "model")
    assert model.labels == ("cat", "dog", "fox")
    shapes = [(200, 120), (120, 180)] if kind == "Detr" else [model.objects.config.shape]
    for shape in shapes:  # These need no scaling, to which a random network is too sensitive.
        rgb = cv2.resize(PICTURE, shape)
        expected = theirs(network, processor, rgb, 0.001)
        found = next(model.detect(photo(tmp_path, rgb), min_score=0.001)).objects
        assert len(found) == len(expected) == 12
        assert np.ptp(expected.scores) > 0.01
        assert_among(expected, found, pixels=0.02, score=0.0005)


def test_what_a_converted_model_cannot_do_is_named(tmp_path):
    square = {"height": 64, "width": 64}
    fitted = {"size": {"max_height": 64, "max_width": 64}, "pad_size": square}
    save_tiny(tmp_path / "padded", "Detr", **fitted)
    with pytest.raises(InputError, match="padded: its preprocessing is not supported"):
        whenwhere.load(tmp_path / "padded")

    path = tmp_path / "padded" / "config.json"
    backbone = {"model_type": "timm_backbone", "backbone": f"local-dir:{tmp_path}"}
    path.write_text(json.dumps(json.loads(path.read_text()) | {"backbone_config": backbone}))
    with pytest.raises(InputError, match=r"its backbone .* is not a plain name"):
        whenwhere.load(tmp_path / "padded")

    save_tiny(tmp_path / "model", "Detr", size=square)
    with pytest.raises(InputError, match="takes no `prompt`"):
        whenwhere.load(tmp_path / "model", "a cat")
    with pytest.raises(InputError, match="takes only 64x64 pixels"):
        whenwhere.detect(PICTURE, tmp_path / "model", size=128)
    with pytest.raises(InputError, match="needs a detector of whenwhere's own"):
        whenwhere.export(tmp_path / "model", tmp_path / "copy")


@pytest.fixture(scope="module")
def street():
    """A frame of the demo's clip."""
    return next(islice(read_frames(sample_video()), 220, None)).rgb().copy()


def test_the_real_detr_gives_the_boxes_of_transformers(tmp_path, street):
    model = whenwhere.load(from_hub(DETR))
    assert model.labels[:2] == ("person", "bicycle")
    network = transformers.DetrForObjectDetection.from_pretrained(DETR).eval()
    expected = theirs(network, transformers.DetrImageProcessor.from_pretrained(DETR), street, 0.7)
    found = next(model.detect(photo(tmp_path, street))).objects
    assert len(found) >= np.sum(expected.scores > 0.92) > 0
    assert_among(found, expected, pixels=1, score=0.02)

    # Video runs in bfloat16 on a CPU that has it, and with the model's own gaps.
    frames = list(model.detect([street] * 4, rate=2))
    assert [frame.inferred for frame in frames] == [True, True, False, False]
    assert_among(found[found.scores > 0.98], frames[0].objects, pixels=6, score=0.05)


def test_the_real_owl_finds_its_prompts_where_transformers_does(tmp_path, street):
    from_hub(OWL)
    found = next(whenwhere.detect(photo(tmp_path, street), prompt=PROMPTS)).objects
    network = transformers.OwlViTForObjectDetection.from_pretrained(OWL).eval()
    processor = transformers.OwlViTProcessor.from_pretrained(OWL)
    with torch.no_grad():
        outputs = network(**processor(text=[PROMPTS], images=street, return_tensors="pt"))
    [every] = processor.post_process_grounded_object_detection(outputs, 0.05, [street.shape[:2]])
    expected = reference(every, PROMPTS, street)
    assert set(found.labels) == set(PROMPTS[:2])
    assert_among(found, expected, pixels=1, score=0.01)
    assert_among(expected[expected.scores.argmax(keepdims=True)], found, pixels=1, score=0.01)


def test_prompts_are_checked_before_any_work():
    owl = from_hub(OWL)
    assert whenwhere.load(prompts=["A  Van", "a van ", "a bus"]).labels == ("A Van", "a bus")
    for prompts, message in [
        ((), "give it a `prompt`"),
        (" ", "is empty"),
        ("a very " * 9 + "long van", "the model reads 16"),
    ]:
        with pytest.raises(InputError, match=message):
            whenwhere.load(owl, prompts)


def test_other_prompts_are_other_work_and_need_no_pytorch_or_network(
    tmp_path, street, monkeypatch, command
):
    whenwhere.load(from_hub(OWL), "a bicycle")
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    image, out = photo(tmp_path, street), tmp_path / "out"
    for module in ("torch", "transformers"):
        (tmp_path / f"{module}.py").write_text("raise ImportError")
    for prompt in PROMPTS[:2]:
        command("detect", image, "--out", out, "--prompt", prompt, cwd=tmp_path)
        boxes = json.loads((out / "photo.jsonl").read_text())["objects"]
        assert {box["label"] for box in boxes} == {prompt}


def test_a_sites_rules_are_its_prompts(tmp_path, street):
    rules = [{"name": "bike", "object": "a bicycle"}, {"name": "lift", "object": "a forklift"}]
    site = write_site(tmp_path, models={"objects": from_hub(OWL)}, rules=rules)
    events = whenwhere.replay(site, encode(tmp_path / "a.mp4", [street] * 3, rate=5))
    assert [(event.rule, event.label) for event in events] == [("bike", "a bicycle")]
