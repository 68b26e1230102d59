"""Saving sources one after another in this process, as their frames come."""

from collections.abc import Mapping
from pathlib import Path

from whenwhere.batch.one_pass import one_pass
from whenwhere.errors import ErrorCollector, InputError
from whenwhere.records import Saved
from whenwhere.results.destinations import Destinations, refuse_clashes, saved
from whenwhere.results.writing import writing_boxes
from whenwhere.tracking.tracker import VideoTracker
from whenwhere.video.reader import read_frames


def save_streams(
    tracker: VideoTracker, sources: Mapping[str, Path | str], destinations: Destinations
) -> list[Saved]:
    """A stream may never end, so what it has given is kept at Ctrl-C."""
    refuse_clashes([destinations], {video: [source] for video, source in sources.items()})
    errors, delivered = ErrorCollector(), list[Saved]()
    with writing_boxes(destinations.joint, tracker.labels) as joint:
        for video, source in sources.items():
            with (
                writing_boxes(destinations.own(video, source), tracker.labels) as own,
                errors.held(KeyboardInterrupt, InputError),
            ):
                one_pass(video, errors.readable(read_frames(source, video)), tracker, [joint, own])
                delivered.append(saved([destinations], video, source))
            if errors.interrupted:
                break
    if not delivered:
        errors.conclude(delivered=False)
    return errors.deliver(delivered)
