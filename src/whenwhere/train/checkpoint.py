"""All that a stage needs to go on exactly where it stopped, in one safetensors file."""

import copy
from collections import defaultdict
from pathlib import Path

import torch
from pydantic import BaseModel
from safetensors import SafetensorError, safe_open
from safetensors.torch import load_file, save
from torch import Tensor, nn

from whenwhere.errors import InputError
from whenwhere.files import atomic
from whenwhere.report.curves import Check


class Position(BaseModel):
    """How far a stage has come. Times are on the run's clock, summed over all its sittings."""

    began_seconds: float
    seconds: float = 0
    step: int = 0
    progress: float = 0
    losses: list[float] = []
    checks: list[Check] = []


class Checkpoint:
    """A network with its running average, the best average so far, and its optimizer."""

    def __init__(
        self, path: Path, network: nn.Module, optimizer: torch.optim.Optimizer, seconds: float
    ) -> None:
        self.path = path
        self.network = network
        self.optimizer = optimizer
        self.average = copy.deepcopy(network).eval()
        self.best = copy.deepcopy(network)
        self.position = Position(began_seconds=seconds)
        self._networks = nn.ModuleList([network, self.average, self.best])
        self._pairs = [list(each.state_dict().values()) for each in (self.average, network)]

    def update_average(self, weight: float) -> None:
        for average, current in zip(*self._pairs, strict=True):
            if average.is_floating_point():
                average.lerp_(current, weight)
            else:
                average.copy_(current)

    def save(self) -> None:
        tensors = dict(self._networks.state_dict())
        for index, state in self.optimizer.state_dict()["state"].items():
            tensors |= {f"optimizer.{index}.{k}": v for k, v in state.items() if v is not None}
        plain = {
            name: tensor.to("cpu", memory_format=torch.contiguous_format, copy=True)
            for name, tensor in tensors.items()
        }
        with atomic(self.path) as scratch:
            # `save_file` would report a full disk as no `OSError`.
            scratch.write_bytes(save(plain, {"position": self.position.model_dump_json()}))

    def load(self) -> None:
        try:
            tensors = load_file(self.path)
            with safe_open(self.path, "pt") as file:
                self.position = Position.model_validate_json(file.metadata()["position"])
        except SafetensorError:
            raise InputError(f"{self.path}: is damaged; delete it to redo this stage") from None
        parameters = [p for group in self.optimizer.param_groups for p in group["params"]]
        state: dict[int, dict[str, Tensor]] = defaultdict(dict)
        for name in [name for name in tensors if name.startswith("optimizer.")]:
            _, index, key = name.split(".")
            value, parameter = tensors.pop(name), parameters[int(index)]
            # Fused optimizers need the moments laid out in memory as their parameter is.
            same = value.shape == parameter.shape
            state[int(index)][key] = torch.empty_like(parameter).copy_(value) if same else value
        self._networks.load_state_dict(tensors)
        self.optimizer.load_state_dict({**self.optimizer.state_dict(), "state": state})
