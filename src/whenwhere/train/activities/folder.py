"""Activity networks to and from their model folder."""

from collections.abc import Mapping
from pathlib import Path

import torch
from safetensors import SafetensorError
from safetensors.torch import load_file, save
from torch import nn

from whenwhere.errors import InputError
from whenwhere.files import atomic
from whenwhere.models.activities import CAUSAL_GRAPH, ActivityConfig
from whenwhere.models.folder import CONFIG, GRAPH, WEIGHTS
from whenwhere.train.activities.network import ActivityNetwork
from whenwhere.train.onnx_export import export_graph

Networks = Mapping[str, ActivityNetwork]


def save_networks(networks: Networks, config: ActivityConfig, folder: Path) -> None:
    with atomic(folder / WEIGHTS) as scratch:
        scratch.write_bytes(save(nn.ModuleDict(networks).state_dict()))
    write_graphs(networks, config, folder)
    config.write(folder)


def load_networks(folder: Path) -> tuple[Networks, ActivityConfig]:
    """The networks by name: "offline" and, if there is one, "causal"."""
    config = ActivityConfig.read(folder)
    shape = config.design, config.streams, len(config.labels), config.exclusive
    networks = {name: ActivityNetwork(*shape, name == "causal").eval() for name in config.variants}
    try:
        nn.ModuleDict(networks).load_state_dict(load_file(folder / WEIGHTS))
    except (RuntimeError, SafetensorError) as error:
        raise InputError(f"{folder / WEIGHTS}: damaged, or not what {CONFIG} describes") from error
    return networks, config


def write_graphs(networks: Networks, config: ActivityConfig, folder: Path) -> None:
    inputs = {"features": torch.zeros(1, 7, sum(config.streams))}
    axes = {"features": {1: "steps"}, "scores": {1: "steps"}}
    for name, network in networks.items():
        path = folder / (CAUSAL_GRAPH if name == "causal" else GRAPH)
        export_graph(network, inputs, ["scores"], axes, path, config)
