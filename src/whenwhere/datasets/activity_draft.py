"""Activity labels as a reader finds them. All formats' checks and repairs are made here."""

import logging
from collections import Counter
from contextlib import suppress

from whenwhere.datasets.annotations import ActivityLabels, Annotations
from whenwhere.datasets.checks import check_times
from whenwhere.datasets.media import MediaIndex
from whenwhere.errors import InputError
from whenwhere.limits import MAX_SECONDS
from whenwhere.names import note_lookalikes, spellings, split_in
from whenwhere.records import Segment

log = logging.getLogger(__name__)

_DROPPED = "dropped for ending before they start, or lying outside the video"


class ActivityDraft:
    """Collects the labels of one file after another. The options are `read_activities`' own."""

    def __init__(
        self, media: MediaIndex, repair: bool = True, frame_rate: float | None = None
    ) -> None:
        self.media, self.source = media, media.labels
        self.repair, self.frame_rate = repair, frame_rate
        self.untidy = False
        self.classes: list[str] = []
        self.class_ids: dict[int, str] = {}
        self.videos: dict[str, Annotations] = {}
        self.repairs: Counter[str] = Counter()

    def video(
        self, place: str, name: str, duration: float | None = None, split: str = ""
    ) -> Annotations:
        if not name:
            raise InputError(f"{place}: the video has no name")
        if duration and not 0 < duration <= MAX_SECONDS:
            raise InputError(f'{place}: "{name}" cannot last {duration:g} s')
        timeline = self.videos.get(name) or self.videos.setdefault(name, Annotations(name))
        timeline.duration = duration or timeline.duration
        timeline.split = (split and split_in(split)) or timeline.split
        return timeline

    def add(
        self,
        place: str,
        video: str,
        label: str,
        start: float,
        end: float,
        score: float = 1.0,
        untidy: bool = False,
        track: int | None = None,
        box: tuple[float, ...] | None = None,
    ) -> None:
        """Add a segment or, with no label, a span that was checked and is empty.

        Benchmarks' own files are `untidy`: their spans may run backwards, or start before 0.
        """
        if end < start and not untidy:
            raise InputError(
                f'{place}: "{label}" ends at {end:g} s, before it starts at {start:g} s'
            )
        if start < 0 and not untidy:
            raise InputError(f'{place}: "{label}" starts at {start:g} s, before the video does')
        self.untidy |= untidy
        point = start == end and not untidy
        timeline = self.videos.get(video) or self.video(place, video)
        if self.repair and not point and not 0 <= start < end <= (timeline.duration or end):
            start, end = max(start, 0), min(end, timeline.duration or end)
            if end <= start:
                self.repairs[_DROPPED] += 1
                return
            self.repairs["clipped to the video's length"] += 1
        if not (abs(start) <= MAX_SECONDS >= abs(end)):
            raise InputError(f"{place}: {start:g} to {end:g} are no seconds from the video's start")
        if label := label.strip():
            timeline.segments.append(Segment(video, label, start, end, score, track, box))
        else:
            timeline.empty.append((start, end))

    def check_footage(self) -> None:
        """Hold times to the videos, where no duration was stated. Benchmarks' files are spared."""
        files: dict[str, str] = {}
        with suppress(InputError):  # Names that fit several files matter only to who opens those.
            files = {} if self.untidy else self.media.videos.match(self.videos)
        for name, file in files.items():
            if not self.videos[name].duration:
                check_times(self.source, self.videos[name].segments, self.media.files[file])

    def finish(self) -> ActivityLabels:
        note_lookalikes(self.source, self.videos)
        used = (s.label for timeline in self.videos.values() for s in timeline.segments)
        names = spellings(self.source, [*self.class_ids.values(), *self.classes], used)
        for timeline in self.videos.values():
            timeline.segments = timeline.renamed(names)
            timeline.actors = [each.renamed(names) for each in timeline.actors]
        for repair, count in self.repairs.items():
            log.warning("%s: %s of the segments %s", self.source, f"{count:,}", repair)
        return ActivityLabels(tuple(dict.fromkeys(names.values())), self.videos, self.class_ids)
