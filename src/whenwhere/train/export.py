"""Writing a model folder's graphs again from its weights."""

from pathlib import Path

from whenwhere.models.detector import INT8_FILES
from whenwhere.models.folder import GRAPH, Config
from whenwhere.train.activities.folder import load_networks, write_graphs
from whenwhere.train.detector_folder import load_detector, write_graph


def export_model(folder: Path) -> None:
    """A quantised detector goes back to floating point."""
    if Config.read(folder).task == "activities":
        write_graphs(*load_networks(folder), folder)
        return
    network, config = load_detector(folder)
    write_graph(network, config.in_float(), folder / GRAPH)
    config.in_float().write(folder)
    for name in INT8_FILES:
        (folder / name).unlink(missing_ok=True)
