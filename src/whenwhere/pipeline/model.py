"""A loaded model folder."""

from pathlib import Path

from whenwhere.models.folder import Config


class Model:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.labels = Config.read(folder).labels
