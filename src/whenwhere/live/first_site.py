"""The site of someone who has given a camera in the place of a site file."""

import json
from pathlib import Path

from whenwhere.arguments import Location
from whenwhere.files import VIDEO_SUFFIXES
from whenwhere.video.urls import STREAM_SCHEMES, is_url, public_name, read_url

# A site file here may keep its `events` for longer than the defaults, which would remove them.
FOLDER = "trial-events"

_SITE = """\
cameras: {{camera: {source}}}
rules:
  - {{name: person, object: person, for: 0.4}}
  - {{name: vehicle, object: [car, truck, bus, motorcycle], for: 0.4}}
  - {{name: animal, object: [dog, cat], for: 1}}
  - {{name: weapon, object: handgun, near: hand, for: 0.4}}
  - {{name: fall, activity: fall}}
"""


def is_camera(given: Location) -> bool:
    is_webcam = str(given).startswith("/dev/video")
    return is_url(given) or is_webcam or Path(given).suffix.lower() in VIDEO_SUFFIXES


def first_site(camera: Location) -> str:
    return f"{_cameras_and_rules(camera)}storage: {{folder: {FOLDER}}}\n"


def how_to_save(camera: Location) -> str:
    """It shows no address that may hold a secret."""
    url = read_url(str(camera), *STREAM_SCHEMES) if is_url(camera) else None
    is_secret = url and public_name(url) != str(camera)
    text = _cameras_and_rules("${CAMERA_URL}" if is_secret else camera)
    text += '# notify: {apprise: "ntfy://192.0.2.9:8080/door"}\n'
    steps = "set CAMERA_URL to the camera's address, " if is_secret else ""
    return (
        f"Events are stored in {FOLDER}/. To keep or change these rules, or to be told of events, "
        f"save this as site.yaml, {steps}and run `whenwhere watch site.yaml`:\n\n{text}"
    )


def _cameras_and_rules(camera: Location) -> str:
    return _SITE.format(source=json.dumps(str(camera), ensure_ascii=False))
