"""Muon (Jordan et al. 2024) for the convolutions, and AdamW for the rest."""

from collections.abc import Iterable
from typing import Any

import torch
from torch import Tensor, nn

MOMENTUM = 0.9
WEIGHT_DECAY = 0.05
# On a CPU, a matrix waits one step for each so many rows, but no longer than its momentum lasts.
ROWS_PER_WAIT, LONGEST_WAIT = 64, 8


class Muon(torch.optim.AdamW):
    """Steps each full convolution along its momentum made orthogonal, at AdamW's step size.

    PyTorch's own Muon takes only two-dimensional weights, and leaves the rest to a second
    optimizer. timm's always works in bfloat16, which is twenty times slower on a CPU without it.
    `parts` pairs modules with their learning rates.

    Making the large matrices orthogonal would take two fifths of a CPU's time. So there they take
    several steps at once, along a momentum that every gradient has joined.
    """

    def __init__(self, parts: Iterable[tuple[nn.Module, float]], precision: torch.dtype) -> None:
        groups: list[dict[str, Any]] = []
        for module, rate in parts:
            trained = [p for p in module.parameters() if p.requires_grad]
            full = [p for p in trained if p.ndim == 4 and p.shape[1] > 1]
            rest = [p for p in trained if p.ndim != 4 or p.shape[1] == 1]
            groups += [
                {"params": full, "lr": rate, "orthogonal": True},
                {"params": rest, "lr": rate, "orthogonal": False, "weight_decay": 0},
            ]
        super().__init__([g for g in groups if g["params"]], weight_decay=WEIGHT_DECAY, fused=True)
        self.precision = precision

    @torch.no_grad()
    def step(self, closure: Any = None) -> Any:
        for group in self.param_groups:
            for weight in group["params"] if group["orthogonal"] else ():
                self._step_orthogonally(weight, group["lr"])
                weight.grad = None  # AdamW passes over a weight that has no gradient.
        return super().step(closure)

    def _step_orthogonally(self, weight: Tensor, rate: float) -> None:
        assert weight.grad is not None
        state = self.state[weight]
        if not state:
            # AdamW looks for a `step` in every state that it loads.
            state.update(momentum=torch.zeros_like(weight), step=weight.new_zeros(()))
        momentum = state["momentum"].lerp_(weight.grad, 1 - MOMENTUM)
        rows = min(len(weight), weight[0].numel())
        wait = min(max(rows // ROWS_PER_WAIT, 1), LONGEST_WAIT) if weight.is_cpu else 1
        if wait > 1 and state["step"].add_(1) % wait:
            return
        ahead, rate = weight.grad.lerp(momentum, MOMENTUM), rate * wait
        matrix = ahead.permute(0, 2, 3, 1).flatten(1).to(self.precision)
        update = orthogonalise(matrix).view(weight.permute(0, 2, 3, 1).shape).permute(0, 3, 1, 2)
        weight.mul_(1 - rate * WEIGHT_DECAY).sub_(
            update, alpha=rate * 0.2 * max(matrix.shape) ** 0.5
        )


def orthogonalise(matrix: Tensor) -> Tensor:
    """Push all singular values towards 1, by five Newton-Schulz steps."""
    if matrix.shape[0] > matrix.shape[1]:
        return orthogonalise(matrix.T).T.contiguous()
    x: Tensor = matrix / matrix.norm().clamp(min=1e-12)
    for _ in range(5):
        gram = x @ x.T
        x = torch.addmm(x, torch.addmm(gram, gram, gram, beta=-4.775, alpha=2.0315), x, beta=3.4445)
    return x
