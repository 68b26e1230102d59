"""The discovery messages by which Home Assistant finds a site."""

import hashlib
import json
import re
from collections.abc import Callable
from typing import Any

from whenwhere.live.site import FAULTS, Site

PREFIX = "homeassistant"
# A rule's topic holds whether it is on, and those below it the rest. Each has its component.
PARTS = {(): "binary_sensor", ("picture",): "image", ("count",): "sensor", ("today",): "sensor"}
_DANGER = re.compile(
    r"\b((hand|shot)?gun|pistol|revolver|rifle|firearm|weapon|knife|knives|machete"
    r"|fall(ing|en|down)?|fell)s?\b"
)


def discovery(site: Site, name: str, topic: Callable[..., str]) -> dict[str, str]:
    """Each message by its topic. `name` is the site's on the broker, and `topic` joins levels."""
    control = {
        "name": "Mode",
        "unique_id": identity(name),
        "state_topic": topic("mode"),
        "command_topic": topic("mode", "set"),
        "options": site.modes,
        "qos": 1,
        "device": {"identifiers": [identity(name)], "name": name, "model": "whenwhere"},
    }
    configs: dict[str, dict[str, Any]] = {f"{PREFIX}/select/{identity(name)}/config": control}
    for camera in site.cameras:
        device = {"identifiers": [identity(name, camera)], "name": camera, "model": "whenwhere"}
        for rule in site.event_names(camera):
            for part, config in _entities(site, camera, rule).items():
                source = "image_topic" if PARTS[part] == "image" else "state_topic"
                configs[config_topic(name, camera, rule, part)] = config | {
                    "unique_id": identity(name, camera, rule, *part),
                    source: topic(camera, rule, *part),
                    "device": device,
                }
    shared = {"availability_topic": topic("status")}
    return {key: json.dumps(config | shared) for key, config in configs.items()}


def config_topic(name: str, camera: str, rule: str, part: tuple[str, ...]) -> str:
    return f"{PREFIX}/{PARTS[part]}/{identity(name, camera, rule, *part)}/config"


def identity(*names: str) -> str:
    """Home Assistant allows few characters in an id, and brokers need only take 23."""
    return f"whenwhere_{hashlib.sha256(json.dumps(names).encode()).hexdigest()[:12]}"


def _entities(site: Site, camera: str, name: str) -> dict[tuple[str, ...], dict[str, Any]]:
    if name in FAULTS:
        return {(): {"name": name, "device_class": "problem"}}
    rules = (rule for rule in site.rules if rule.name == name and rule.covers(camera))
    labels = " ".join(f"{rule.object} {rule.near} {rule.activity}" for rule in rules)
    is_danger = _DANGER.search(labels.lower().replace("_", " "))
    picture = {"content_type": "image/jpeg", "image_encoding": "b64"}
    return {
        (): {"name": name, "device_class": "safety" if is_danger else "occupancy"},
        ("picture",): {"name": f"{name} picture", **picture},
        ("count",): {"name": f"{name} count", "state_class": "measurement"},
        ("today",): {"name": f"{name} today", "state_class": "total_increasing"},
    }
