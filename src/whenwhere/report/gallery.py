"""The hits of a search by words or by example, as a page that plays each one."""

import base64
import logging
from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import cv2
import numpy as np

from whenwhere.batch.workers import Workers
from whenwhere.datasets.box_formats import json_lines
from whenwhere.datasets.cells import number
from whenwhere.datasets.documents import head
from whenwhere.datasets.table import has_columns, read_table
from whenwhere.errors import ErrorCollector, InputError
from whenwhere.features.views import surroundings
from whenwhere.files import atomic_text, find_named, is_image
from whenwhere.gate import Origin, gate
from whenwhere.names import FOOTAGE_SUFFIXES, match_videos
from whenwhere.records import Pixels
from whenwhere.report.assets import data_element, template
from whenwhere.report.page_files import PageFiles
from whenwhere.results.ranking import REPLACED
from whenwhere.video.clips import cut_clip
from whenwhere.video.fingerprint import short_fingerprint
from whenwhere.video.frame import scale
from whenwhere.video.reader import read_frames

log = logging.getLogger(__name__)

# A hit may last for hours, so its clip keeps to this much before and after its moment.
BEFORE_SECONDS, AFTER_SECONDS = 3.0, 12.0
MARGIN_SECONDS = 1.0
PICTURE_HEIGHT = 360
MAX_HITS = 500


@dataclass(frozen=True)
class _Hit:
    """A row of `find`'s table."""

    video: str
    label: str
    track: str
    match: str
    clock_start: str
    source: str
    fingerprint: str
    start: float
    end: float
    score: float
    moment: float
    box: list[float]


def holds_hits(path: Path) -> bool:
    is_table = path.suffix.lower() == ".csv" and path.is_file()
    return is_table and has_columns(head(path), "video", "match", "moment")


def write_gallery(
    tables: Sequence[Path], out: Path, videos: Sequence[Path], overwrite: bool
) -> None:
    """A hit whose video cannot be read is listed all the same, and raised afterwards."""
    hits = [(table, hit) for table in tables for hit in _read(table)]
    if len(hits) > MAX_HITS:
        raise InputError(f"{tables[0]}: has {len(hits):,} hits, and a gallery holds {MAX_HITS}")
    given = find_named(videos, FOOTAGE_SUFFIXES)
    names = match_videos({hit.video for _, hit in hits}, given)
    errors, cards = ErrorCollector(), []
    before, after = template("gallery.html")
    with (
        gate([out], Origin("report", inputs=tables), overwrite),
        atomic_text(out) as page,
        TemporaryDirectory() as scratch,
    ):
        page.write(before)
        parts = PageFiles(out, page)
        for table, hit in hits:
            cards.append(card := vars(hit) | {"source": None})
            with errors.held(InputError):
                named = hit.video in names and given[names[hit.video]]
                source = _checked(hit, named or json_lines.locate(hit.source, table))
                card |= _pictures(source, hit)
                if not is_image(source):
                    card |= _clip(source, hit, Path(scratch, f"{len(cards)}.mp4"), parts, errors)
        page.write(data_element({"title": out.stem, "hits": cards}) + after)
    if folder := parts.tidy():
        log.info("%s: too large for one file; keep %s beside it", out, folder.name)
    errors.conclude()


def _checked(hit: _Hit, source: Path | None) -> Path:
    changed = source and hit.fingerprint not in ("", short_fingerprint(source))
    if changed or hit.fingerprint == REPLACED:
        raise InputError(f'"{hit.video}": is not the video that was searched; index it again')
    if not source:
        raise InputError(f'"{hit.video}": was not found; give `videos` its folder')
    return source


def _read(path: Path) -> Iterator[_Hit]:
    table = read_table(path, ["video", "start", "end", "score", "match", "moment"])
    names = ["video", "label", "track", "match", "clock_start", "source", "fingerprint"]
    texts = map(table.texts, names)
    numbers = (table.numbers(name).tolist() for name in ["start", "end", "score", "moment"])
    boxes = [list(map(number, cell.split())) for cell in table.texts("box")]
    wrong = [len(box) not in (0, 4) or not np.isfinite(box).all() for box in boxes]
    table.refuse("box", wrong, "is not left, top, right and bottom")
    return map(_Hit, *texts, *numbers, boxes)


def _pictures(source: Path, hit: _Hit) -> dict[str, Any]:
    """The frame that matched and, for a track, the part of it that did."""
    with closing(read_frames(source, spans=[(hit.moment - 1e-3, hit.moment + 1)])) as images:
        if (image := next(images, None)) is None:
            raise InputError(f"{source}: has no frame at {hit.moment:g} s")
    rgb = image.rgb()
    detail = _jpeg(surroundings(rgb, np.array(hit.box))) if hit.box else None
    return {"size": image.size, "poster": _jpeg(rgb), "detail": detail}


def _jpeg(rgb: Pixels) -> str:
    height, width = rgb.shape[:2]
    if height > PICTURE_HEIGHT:
        rgb = scale(rgb, (max(width * PICTURE_HEIGHT // height, 1), PICTURE_HEIGHT))
    jpeg = cv2.imencode(".jpg", rgb[..., ::-1], [cv2.IMWRITE_JPEG_QUALITY, 80])[1]
    return f"data:image/jpeg;base64,{base64.b64encode(jpeg.tobytes()).decode()}"


def _clip(
    source: Path, hit: _Hit, file: Path, parts: PageFiles, errors: ErrorCollector
) -> dict[str, Any]:
    # With a zone or a line, the best view may be from before the track got there, or after.
    middle = min(max(hit.moment, hit.start), hit.end)
    start = max(hit.start - MARGIN_SECONDS, middle - BEFORE_SECONDS, 0)
    began = cut_clip(source, file, start, min(hit.end + MARGIN_SECONDS, middle + AFTER_SECONDS))
    address = parts.add_videos([file], Workers(), errors).get(file)
    return {"clip": address, "from": max(start - began, 0)}
