"""Where objects are in video, and when activities happen."""

import os
from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from whenwhere.api.conversion import convert as convert
    from whenwhere.api.conversion import export as export
    from whenwhere.api.detection import detect as detect
    from whenwhere.api.detection import detect_activities as detect_activities
    from whenwhere.api.evaluation import evaluate_activities as evaluate_activities
    from whenwhere.api.evaluation import evaluate_alerts as evaluate_alerts
    from whenwhere.api.evaluation import evaluate_objects as evaluate_objects
    from whenwhere.api.evaluation import evaluate_tracks as evaluate_tracks
    from whenwhere.api.features import extract_features as extract_features
    from whenwhere.api.indexing import index as index
    from whenwhere.api.labelling import label as label
    from whenwhere.api.model import load as load
    from whenwhere.api.search import find as find
    from whenwhere.api.training import train_activities as train_activities
    from whenwhere.api.training import train_detector as train_detector
    from whenwhere.live.replay import replay as replay
    from whenwhere.live.watch import Watch as Watch
    from whenwhere.records import Detections as Detections
    from whenwhere.report.page import write_report as write_report
    from whenwhere.results.counts import count as count

__version__ = "0.1.0"

# Each is imported when it is first used, so that `import whenwhere` stays light.
_HOMES = {
    "api.model": ["load"],
    "api.detection": ["detect", "detect_activities"],
    "api.features": ["extract_features"],
    "api.training": ["train_detector", "train_activities"],
    "api.evaluation": [
        "evaluate_objects",
        "evaluate_tracks",
        "evaluate_activities",
        "evaluate_alerts",
    ],
    "api.conversion": ["convert", "export"],
    "results.counts": ["count"],
    "api.indexing": ["index"],
    "api.search": ["find"],
    "api.labelling": ["label"],
    "report.page": ["write_report"],
    "live.replay": ["replay"],
    "live.watch": ["Watch"],
    "records": ["Detections"],
}
__all__ = [name for names in _HOMES.values() for name in names]

# These libraries report usage as soon as they are imported, so the switches come first.
os.environ["OPENVINO_TELEMETRY_OPTOUT"] = "1"
os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
os.environ["RAY_USAGE_STATS_ENABLED"] = "0"


def __getattr__(name: str) -> Any:
    for home, names in _HOMES.items():
        if name in names:
            return getattr(import_module(f"whenwhere.{home}"), name)
    raise AttributeError(f"module 'whenwhere' has no attribute '{name}'")


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
