"""How a site is doing, for people and for Prometheus."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import datetime

from prometheus_client import CollectorRegistry, ProcessCollector, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.registry import Collector

from whenwhere.live.camera import Camera, CameraHealth
from whenwhere.live.event_log import EventLog
from whenwhere.live.site import Site


@dataclass(frozen=True, slots=True)
class NotifierHealth:
    name: str
    error: str | None
    waiting: int
    delivered: int


@dataclass(frozen=True, slots=True)
class SiteHealth:
    """The site is healthy if it has no `problems`. `events` counts those since the start.

    `revision` changes with each start, and with each change of the settings. `armed` has for each
    camera the rules that apply in this mode, at this hour.
    """

    site: str
    revision: str
    mode: str
    modes: list[str]
    problems: list[str]
    events: int
    rules: list[str]
    armed: dict[str, list[str]]
    cameras: list[CameraHealth]
    notifiers: list[NotifierHealth]


def site_health(
    site: Site, revision: str, cameras: Iterable[Camera], event_log: EventLog
) -> SiteHealth:
    states = [camera.health() for camera in cameras]
    problems = [f"camera {each.name} is {each.state}" for each in states if each.state != "online"]
    problems += [
        f"camera {each.name}, record: {each.record_error}"
        for each in states
        if each.record_error and each.state != "offline"
    ]
    rules = {name for camera in site.cameras for name in site.event_names(camera)}
    queues = event_log.queues
    notifiers = [NotifierHealth(q.name, q.error, len(q.waiting), q.delivered) for q in queues]
    problems += event_log.problems()
    mode, now = event_log.state.mode, datetime.now()
    applying = [rule for rule in site.rules if rule.applies(mode, now)]
    return SiteHealth(
        site=site.name,
        revision=revision,
        mode=mode,
        modes=site.modes,
        problems=problems,
        events=event_log.raised,
        rules=sorted(rules),
        armed={name: [r.name for r in applying if r.covers(name)] for name in site.cameras},
        cameras=states,
        notifiers=notifiers,
    )


# A name, its meaning, and the field that it shows. A name that ends in `_total` is a counter.
_METRICS = {
    "camera": [
        ("frames_analysed_total", "Frames that reached the rules", "analysed"),
        ("frames_inferred_total", "Frames on which the detector ran", "inferred"),
        ("frames_dropped_total", "Frames passed over, being late or damaged", "dropped"),
        ("connections_total", "Connections that delivered video", "connections"),
        ("delay_seconds", "From a frame's arrival to the end of its analysis, lately", "delay"),
        ("camera_up", "1 if its state is online", "state"),
    ],
    "notifier": [
        ("alerts_delivered_total", "Alerts that the receiver took", "delivered"),
        ("alerts_waiting", "Alerts not yet delivered", "waiting"),
    ],
}


@dataclass(frozen=True, eq=False)
class _Figures(Collector):
    status: SiteHealth

    def collect(self) -> Iterator[Metric]:
        status = self.status
        yield GaugeMetricFamily("whenwhere_healthy", "1 if /health passes", not status.problems)
        yield CounterMetricFamily("whenwhere_events_total", "Events raised", status.events)
        for label, metrics in _METRICS.items():
            for name, meaning, field in metrics:
                kind = CounterMetricFamily if name.endswith("_total") else GaugeMetricFamily
                family = kind(f"whenwhere_{name}", meaning, labels=[label])
                for part in status.cameras if label == "camera" else status.notifiers:
                    value = getattr(part, field)
                    family.add_metric([part.name], value == "online" if field == "state" else value)
                yield family


def prometheus_text(status: SiteHealth) -> bytes:
    registry = CollectorRegistry()
    ProcessCollector(registry=registry)
    registry.register(_Figures(status))
    return generate_latest(registry)
