"""Trying a site's cameras and notifiers once, without disturbing a `watch` that runs."""

import multiprocessing
import os
import time
from collections.abc import Iterator
from concurrent.futures import Future
from contextlib import closing, suppress
from functools import partial
from multiprocessing.pool import ThreadPool
from pathlib import Path
from uuid import uuid4

import av

from whenwhere.arguments import Location
from whenwhere.errors import IncompleteError, InputError
from whenwhere.live.analysis import Analysis
from whenwhere.live.connection import cause, receive
from whenwhere.live.descriptions import record
from whenwhere.live.models import SiteModels
from whenwhere.live.notify.notifier import Message, Notifier
from whenwhere.live.notify.receivers import notifiers
from whenwhere.live.pictures import jpeg
from whenwhere.live.site import Site
from whenwhere.live.site_file import read_site
from whenwhere.live.stream import CameraStream
from whenwhere.records import Detections, Event
from whenwhere.video.frame import VideoFrame

# Time to connect, and then for the longest usual wait between key frames.
TIMEOUT_SECONDS = 30.0


def check_site(site_file: Location) -> Iterator[str]:
    """A line for each part that works. Those that do not are raised at the end."""
    site, models = read_site(site_file)
    first, view = next(iter(site.cameras)), Future[VideoFrame | None]()
    trials = {
        f"camera {name}": partial(_camera, site, models, name, view if name == first else Future())
        for name in site.cameras
    }
    for name, sources in site.cameras.items():
        if sources.record:
            trials[f"camera {name}, record"] = partial(_size, site, name, sources.record)
    trials |= {each.name: partial(_notifier, each, first, view) for each in notifiers(site)}
    trials["storage"] = partial(_storage, site.storage.folder)
    deadline, problems = time.monotonic() + TIMEOUT_SECONDS, []
    # Its threads, unlike an executor's, do not keep Ctrl-C waiting for a silent camera.
    with ThreadPool(len(trials)) as pool:
        results = {name: pool.apply_async(trial) for name, trial in trials.items()}
        for name, result in results.items():
            try:
                yield f"{name}: {result.get(max(deadline - time.monotonic(), 0))}"
            except (InputError, OSError, multiprocessing.TimeoutError) as error:
                reason = getattr(error, "strerror", None) or str(error)
                problems.append(f"{name}: {reason or f'nothing in {TIMEOUT_SECONDS:g} s'}")
    if problems:
        raise IncompleteError(*problems)


def _camera(site: Site, models: SiteModels, name: str, view: Future[VideoFrame | None]) -> str:
    analysis, image = Analysis(models, name, None), None
    try:
        image = _picture(site, name, site.cameras[name].detect)
    finally:
        view.set_result(image)
    analysis.take(image)
    rules = ", ".join(evaluator.rule.name for evaluator in analysis.evaluators) or "none"
    return f"{image.size[0]}x{image.size[1]}; rules: {rules}"


def _size(site: Site, name: str, source: Path | str) -> str:
    return "{}x{}".format(*_picture(site, name, source).size)


def _picture(site: Site, name: str, source: Path | str) -> VideoFrame:
    stream = CameraStream(name, source)
    try:
        with closing(receive(source, site.certificates.get(name))) as packets:
            image = next((each for packet in packets for each in stream.decode([packet])), None)
    except (InputError, av.FFmpegError) as fault:
        raise InputError(cause(source, fault)) from None
    if image is None:
        raise InputError("connected, but no picture came")
    return image


def _notifier(notifier: Notifier, camera: str, view: Future[VideoFrame | None]) -> str:
    """People also get the camera's `view`, if that comes in time."""
    picture = None
    with suppress(TimeoutError):
        if notifier.for_people and (image := view.result(TIMEOUT_SECONDS / 2)):
            picture = jpeg(image, Detections.empty(), notifier.picture_width)
    now = time.time()
    event = Event(uuid4().hex, "test", camera, now, now, now, "test", 1.0)
    with notifier.connected():
        extras = {"snapshot": None, "link": None, "late": False, "test": True}
        notifier.send(Message([event], record(event, "") | extras, picture))
    return "took a test alert"


def _storage(folder: Path) -> str:
    nearest = next(path for path in [folder, *folder.absolute().parents] if path.exists())
    if not nearest.is_dir() or not os.access(nearest, os.W_OK):
        raise InputError(f"{nearest} is not a folder that can be written")
    return f"{folder} can be written"
