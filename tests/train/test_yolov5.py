"""The checkpoints here are trees of bare modules, named and wired as YOLOv5's are.

`run` interprets such a tree, which makes a reference that shares no code with our network.
"""

import os
import sys
import types
from pathlib import Path

import numpy as np
import pytest
import torch
from torch import nn
from torch.nn import functional as F

from whenwhere.errors import InputError
from whenwhere.train.detector_folder import load_detector
from whenwhere.train.yolov5 import import_yolov5

CLASSES = types.ModuleType("their_models")
ANCHORS = torch.arange(1.0, 19).view(3, 3, 2)


def node(kind, **fields):
    if not hasattr(CLASSES, kind):
        setattr(CLASSES, kind, type(kind, (nn.Module,), {"__module__": CLASSES.__name__}))
    module = getattr(CLASSES, kind)()
    for name, value in fields.items():
        setattr(module, name, value)
    return module


def yolov5(release, c=16):
    torch.manual_seed(release)

    def norm(channels):
        layer = nn.BatchNorm2d(channels, eps=1e-3, momentum=1)
        nn.init.uniform_(layer.weight, 0.2, 0.6)
        nn.init.normal_(layer.bias, 0.2, 0.2)
        return layer

    def conv(a, b, k=1, s=1):
        layer = nn.Conv2d(a, b, k, s, 2 if k == 6 else k // 2, bias=False)
        return node(
            "Conv", conv=layer, bn=norm(b), act=nn.SiLU() if release > 3 else nn.Hardswish()
        )

    def csp(a, b, n=1, add=False):
        h = b // 2
        m = nn.Sequential(
            *(node("Bottleneck", cv1=conv(h, h), cv2=conv(h, h, 3), add=add) for _ in range(n))
        )
        if release > 3:
            return node("C3", cv1=conv(a, h), cv2=conv(a, h), cv3=conv(b, b), m=m)
        plain = {"cv2": nn.Conv2d(a, h, 1, bias=False), "cv3": nn.Conv2d(h, h, 1, bias=False)}
        return node("BottleneckCSP", cv1=conv(a, h), cv4=conv(b, b), bn=norm(b), m=m, **plain)

    old = release < 6
    ends = {"cv1": conv(16 * c, 8 * c), "cv2": conv(32 * c, 16 * c)}
    pools = nn.ModuleList(nn.MaxPool2d(k, 1, k // 2) for k in (5, 9, 13))
    layers = [node("Focus", conv=conv(12, c, 3)) if old else conv(3, c, 6, 2)]
    for width, n in [(c, 1), (2 * c, 3 if old else 2), (4 * c, 3)]:
        layers += [conv(width, 2 * width, 3, 2), csp(2 * width, 2 * width, n, add=True)]
    layers.append(conv(8 * c, 16 * c, 3, 2))
    if old:
        layers += [node("SPP", m=pools, **ends), csp(16 * c, 16 * c)]
    else:
        layers += [csp(16 * c, 16 * c, add=True), node("SPPF", m=pools[0], **ends)]
    for width, skip in [(8 * c, 6), (4 * c, 4)]:
        layers += [conv(2 * width, width), nn.Upsample(scale_factor=2)]
        layers += [node("Concat", f=[-1, skip]), csp(2 * width, width)]
    for width, skip in [(4 * c, 14), (8 * c, 10)]:
        layers += [conv(width, width, 3, 2), node("Concat", f=[-1, skip])]
        layers.append(csp(2 * width, 2 * width))
    heads = nn.ModuleList(nn.Conv2d(width * c, 21, 1) for width in (4, 8, 16))
    layers.append(node("Detect", m=heads, f=[17, 20, 23]))
    layers[-1].register_buffer("anchors", ANCHORS)
    for layer in layers:
        layer.f = getattr(layer, "f", -1)
    names = ["hand", "gun"] if release < 7 else {1: "gun", 0: "hand"}
    return node("Model", model=nn.Sequential(*layers), names=names).requires_grad_(False)


def run(m, x):
    match type(m).__name__:
        case "Model":
            y = [x]
            for layer in m.model:
                inputs = y[-1] if layer.f == -1 else [y[1:][i] for i in layer.f]
                y.append(run(layer, inputs))
            return y[-1]
        case "Sequential":
            for layer in m:
                x = run(layer, x)
            return x
        case "Conv":
            return m.act(m.bn(m.conv(x)))
        case "Focus":
            offsets = [(0, 0), (1, 0), (0, 1), (1, 1)]
            return run(m.conv, torch.cat([x[:, :, r::2, c::2] for r, c in offsets], 1))
        case "Bottleneck":
            return m.add * x + run(m.cv2, run(m.cv1, x))
        case "C3":
            return run(m.cv3, torch.cat([run(m.m, run(m.cv1, x)), run(m.cv2, x)], 1))
        case "BottleneckCSP":
            both = torch.cat([m.cv3(run(m.m, run(m.cv1, x))), m.cv2(x)], 1)
            return run(m.cv4, F.leaky_relu(m.bn(both), 0.1))
        case "SPP" | "SPPF":
            x = run(m.cv1, x)
            return run(m.cv2, torch.cat([F.max_pool2d(x, k, 1, k // 2) for k in (1, 5, 9, 13)], 1))
        case "Concat":
            return torch.cat(x, 1)
        case "Detect":
            return [head(level) for head, level in zip(m.m, x, strict=True)]
    return m(x)


def save(content, path):
    with pytest.MonkeyPatch.context() as patch:
        patch.setitem(sys.modules, CLASSES.__name__, CLASSES)
        torch.save(content, path)
    return path


@pytest.mark.parametrize("release", [3, 5, 6, 7])
@pytest.mark.slow
def test_raw_outputs_equal_the_originals(release, tmp_path):
    model, images = yolov5(release), torch.rand(2, 3, 64, 480)
    run(model, images)  # Sets the batch statistics.
    extras = {"best_fitness": np.array([0.3]), "opt": {"data": Path("coco.yaml")}}
    save({"model": yolov5(4), "ema": model.half().eval(), **extras}, tmp_path / "best.pt")
    import_yolov5(tmp_path / "best.pt", tmp_path / "m")

    network, config = load_detector(tmp_path / "m")
    maps, _ = network.requires_grad_(False)(images[None])
    for ours, theirs in zip(maps, run(model.float(), images), strict=True):
        assert theirs.std((2, 3)).mean() > 0.02
        torch.testing.assert_close(ours[0], theirs.permute(0, 2, 3, 1), atol=1e-3, rtol=0)
    assert config.labels == ("hand", "gun")
    assert config.levels[1].anchors == ((112, 128), (144, 160), (176, 192))
    assert config.architecture.temporal == "none"
    assert config.license == "AGPL-3.0"
    assert "AGPL" in (tmp_path / "m/README.md").read_text()


class Call:
    def __init__(self, function, *arguments):
        self.call = function, arguments

    def __reduce__(self):
        return self.call


def test_code_in_the_pickle_is_never_run(tmp_path):
    marker = tmp_path / "ran"
    for call in [Call(os.mkdir, str(marker)), Call(exec, f"open({str(marker)!r}, 'w').close()")]:
        path = save({"model": call}, tmp_path / "trap.pt")
        with pytest.raises(InputError, match=r"trap\.pt"):
            import_yolov5(path, tmp_path / "m")
        assert not marker.exists()
        torch.load(path, weights_only=False)  # The trap is real.
        (marker.rmdir if marker.is_dir() else marker.unlink)()


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda m: setattr(m[24], "anchors", torch.ones(4, 3, 2)), "4 output levels"),
        (lambda m: m.__setitem__(24, node("Segment")), "head, Segment"),
        (lambda m: m.__setitem__(2, node("C2f")), "other kinds"),
        (lambda m: setattr(m[12], "f", [-1, 5]), "joined in another way"),
        (lambda m: setattr(m[3], "act", nn.LeakyReLU()), "activation LeakyReLU"),
        (lambda m: setattr(m[3].conv, "stride", (1, 1)), "stride"),
        (lambda m: setattr(m[2].m[0], "add", False), "shortcut"),
        (lambda m: m[4].m.pop(0), "depth 1 instead of 2"),
        (lambda m: setattr(m[0].conv, "weight", nn.Parameter(torch.ones(16, 1, 6, 6))), "tensors"),
        (lambda m: delattr(m[0], "bn"), "fused"),
    ],
)
@pytest.mark.slow
def test_other_architectures_are_refused_by_name(change, message, tmp_path):
    model = yolov5(6)
    change(model.model)
    with pytest.raises(InputError, match=message):
        import_yolov5(save({"model": model}, tmp_path / "other.pt"), tmp_path / "m")
    assert not (tmp_path / "m").exists()


def test_files_that_are_no_checkpoint_are_refused(tmp_path):
    (tmp_path / "empty.pt").touch()
    (tmp_path / "page.pt").write_text("<html>Not found</html>")
    whole = save({"model": nn.Linear(2, 2)}, tmp_path / "linear.pt").read_bytes()
    (tmp_path / "cut.pt").write_bytes(whole[: len(whole) // 2])
    save(nn.Linear(2, 2).state_dict(), tmp_path / "weights.pt")
    for name in ["empty", "page", "linear", "cut", "weights", "missing"]:
        with pytest.raises(InputError, match=rf"{name}\.pt: "):
            import_yolov5(tmp_path / f"{name}.pt", tmp_path / "m")


def test_a_folder_that_holds_files_is_left_alone(tmp_path):
    path = save({"model": yolov5(6)}, tmp_path / "best.pt")
    with pytest.raises(InputError, match="new or empty folder"):
        import_yolov5(path, tmp_path)
    assert list(tmp_path.iterdir()) == [path]
