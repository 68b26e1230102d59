"""Writing a model folder's graphs again from its weights."""

from pathlib import Path

from whenwhere.models.detector import INT8_FILES, DetectorConfig
from whenwhere.models.folder import Config
from whenwhere.train.activities.folder import load_networks, write_graphs
from whenwhere.train.detector_folder import export_detector


def export_model(folder: Path) -> None:
    """A quantised detector goes back to floating point."""
    if Config.read(folder).task == "activities":
        write_graphs(*load_networks(folder), folder)
        return
    export_detector(folder)
    DetectorConfig.read(folder).model_copy(update={"int8": False}).write(folder)
    for name in INT8_FILES:
        (folder / name).unlink(missing_ok=True)
