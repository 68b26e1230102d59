"""Learned temporal filters, as in figure 7 of the TGM paper."""

from collections.abc import Sequence
from pathlib import Path

from matplotlib.figure import Figure

from whenwhere.records import Floats

SHOWN = 4
COLUMNS = 5


def plot_kernels(layers: Sequence[tuple[Floats, Floats]], path: Path) -> None:
    """A panel for each layer, from its taps' times in seconds (L) and its filters (N, L)."""
    columns = min(len(layers), COLUMNS)
    rows = -(-len(layers) // columns)
    figure = Figure(figsize=(0.6 + 2.3 * columns, 0.4 + 2.1 * rows), layout="tight")
    for number, (seconds, filters) in enumerate(layers, 1):
        panel = figure.add_subplot(rows, columns, number)
        panel.axvline(0, color="0.8", linewidth=1)
        for taps in filters[:: max(len(filters) // SHOWN, 1)][:SHOWN]:
            panel.plot(seconds, taps, ".-")
            panel.fill_between(seconds, taps, alpha=0.12)
        panel.set(title=f"Layer {number}", xlabel="seconds from now")
    figure.savefig(path)
