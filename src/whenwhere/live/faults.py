"""A camera that is offline, frozen or covered, as events."""

from dataclasses import replace
from uuid import uuid4

import cv2
import numpy as np

from whenwhere.live.site import FaultLimits
from whenwhere.records import Event, Pixels
from whenwhere.video.frame import VideoFrame
from whenwhere.video.pace import gap_limit

# A view is covered when its coarse detail, in grey levels, is under this share of the usual, or
# under the least that any scene has.
COVERED_SHARE, LEAST_DETAIL = 0.2, 1.0
USUAL_SECONDS = 60.0


class CameraFaults:
    """`ongoing` are their events, by the fault's name."""

    def __init__(self, camera: str, limits: FaultLimits, now: float) -> None:
        self._camera, self.limits = camera, limits
        self._since = {"offline": now}
        self._gray: Pixels | None = None
        self._usual = self._pace = 0.0
        self.ongoing: dict[str, Event] = {}

    def see(self, image: VideoFrame) -> list[Event]:
        """The events that begin or end with a picture."""
        gray, time = image.gray((160, 90)), image.time
        coarse = cv2.resize(gray, (32, 18), interpolation=cv2.INTER_AREA).astype(np.int16)
        detail = float(np.abs(np.diff(coarse)).mean() + np.abs(np.diff(coarse, axis=0)).mean()) / 2
        present = {
            "offline": False,
            "covered": detail < max(COVERED_SHARE * self._usual, LEAST_DETAIL),
        }
        if self._gray is not None:
            # A sensor's noise changes some pixel even in the stillest scene, but not under a cover.
            present["frozen"] = not present["covered"] and np.array_equal(gray, self._gray)
        if not present["covered"]:
            share = min((time - self._since["offline"]) / USUAL_SECONDS, 1) if self._usual else 1
            self._usual += share * (detail - self._usual)
        self._gray, events = gray, []
        for fault, holds in present.items():
            if holds:
                events += self._raise(fault, self._since.setdefault(fault, time), time)
            else:
                self._since.pop(fault, None)
                events += self._end(fault, time)
        self._since["offline"], self._pace = time, image.pace
        return events

    def wait(self, now: float) -> list[Event]:
        """Call when no picture has come."""
        return self._raise("offline", self._since["offline"], now)

    def close(self, now: float) -> list[Event]:
        return [event for fault in list(self.ongoing) for event in self._end(fault, now)]

    def _raise(self, fault: str, since: float, now: float) -> list[Event]:
        limit = getattr(self.limits, fault)
        if fault in self.ongoing or limit is None or now - since < gap_limit(limit, self._pace):
            return []
        event = Event(uuid4().hex, fault, self._camera, since, now, None, "camera", 1.0)
        self.ongoing[fault] = event
        return [event]

    def _end(self, fault: str, now: float) -> list[Event]:
        return [replace(self.ongoing.pop(fault), end=now)] if fault in self.ongoing else []
