"""Reading version 1 of result folders and feature caches."""

import json
from pathlib import Path
from typing import Any

from whenwhere.files import short_hash


def upgraded(path: Path, settings: dict[str, Any]) -> Any:
    """A manifest's fields, whichever version stored them."""
    file = path if path.exists() else path.with_suffix(".receipt")
    match json.loads(file.read_bytes()):
        case [key, source, seen]:
            records = [{"path": source, "stamp": stamp, "digest": digest} for stamp, digest in seen]
            count = len(settings["sources"])
            same = not settings["label"] and key == _settings_hash(settings)
            files = {"sources": records[:count], "outputs": records[count:]}
            return {"settings": settings if same else {}, "span": None} | files
        case {"video": video, "features": features} as stored:
            return {
                "settings": {"recipe": stored["recipe"]},
                "sources": [{"path": "", "stamp": "", "digest": video}],
                "outputs": [{"path": "", "stamp": "", "digest": features}],
                "span": (0, stored["seconds"]),
                "problems": stored["problems"],
            }
        case current:
            return current


def _settings_hash(settings: dict[str, Any]) -> str:
    """Version 1 kept only a hash of its settings, in this spelling."""
    options = "min_score={min_score}, every_frame={every_frame}, size={size}".format(**settings)
    task = "None"
    if detector := settings["detector"]:
        task = f"_Objects(weights=_Weights(digest='{detector}'), {options})"
    if model := settings["activity_model"]:
        weights = f"_Weights(digest='{model}')"
        task = f"_Activities(weights={weights}, causal={settings['causal']}, objects={task})"
    return short_hash(f"0.1.0 {task}", settings["sources"], settings["outputs"])
