"""A two-stage regression for the loop's tests. As a script, it trains into the folder given."""

import sys
from pathlib import Path

import numpy as np
import torch
from safetensors.torch import save_file
from torch import nn

from whenwhere.models.folder import WEIGHTS, Config
from whenwhere.train.loop import Run
from whenwhere.train.options import Training
from whenwhere.train.stage import Stage

X = torch.from_numpy(np.random.default_rng(0).normal(size=(64, 4)).astype("f4"))
Y = X @ torch.tensor([[1.0], [-2.0], [0.5], [0.0]])


def train(out, training, data="a", on_batch=lambda indices: None, extra=None, **changes):
    def load(indices, rng):
        on_batch(indices)
        return X[indices] + float(rng.normal(0, 0.01)), Y[indices]

    settings = {
        "samples": len(X),
        "batch_size": 8,
        "load": load,
        "loss": lambda forward, batch: (forward(batch[0]) - batch[1]).square().mean(),
        "optimizer": lambda network: torch.optim.AdamW(network.parameters(), 0.05),
        "validate": lambda network: -float((network(X) - Y).square().mean()),
        "epochs": 4,
        "checks": 4,
    } | changes
    with Run(out, training, {"data": data}) as run:
        trunk = nn.Sequential(nn.Linear(4, 8), nn.BatchNorm1d(8))
        first = nn.Sequential(trunk, nn.Dropout(0.1), nn.Linear(8, 1))
        run.fit(Stage(name="first", network=first, until=0.5, **settings))
        frozen = {name: value.clone() for name, value in trunk.state_dict().items()}
        second = nn.Sequential(trunk.requires_grad_(False), nn.Linear(8, 1))
        run.fit(Stage(name="second", network=second, **settings))
        if run.main:
            with run.publish() as folder:
                save_file(second.state_dict(), folder / WEIGHTS)
                Config(task="activities", labels=(data,)).write(folder)
                if extra:
                    (folder / extra).touch()
    return second, frozen


if __name__ == "__main__":
    seen = []
    network, _ = train(Path(sys.argv[1]), Training(epochs=8), on_batch=seen.append)
    weights = nn.utils.parameters_to_vector(network.parameters()).detach()
    np.savez(f"{sys.argv[1]}-{torch.distributed.get_rank()}", seen=seen, weights=weights)
