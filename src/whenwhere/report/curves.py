"""The course of a training run, as a picture."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from matplotlib.figure import Figure


@dataclass(frozen=True, slots=True)
class Check:
    """One validation: the mean training loss since the last, the learning rate and the score."""

    step: int
    epoch: float
    seconds: float
    loss: float
    rate: float
    score: float | None


def plot_curves(stages: Mapping[str, Sequence[Check]], path: Path) -> None:
    figure = Figure(figsize=(9, 3.2))
    figure.subplots_adjust(left=0.07, right=0.98, bottom=0.16)
    losses, scores = figure.subplots(1, 2)
    for name, checks in stages.items():
        losses.plot([c.epoch for c in checks], [c.loss for c in checks], ".-", label=name)
        scored = [(c.epoch, 100 * c.score) for c in checks if c.score is not None]
        scores.plot([epoch for epoch, _ in scored], [score for _, score in scored], ".-")
    losses.set(title="Training loss", xlabel="epoch")
    scores.set(title="Validation mAP", xlabel="epoch")
    losses.legend(frameon=False)
    figure.savefig(path)
