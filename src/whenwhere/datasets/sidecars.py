"""Two small tables that may stand beside box labels of any format.

`split.csv` (`video,split`) divides the videos. `checked.csv` (`video,frame`) lists the only frames
that were looked at, or has an empty frame where all were. Beside `x.json` they may also be called
`x.json.split.csv` and `x.json.checked.csv`.
"""

import logging
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from whenwhere.datasets.box_draft import BoxDraft, every_nth, sampled
from whenwhere.datasets.boxes import BoxLabels
from whenwhere.datasets.formats import sidecar
from whenwhere.datasets.table import Table, read_table
from whenwhere.names import SPLITS, listing, match_videos

log = logging.getLogger(__name__)


def read_sidecars(path: Path, draft: BoxDraft) -> None:
    for table, videos in _tables(path, "split.csv", "split", draft):
        splits = [SPLITS.get(split.lower()) for split in table.texts("split")]
        unknown = table.filled("split") & np.array([split is None for split in splits], bool)
        table.refuse("split", unknown, "is not train, val or test")
        first = dict(zip(reversed(videos), reversed(splits), strict=True))
        other = [bool(video) and first[video] != s for video, s in zip(videos, splits, strict=True)]
        table.refuse("video", other, "is in two splits")
        for video in filter(None, first):
            draft.clips[video].split = first[video]
    for table, videos in _tables(path, "checked.csv", "frame", draft):
        for row, (video, frame) in enumerate(zip(videos, table.integers("frame", -1), strict=True)):
            if video:
                if draft.clips[video].whole and frame >= 0:
                    draft.clips[video].listed.clear()
                clip = draft.clip(table.place(row), video, None if frame < 0 else int(frame))
                clip.whole = bool(frame < 0)


def _tables(
    path: Path, name: str, column: str, draft: BoxDraft
) -> Iterator[tuple[Table, list[str]]]:
    """The table that applies, with the clip that each row means, or nothing."""
    folder = path if path.is_dir() else path.parent
    for file in (sidecar(draft.files[0], name), sidecar(folder, name)):
        if file.is_file():
            draft.files.append(file)
            table = read_table(file, ("video", column))
            names = match_videos(table.texts("video"), draft.clips)
            strangers = set(table.texts("video")) - names.keys()
            # A split may serve a larger set, but a mistyped row of checked frames would be lost.
            if strangers and (column == "frame" or len(names) < len(draft.clips)):
                log.warning("%s: names videos with no labels: %s", file, listing(sorted(strangers)))
            yield table, [names.get(video, "") for video in table.texts("video")]
            return


def checked_rows(labels: BoxLabels, marks_empty_frames: bool) -> list[tuple[str, int | None]]:
    """The rows of `checked.csv`, for the clips where a reader of the boxes would guess wrong."""
    rows: list[tuple[str, int | None]] = []
    for name, clip in labels.clips.items():
        boxed = set(clip.frames.tolist())
        if clip.whole or len(clip.listed) == clip.frame_count:
            if every_nth(clip.frames) and not marks_empty_frames:
                rows.append((name, None))
        elif not marks_empty_frames or (boxed == clip.listed and not sampled(boxed)):
            rows += [(name, frame) for frame in sorted(clip.listed)]
    return rows
