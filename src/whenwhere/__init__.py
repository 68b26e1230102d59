"""Where objects are in video, and when activities happen."""

import os
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from whenwhere.detectors.protocol import Detector
    from whenwhere.pipeline.model import Model

__all__ = ["load"]

# These libraries report usage as soon as they are imported, so the switches come first.
os.environ["OPENVINO_TELEMETRY_OPTOUT"] = "1"
os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
os.environ["RAY_USAGE_STATS_ENABLED"] = "0"


def load(model: "str | os.PathLike[str] | Detector | None" = None) -> "Model":
    """Open "default", "fast", a model folder, `hf://owner/name[@revision]` or your own detector."""
    from whenwhere.detectors.protocol import Detector
    from whenwhere.models.folder import locate
    from whenwhere.pipeline.model import Model

    return Model(model if isinstance(model, Detector) else locate(model))
