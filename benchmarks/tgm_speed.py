"""The paper's three TGM layers against a loop over output channels, and the default's scoring.

    python benchmarks/tgm_speed.py layers
    python benchmarks/tgm_speed.py scoring MODEL

Each measurement has a process of its own. Memory is the peak, less what was in use beforehand for
`layers`, and whole for `scoring`.
"""

import argparse
import multiprocessing
import re
import tempfile
import time
from pathlib import Path

import numpy as np

FEATURES, CLASSES, STEPS = 1024, 65, 100


def megabytes(field: str) -> float:
    return int(re.search(rf"{field}:\s*(\d+)", Path("/proc/self/status").read_text())[1]) / 1024


def layers(looped: bool, training: bool) -> tuple[float, float]:
    import torch
    from torch.nn import functional as F

    from whenwhere.nn import TGM, TGMNetwork

    def loop(x: torch.Tensor) -> torch.Tensor:
        s = x.transpose(1, 2)[:, None].contiguous()
        for layer in network.layers:
            outputs = []
            for kernels, w in zip(layer.kernels(), layer.combination, strict=True):
                g = F.conv2d(s, kernels[:, None, None], padding=(0, 2), groups=s.shape[1])
                outputs.append(F.conv2d(g, w[None, :, None, None]).relu())
            s = torch.cat(outputs, 1)
        return torch.einsum("bkdt,kd->btk", s, network.classify.weight) + network.classify.bias

    def step(x: torch.Tensor) -> None:
        with torch.set_grad_enabled(training):
            logits = loop(x) if looped else network(x)
        if training:
            optimizer.zero_grad()
            F.binary_cross_entropy_with_logits(logits, torch.zeros_like(logits)).backward()
            optimizer.step()

    network = TGMNetwork(FEATURES, CLASSES, [TGM(1, 80, 5), TGM(80, 80, 5), TGM(80, CLASSES, 5)])
    torch.nn.init.normal_(network.classify.weight, std=0.01)
    optimizer, x = torch.optim.Adam(network.parameters()), torch.randn(1, STEPS, FEATURES)
    with torch.no_grad():
        torch.testing.assert_close(loop(x[:, :2]), network(x[:, :2]), atol=1e-4, rtol=0)
    before, seconds = megabytes("VmRSS"), []
    for _ in range(2):
        began = time.perf_counter()
        step(x)
        seconds.append(time.perf_counter() - began)
    return min(seconds), megabytes("VmHWM") - before


def scoring(model: Path, file: Path) -> tuple[float, float, float]:
    import whenwhere

    seconds, loaded = [], whenwhere.load(model)
    for _ in range(2):
        began = time.perf_counter()
        loaded.activities(file)
        seconds.append(time.perf_counter() - began)
    return *seconds, megabytes("VmHWM")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=["layers", "scoring"])
    parser.add_argument("model", type=Path, nargs="?")
    options = parser.parse_args()
    pool = multiprocessing.get_context("spawn").Pool(1, maxtasksperchild=1)
    with pool, tempfile.TemporaryDirectory() as scratch:
        if options.what == "layers":
            for name, training in {"Training step": True, "Inference": False}.items():
                loop, ours = (pool.apply(layers, (looped, training)) for looped in (True, False))
                print(
                    f"{name}: {ours[0]:.3f} s against {loop[0]:.3f} ({loop[0] / ours[0]:.1f}x), "
                    f"{ours[1]:.0f} MB against {loop[1]:.0f} ({ours[1] / loop[1]:.0%})"
                )
            return
        from whenwhere.models.activities import ActivityConfig

        file, width = Path(scratch, "long.npy"), sum(ActivityConfig.read(options.model).streams)
        hour = np.random.default_rng(0).normal(size=(3 * 3600, width)).astype("f2")
        for hours in (1, 10):
            np.save(file, np.tile(hour, (hours, 1)))
            first, again, peak = pool.apply(scoring, (options.model, file))
            print(f"{hours} h: {first:.2f} s with loading, {again:.2f} s again, {peak:.0f} MB")


if __name__ == "__main__":
    main()
