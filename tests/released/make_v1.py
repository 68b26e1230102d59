"""How `v1/` was made. It runs only with the release, in an empty folder: see README.md."""

import re
import shutil
import subprocess
import sys
import time
from pathlib import Path

import httpx
import numpy as np
import squares
import timm
import torch
from activities.made_up import write_labels, write_set
from activities.moves import frames, spans
from torch import nn

from whenwhere.cli.app import main
from whenwhere.train.activities import recipes

SCRIPTS = {"a": ".bs.", "b": "s.b.", "c": "bs.b"}
SMALL = "--set channels=6 --set layers=1 --set stages=1 --set learning_rate=0.02 --epochs 60"
SITE = """\
cameras: {door: videos/a.mp4}
models: {objects: detector}
rules:
  - {name: seen, object: square}
storage: {folder: events, keep_days: 1000000}
web: {port: 0}
"""


class SmallFinder(squares.Finder):
    """The same graph on pooled redness, in a fiftieth of the weights."""

    def __init__(self):
        super().__init__()
        whole, red, conv = self.conv, nn.Conv2d(3, 1, 1, bias=False), nn.Conv2d(1, 6, 10, 2, 4)
        red.weight.data = torch.tensor([1.0, -1.0, 0.0]).view(1, 3, 1, 1)
        conv.weight.data, conv.bias = 16 * nn.AvgPool2d(4)(whole.weight[:, :1]), whole.bias
        self.conv = nn.Sequential(red, nn.AvgPool2d(4), conv)


@timm.models.register_model
def test_tiny(**_):
    torch.manual_seed(0)
    network = nn.Sequential(nn.Conv2d(3, 4, 4, 4), nn.ReLU(), nn.AdaptiveAvgPool2d(1), nn.Flatten())
    network.pretrained_cfg = {"input_size": (3, 128, 128), "mean": (0.5,) * 3, "std": (0.5,) * 3}
    return network


def run(line):
    sys.argv = ["whenwhere", *line.split()]
    try:
        main()
    except SystemExit as stop:
        if stop.code:
            raise


def watch():
    Path("site.yaml").write_text(SITE)
    call = [sys.executable, "-m", "whenwhere", "watch", "site.yaml"]
    with subprocess.Popen(call, stderr=subprocess.PIPE, text=True) as process:
        try:
            url = next(m[0] for line in process.stderr if (m := re.search(r"http://\S+", line)))
            with httpx.Client(base_url=url, trust_env=False) as web:
                while not (events := web.get("/api/events").json()):
                    time.sleep(0.1)
                marks = {"keep": True, "false_alert": True}
                web.patch(f"/api/events/{events[0]['id']}", json=marks).raise_for_status()
                time.sleep(1)
        finally:
            process.terminate()


if __name__ == "__main__":
    recipes.DEFAULT_BACKBONE, squares.Finder = "test_tiny", SmallFinder
    for seed, (name, script) in enumerate(SCRIPTS.items()):
        images = frames(script, np.arange(10 * len(script)) / 10, seed)
        squares.encode(Path(f"videos/{name}.mp4"), images, rate=10, crf="30")
    write_labels(Path(), [(name, *span) for name, s in SCRIPTS.items() for span in spans(s)])
    Path("detector").mkdir()
    squares.save_finder(Path("detector"), memory=True)

    write_set(Path("set"), steps=60)
    data = "--features set/features --labels set/labels.csv --rate 4"
    run(f"train activities {data} --out feature-model {SMALL}")
    shutil.copyfile("set/features/v0.npy", "steps.npy")
    shutil.rmtree("set")
    data = "--videos videos --labels labels.csv --detector detector"
    run(f"train activities {data} --out video-model {SMALL}")

    run("features videos --out features --detector detector")
    run("detect videos --model detector --out results --no-annotate")
    run("detect videos --model detector --out boxes.csv --min-score 0.5")
    run("activities videos --model video-model --out segments --scores scores --boxes boxes")
    for name, source in {"feature": "steps.npy", "video": "videos/a.mp4"}.items():
        for mode, flag in {"offline": "", "causal": "--causal"}.items():
            out = f"--out expected/{name}-{mode}.csv --scores expected/{name}-{mode}.npz"
            run(f"activities {source} --model {name}-model {out} {flag}")
    watch()
    for plot in Path().glob("*-model/*.png"):
        plot.unlink()
