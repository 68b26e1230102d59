"""One live camera, from its packets to its events."""

import json
import logging
import threading
import time
from collections import deque
from dataclasses import dataclass, replace
from datetime import datetime
from queue import SimpleQueue

import numpy as np

from whenwhere.errors import InputError
from whenwhere.live.analysis import Analysis
from whenwhere.live.event_log import EventLog
from whenwhere.live.faults import CameraFaults
from whenwhere.live.large_stream import LargeStream, PairedFrame
from whenwhere.live.models import SiteModels
from whenwhere.live.pre_roll import PreRollBuffer
from whenwhere.live.site import FAULTS, Site
from whenwhere.live.store import StoredEvent
from whenwhere.live.stream import SILENT_SECONDS, CameraStream
from whenwhere.records import Event
from whenwhere.rules.evaluator import RESUME_SECONDS
from whenwhere.rules.parking import Parking
from whenwhere.video.frame import VideoFrame
from whenwhere.video.pace import gap_limit

log = logging.getLogger(__name__)

# How often an ongoing event's last sighting is stored, from which a later run can take it up.
SAVE_SECONDS = 2.0
# Dropped frames are counted over this many saves, so that a start or a hiccup is no fault.
DROP_WINDOW, LEAST_DROPPED = 6, 10
STARVED = "video arrives, but is not being analysed; this computer may be overloaded"


@dataclass(frozen=True, slots=True)
class CameraHealth:
    """`state` is online, offline, frozen, covered or dropping frames.

    `delay` is from a frame's arrival to the end of its analysis. `record_error` is that of its
    second stream.
    """

    name: str
    state: str
    error: str | None
    width: int | None
    height: int | None
    fps: float
    delay: float
    analysed: int
    inferred: int
    dropped: int
    connections: int
    ongoing: list[str]
    record_error: str | None


