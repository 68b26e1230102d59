"""A video's steps, gathered by person."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from whenwhere.features.extraction import SampledStep
from whenwhere.features.people import YOUNG_STEPS, PeopleStream, Person
from whenwhere.features.recording import sampled_ahead
from whenwhere.records import Floats, ProgressCallback
from whenwhere.video.frame import VideoFrame


@dataclass(eq=False)
class Trail:
    """One person's steps from `first` on: sightings, and their tracks and boxes in pixels."""

    first: int
    sightings: list[Floats] = field(default_factory=list)
    tracks: list[int] = field(default_factory=list)
    boxes: list[Floats] = field(default_factory=list)


class Trails:
    """Each method yields the trails that end meanwhile, and keeps only those that go on."""

    def __init__(self, details: bool) -> None:
        self.stream = PeopleStream(details)
        self._open: dict[Person, Trail] = {}

    def take(self, steps: Iterable[SampledStep]) -> Iterator[Trail]:
        for step in steps:
            yield from self._add(self.stream.take(step))

    def read(self, frames: Iterable[VideoFrame], progress: ProgressCallback) -> Iterator[Trail]:
        with sampled_ahead(self.stream, frames) as steps:
            for step in steps:
                yield from self.take([step])
                progress(step.images[-1].time)

    def finish(self) -> Iterator[Trail]:
        yield from self.take(self.stream.finish())
        yield from self._add([])

    def _add(self, people: list[Person]) -> list[Trail]:
        ended = [self._open.pop(person) for person in list(self._open) if person not in people]
        for person in people:
            trail = self._open.setdefault(person, Trail(person.first))
            trail.sightings.append(person.sighting)
            trail.tracks.append(person.track)
            trail.boxes.append(person.box)
        # One who leaves so young was someone else all along.
        return [trail for trail in ended if len(trail.tracks) >= YOUNG_STEPS]
