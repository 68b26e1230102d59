"""What a video's container says about it, with no frame decoded."""

from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

import av

from whenwhere.video.container import open_video
from whenwhere.video.frame import PLANAR_420
from whenwhere.video.packets import Packets

# The first is a phone's, with its offset. The others are in UTC.
_DATE_TAGS = ("com.apple.quicktime.creationdate", "creation_time")
# A camera whose clock was never set dates its files from 1904 or 1970.
_FIRST_YEAR = 1981


@dataclass(frozen=True, slots=True)
class Header:
    """`duration` is 0 if none is stated. `recorded` is when the first frame was taken.

    A browser plays a `playable` file as it is, with the same times as ours. The rate of a
    file that has neither timestamps nor a rate is `assumed`.
    """

    duration: float
    playable: bool
    recorded: datetime | None
    assumed: bool


def read_header(path: Path) -> Header:
    with open_video(path) as (container, stream):
        tags = {key.lower(): text for key, text in (stream.metadata | container.metadata).items()}
        duration = (container.duration or 0) / av.time_base
        codec, assumed = stream.codec_context, Packets(container, stream).assumed
        playable = (
            container.format.name.startswith("mov")
            and (codec.name, stream.start_time) == ("h264", 0)
            and codec.pix_fmt in PLANAR_420
            and all(sound.name in ("aac", "mp3float") for sound in container.streams.audio)
        )
    for tag in _DATE_TAGS:
        with suppress(KeyError, ValueError):
            if _FIRST_YEAR <= (moment := datetime.fromisoformat(tags[tag])).year < 3000:
                recorded = moment.replace(tzinfo=moment.tzinfo or UTC)
                return Header(duration, playable, recorded, assumed)
    return Header(duration, playable, None, assumed)
