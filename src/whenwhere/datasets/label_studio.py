"""Label Studio's JSON and JSON-MIN exports of video tasks, with boxes, activities or both."""

import logging
import math
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any
from urllib.parse import parse_qs, unquote

from pydantic import Field

from whenwhere.datasets.box_draft import Side
from whenwhere.datasets.cells import number
from whenwhere.datasets.documents import Entry, Many, has_keys, read_json, validated
from whenwhere.limits import MAX_FRAMES
from whenwhere.names import listing, split_suffix

log = logging.getLogger(__name__)

DEFAULT_RATE = 24.0

Percent = Annotated[float, Field(ge=-1000, le=1000)]


class Keyframe(Entry):
    frame: float = Field(ge=0, le=MAX_FRAMES)
    x: Percent
    y: Percent
    width: Percent
    height: Percent
    enabled: bool = True
    rotation: float = 0
    time: float = 0


class Range(Entry):
    start: float
    end: float


class Value(Entry):
    labels: list[str] = Field(default_factory=list)
    sequence: Many[Keyframe] = Field(default_factory=list)
    frames: int = Field(0, alias="framesCount", ge=0, le=MAX_FRAMES)
    duration: float = Field(0, ge=0)
    x: float | None = None  # Only a box on a still image has this.
    timelinelabels: list[str] = Field(default_factory=list)
    ranges: list[Range] = Field(default_factory=list)


class Region(Entry):
    id: str = ""
    value: Value = Field(default_factory=Value.model_construct)
    original_width: Side | None = None
    original_height: Side | None = None


class StudioAnnotation(Entry):
    result: list[Region] = Field(default_factory=list)
    was_cancelled: bool = False


class StudioTask(Entry):
    data: dict[str, Any]
    annotations: list[StudioAnnotation] = Field(default_factory=list)


def recognises_tasks(text: str) -> bool:
    listed = has_keys(text, "[", "annotations|data|result|annotation_id|sequence|ranges")
    return listed or has_keys(text, "{", "annotations", "result")


def _tasks(path: Path) -> list[StudioTask]:
    """A file holds a list of tasks, or one. JSON-MIN has a flat record for each annotation."""
    records = read_json(path, object)
    tasks: dict[object, StudioTask] = {}
    for row, record in enumerate(records if isinstance(records, list) else [records]):
        key: object = row
        if isinstance(record, dict) and "annotation_id" in record:
            lists = (values for values in record.values() if isinstance(values, list))
            result = [v | {"value": v} for values in lists for v in values if isinstance(v, dict)]
            done = [{"result": result}] if record["annotation_id"] else []
            key, record = str(record.get("id", [row])), {"data": record, "annotations": done}
        task = validated(StudioTask, record, f"{path}, [{row}]")
        # JSON-MIN lists a task's newest annotation first.
        if tasks.setdefault(key, task) is not task:
            tasks[key].annotations[:0] = task.annotations
    return list(tasks.values())


def read_tasks(path: Path) -> Iterator[tuple[str, list[str], list[Region], float | None]]:
    """Each labelled task's place, the names its video may have, its regions and any frame rate."""
    skipped, repeated = [], []
    for row, task in enumerate(_tasks(path)):
        links = [link for link in task.data.values() if isinstance(link, str)]
        files = [_file(link) for link in links] or [("", "")]
        file, other = next((pair for pair in files if split_suffix(pair[0])[1]), files[0])
        done = [annotation for annotation in task.annotations if not annotation.was_cancelled]
        if len(done) > 1:
            repeated.append(file)
        if done:
            # Label Studio puts eight hex digits before the name of an upload.
            names = [re.sub(r"^[0-9a-f]{8}-(?=.)", "", file), file, other]
            yield f"{path}, [{row}]", names, done[-1].result, _rate(task, done[-1].result)
        else:
            skipped.append(file)
    if repeated:
        log.warning("%s: only the last annotation counts, for %s", path, listing(repeated))
    if skipped:
        log.warning("%s: left out, as nobody labelled them: %s", path, listing(skipped))


def _file(link: str) -> tuple[str, str]:
    """A link's likeliest file name, and the same with no folder or with its last."""
    address, _, query = link.partition("?")
    if local := parse_qs(query).get("d"):
        return local[0].removeprefix("videos/"), local[0].rpartition("/")[2]
    return unquote(address.rpartition("/")[2]), unquote("/".join(address.split("/")[-2:]))


def _rate(task: StudioTask, regions: list[Region]) -> float | None:
    """The export does not state the rate that frames were counted at, but mostly betrays it."""
    for value in (region.value for region in regions):
        exact = [key.frame / key.time for key in value.sequence if key.time > 0 < key.frame]
        if value.frames and value.duration:
            fits = exact and abs(exact[-1] * value.duration - value.frames) <= 1
            return exact[-1] if fits else value.frames / value.duration
        if exact:
            return exact[-1]
    stated = (number(str(task.data.get(key))) for key in ("frameRate", "framerate", "fps"))
    return next((rate for rate in stated if 0 < rate < math.inf), None)
