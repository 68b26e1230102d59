"""Label Studio's timeline labels: ranges of frames, counted from 1, with the last one included."""

import logging
from itertools import product
from pathlib import Path

from whenwhere.datasets.activity_draft import ActivityDraft
from whenwhere.datasets.label_studio import DEFAULT_RATE, read_tasks, recognises_tasks
from whenwhere.datasets.media import MediaIndex
from whenwhere.errors import InputError
from whenwhere.names import listing, split_suffix

log = logging.getLogger(__name__)

SUFFIXES = (".json",)


def recognises(path: Path, text: str) -> bool:
    return recognises_tasks(text) and '"timelinelabels"' in text


def read(path: Path, draft: ActivityDraft) -> None:
    seen, assumed = set(), []
    for place, names, regions, stated in read_tasks(path):
        video = split_suffix(names[0])[0]
        if video in seen:
            raise InputError(f'{place}: "{video}" is labelled twice, here and in another task')
        seen.add(video)
        draft.video(place, video)
        spans = [pair for r in regions for pair in product(r.value.timelinelabels, r.value.ranges)]
        if not spans:
            continue
        if not (rate := draft.frame_rate or stated):
            rate = _likely_rate(names, max(span.end for _, span in spans), draft.media)
            assumed.append(f"{rate:.4g} in {video}")
        for label, span in spans:
            # A range that is dragged to the timeline's left edge starts at 0.
            draft.add(place, video, label, ((span.start or 1) - 1) / rate, span.end / rate)
    if assumed:
        message = "%s: states no frame rate; taking %s. Convert it with `frame_rate` for another"
        log.warning(message, path, listing(assumed))


def _likely_rate(names: list[str], last: float, media: MediaIndex) -> float:
    """The video's own rate, unless it is not there or has too few frames for these labels."""
    for file in media.videos.match([media.choose(*names)]).values():
        info = media.probe(media.files[file])
        if last <= info.frames + 1:
            return info.rate
    return DEFAULT_RATE
