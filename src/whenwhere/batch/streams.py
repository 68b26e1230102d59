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
from whenwhere.video.urls import is_url


def save_streams(
    tracker: VideoTracker, sources: Mapping[str, Path | str], destinations: Destinations
) -> list[Saved]:
    """Ctrl-C saves the boxes so far. Only a stream's, which may never end, replace earlier ones."""
    refuse_clashes([destinations], {video: [source] for video, source in sources.items()})
    files = (file for each in sources.items() for file in saved([destinations], *each).files)
    keeps = any(map(is_url, sources.values())) or not any(map(Path.exists, files))
    held = (InputError, KeyboardInterrupt) if keeps else (InputError,)
    errors, delivered = ErrorCollector(), list[Saved]()
    with writing_boxes(destinations.joint, tracker.labels) as joint:
        for video, source in sources.items():
            with (
                writing_boxes(destinations.own(video, source), tracker.labels) as own,
                errors.held(*held),
            ):
                one_pass(errors.readable(read_frames(source, video)), tracker, [joint, own])
                delivered.append(saved([destinations], video, source))
            if errors.interrupted:
                break
    if not delivered:
        errors.conclude(delivered=False)
    return errors.deliver(delivered)