class Camera:
    """`run` analyses what the first of its `streams` receives. It and each stream has a thread."""

    def __init__(self, name: str, site: Site, models: SiteModels, event_log: EventLog) -> None:
        self.name, self._event_log = name, event_log
        sources, certificate = site.cameras[name], site.certificates.get(name)
        self.stream = CameraStream(name, sources.detect, certificate)
        self.streams = [self.stream]
        self._pre_roll, self._large = PreRollBuffer(0, 0, event_log.media.finish), None
        self._pre_rolls = [self._pre_roll]
        if sources.record:
            self.streams.append(CameraStream(f"{name}, record", sources.record, certificate))
            self._pre_rolls.append(PreRollBuffer(0, 0, event_log.media.finish))
            self._large = LargeStream(self.streams[1], self._pre_rolls[1])
        self.analysis = Analysis(models, name, _local_time)
        self._faults = CameraFaults(name, site.faults, time.monotonic())
        self._changes = SimpleQueue[tuple[Site, Analysis]]()
        self._follow(site)
        self._parked_key = json.dumps(["parked", name])
        self._parked = event_log.store.recall(self._parked_key) or {}
        for each in self.analysis.evaluators:
            each.parking = Parking(self._parked.get(each.rule.name, ()))
        self._latest: VideoFrame | None = None
        self._analysed, self._step, self._delay, self._saved = 0, 0.0, 0.0, 0.0
        self._failure: str | None = None
        self._counts = deque[tuple[int, int]](maxlen=DROP_WINDOW)
        self._dropping = False

    def configure(self, site: Site, models: SiteModels) -> None:
        """Any thread may call it. The camera's own takes the settings up between two frames."""
        self._changes.put((site, Analysis(models, self.name, _local_time)))

    def resume(self, stored: StoredEvent) -> bool:
        """Take up an event that the last run left open, if it is recent and its rule still here."""
        event, seen = _shifted(stored.event, -_epoch()), stored.seen - _epoch()
        evaluators = [each for each in self.analysis.evaluators if each.rule.name == event.rule]
        if not 0 <= time.monotonic() - seen <= RESUME_SECONDS:
            return False
        if event.rule in FAULTS:
            return self._faults.ongoing.setdefault(event.rule, event) is event
        for evaluator in evaluators:
            evaluator.resume(event, seen, np.array(stored.place))
        return bool(evaluators)

    def run(self, stop: threading.Event) -> None:
        try:
            while not stop.is_set():
                self._work()
        finally:
            self._report([*self.analysis.close(), *self._faults.close(time.monotonic())])
            self._save_parked()

    def health(self) -> CameraHealth:
        latest, faults = self._latest, list(self._faults.ongoing)
        faults += ["dropping frames"] if self._dropping else []
        silent = not latest or time.monotonic() - latest.time > gap_limit(
            SILENT_SECONDS, max(latest.pace, self._step)
        )
        width, height = latest.size if latest else (None, None)
        is_starved = silent and latest and self.stream.is_live
        return CameraHealth(
            self.name,
            "offline" if silent else faults[0] if faults else "online",
            self.stream.error or self._failure or (STARVED if is_starved else None),
            width,
            height,
            round(1 / self._step, 1) if self._step and not silent else 0.0,
            round(self._delay, 3),
            self._analysed,
            self.analysis.inferred,
            self.stream.dropped,
            self.stream.connections,
            [evaluator.rule.name for evaluator in self.analysis.evaluators if evaluator.ongoing],
            next((s.error or "no video" for s in self.streams[1:] if not s.is_live), None),
        )

    def _follow(self, site: Site) -> None:
        self._lead, self._faults.limits = site.storage.lead_seconds, site.faults
        # An event begins before its alert: by `for`, by an activity model's delay, or by a fault's.
        waits = [evaluator.rule.seconds for evaluator in self.analysis.evaluators]
        held = self._lead + max([*waits, site.faults.covered or 0]) + 2
        for each in self._pre_rolls:
            each.limit(held, site.storage.clip_seconds)

    def _work(self) -> None:
        while not self._changes.empty():
            site, analysis = self._changes.get()
            if not analysis.is_like(self.analysis):
                self._report(analysis.take_over(self.analysis))
                self.analysis = analysis
            self._follow(site)
        packets, analysed = self.stream.take(timeout=0.25), self._analysed
        if self._large:
            self._large.poll()
        for packet in packets:
            self._pre_roll.add(packet)
        for image in self.stream.decode(packets):
            self._analyse(image)
        now = time.monotonic()
        if self._analysed == analysed:
            self._report(self._faults.wait(now))
            self._report(self.analysis.expire(now))
            if not packets and self.stream.error:
                self._pre_roll.interrupt()
        for each in self.analysis.evaluators:
            self._event_log.state.present[self.name, each.rule.name] = each.present
        if now - self._saved >= SAVE_SECONDS:
            self._saved = now
            self._save_ongoing(now)
            self._save_parked()
            self._check_drops()

    def _analyse(self, image: VideoFrame) -> None:
        self.analysis.mode = self._event_log.state.mode
        try:
            if self._large and self.analysis.looks_closely:
                image = PairedFrame.pair(image, self._large)
            events = self.analysis.take(image)
        except Exception as error:
            # No picture may stop the other cameras. If this lasts, the camera counts as offline.
            known = isinstance(error, InputError)
            failure = (
                str(error).removeprefix(f"{self.name}: ")
                if known
                else f"analysis failed: {type(error).__name__}"
            )
            if not self._failure:
                log.error("%s: %s", self.name, failure, exc_info=not known)
            self._failure = failure
            return
        previous, self._latest, self._failure = self._latest, image, None
        self._report([*events, *self._faults.see(image)])
        self._analysed += 1
        self._delay += (time.monotonic() - image.time - self._delay) / min(self._analysed, 20)
        if previous and image.index:
            self._step += (image.time - previous.time - self._step) / min(self._analysed - 1, 20)

    def _report(self, events: list[Event]) -> None:
        epoch = _epoch()
        if begun := [_shifted(event, epoch) for event in events if event.end is None]:
            self._begin(begun)
        for event in events:
            recording = self._event_log.media.recording(event.id)
            if event.end is None:
                is_large = self._large and self._large.stream.is_live
                self._pre_rolls[1 if is_large else 0].record(recording, event.start - self._lead)
                if event.rule == "frozen":
                    self.stream.reconnect()
            else:
                for each in self._pre_rolls:
                    each.stop(recording)
                self._event_log.end(event.id, event.end + epoch, event.score)

    def _begin(self, events: list[Event]) -> None:
        """Boxes are in the pixels of the snapshot, which is the large stream's if it can be."""
        image, objects, boxes = self._latest, self.analysis.seen, [e.box for e in events if e.box]
        if self._large and image and (large := self._large.snapshot(image, boxes)):
            factors = np.divide(large.size * 2, image.size * 2)
            image, objects = large, replace(objects, boxes=objects.boxes * factors)
            events = [
                replace(each, box=each.box and tuple(np.round(factors * each.box, 1).tolist()))
                for each in events
            ]
        self._event_log.begin(events, image, objects)

    def _save_parked(self) -> None:
        parked = {each.rule.name: each.parking.places for each in self.analysis.evaluators}
        if (parked := {rule: places for rule, places in parked.items() if places}) != self._parked:
            self._event_log.store.remember(self._parked_key, parked)
            self._parked = parked

    def _save_ongoing(self, now: float) -> None:
        store = self._event_log.store
        for each in (each for evaluator in self.analysis.evaluators for each in evaluator.ongoing):
            event = each.so_far()
            store.update(event.id, each.seen + _epoch(), event.score, each.place.tolist())
        for event in self._faults.ongoing.values():
            store.update(event.id, now + _epoch(), event.score)

    def _check_drops(self) -> None:
        self._counts.append((self._analysed, self.stream.dropped))
        analysed, dropped = np.subtract(self._counts[-1], self._counts[0]).tolist()
        dropping = len(self._counts) == DROP_WINDOW and dropped > max(analysed, LEAST_DROPPED)
        if dropping and not self._dropping:
            log.warning("%s: most frames are dropped; lower its frame rate or size", self.name)
        self._dropping = dropping


def _epoch() -> float:
    """Asked afresh each time: a small computer often sets its clock some time after it starts."""
    return time.time() - time.monotonic()


def _shifted(event: Event, seconds: float) -> Event:
    return replace(event, start=event.start + seconds, alerted=event.alerted + seconds)


def _local_time(moment: float) -> datetime:
    return datetime.fromtimestamp(moment + _epoch())
