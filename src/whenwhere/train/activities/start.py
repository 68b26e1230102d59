"""Going on from the weights of an earlier model."""

from collections.abc import Sequence

import torch

from whenwhere.train.activities.network import ActivityNetwork


def take_over(
    network: ActivityNetwork, labels: Sequence[str], earlier: ActivityNetwork, known: Sequence[str]
) -> None:
    """Both have one design. Classes are matched by name, and a new one starts afresh.

    Any features that `earlier` lacks come last, and start with no say.
    """
    ours = [k for k, label in enumerate(labels) if label in known]
    theirs = [known.index(labels[k]) for k in ours]
    weights = network.state_dict()
    with torch.no_grad():
        for name, values in earlier.state_dict().items():
            if name == "prior" or ".classify." in name:
                weights[name][ours] = values[theirs]
            elif name.endswith("embed.weight") and ".stages.0." not in name:
                weights[name][:, ours] = values[:, theirs]  # It reads the scores before it.
            elif name.endswith("embed.weight"):
                weights[name].zero_()[:, : values.shape[1]] = values
            elif name in ("mean", "deviation"):
                weights[name][: len(values)] = values
            elif weights[name].shape == values.shape:
                weights[name].copy_(values)
