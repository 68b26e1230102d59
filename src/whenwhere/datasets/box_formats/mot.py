"""MOTChallenge: `frame,id,left,top,width,height,flag,...`, all counted from 1."""

import configparser
import logging
import re
from pathlib import Path

import numpy as np
from pydantic import Field

from whenwhere.datasets.box_draft import BoxDraft, Side, every_nth, stated_size
from whenwhere.datasets.boxes import IGNORED, SCORED, VOID, BoxLabels, corners
from whenwhere.datasets.documents import Entry, read_lines, read_text, validated
from whenwhere.datasets.output import Output
from whenwhere.datasets.table import read_rows, save_table
from whenwhere.errors import InputError
from whenwhere.files import IMAGE_SUFFIXES, files_below
from whenwhere.limits import MAX_FRAMES
from whenwhere.names import split_in

log = logging.getLogger(__name__)

SUFFIXES = (".txt", ".csv")
COLUMNS = ("frame", "id", "left", "top", "width", "height", "flag", "class", "visibility", "z")
PERSON = "person"
# A person on a vehicle, a static person, a distractor and a reflection.
DISTRACTORS = [2, 7, 8, 12]
MOT20_DISTRACTORS = [*DISTRACTORS, 6]

_FRAME = r"\d+(?:\.0*|\.\d+[eE]\+\d+)?"  # NumPy saves whole numbers with an exponent.
_ROW = re.compile(rf'^[ "]*{_FRAME}"? *([,;\t|])([ "]*-?[\d.,eE+-]{{1,30}}?"? *\1){{4}}', re.M)


class SequenceInfo(Entry):
    imdir: str = Field("img1", pattern=r"^[\w -]+$")
    framerate: float | None = Field(None, gt=0)
    seqlength: int | None = Field(None, ge=0, le=MAX_FRAMES)
    imwidth: Side = Field(0, ge=0)
    imheight: Side = Field(0, ge=0)


def recognises(path: Path, text: str) -> bool:
    return path.name.lower().endswith("gt.txt") or bool(_ROW.search(text[:2000]))


def read(path: Path, draft: BoxDraft) -> None:
    nested = path.absolute().parent.name in ("gt", "det") and path.stem in ("gt", "det")
    folder = path.absolute().parents[nested]
    has_info = (nested or path.stem == "gt") and (folder / "seqinfo.ini").is_file()
    name = draft.name_of(folder if nested or has_info else path.with_suffix("")).removesuffix(".gt")
    if nested and not has_info:
        name = draft.media.choose(name, draft.media.beside(folder, None))
    clip = draft.clip(path, name)
    clip.split = split_in(folder.parent.name)
    if nested or has_info:
        info = _sequence(folder / "seqinfo.ini") if has_info else SequenceInfo.model_construct()
        clip.length, clip.rate = info.seqlength, info.framerate
        clip.size = stated_size(info.imwidth, info.imheight)
        clip.images = dict(enumerate(files_below(folder / info.imdir, IMAGE_SUFFIXES)))

    table = read_rows(path, COLUMNS)
    frames, flags = table.integers("frame") - 1, table.numbers("flag", 1)
    table.refuse("frame", frames < 0, "is before the first, which is 1")
    if clip.length:
        table.refuse("frame", frames >= clip.length, f"is past the sequence's {clip.length} frames")
    boxes = corners(np.stack([table.numbers(side) for side in COLUMNS[2:6]], 1)) - 1
    found = draft.truth is not None or not np.isin(flags, (-1, 0, 1)).all()
    # The ten columns of 2015 end in a position in the world, where later files have a class.
    kinds = np.where(table.filled("z"), 1, abs(table.numbers("class", 1))).clip(0, MAX_FRAMES)
    roles = np.where((flags == 0) & (not found), IGNORED, SCORED)
    if (path.parent / "labels.txt").is_file():
        names = read_lines(path.parent / "labels.txt")
        table.refuse("class", (kinds < 1) | (kinds > len(names)), "is not a line of labels.txt")
        rows, labels = np.arange(len(frames)), [names[int(kind) - 1] for kind in kinds]
    else:
        excuses = np.isin(kinds, MOT20_DISTRACTORS if "MOT20" in name else DISTRACTORS)
        if not found:
            roles = np.select([excuses, flags == 0], [IGNORED, VOID], SCORED)
        names, rows = [PERSON], np.flatnonzero((kinds == 1) | excuses | found)
        labels = names * len(rows)
        if dropped := len(kinds) - len(rows):
            clip.scenery = np.delete(np.column_stack([frames, boxes]), rows, axis=0)
            message = "%s: %s of the boxes are not people, and left out; labels.txt can name them"
            log.warning(message, path, f"{dropped:,}")
    draft.classes += names
    places, scores = table.places(rows), flags[rows] if found else 1
    tracks = table.integers("id")[rows]
    draft.add(places, name, frames[rows], labels, boxes[rows], scores, tracks, roles[rows])
    clip.whole = not every_nth(frames)


def _sequence(path: Path) -> SequenceInfo:
    parser = configparser.ConfigParser(interpolation=None, inline_comment_prefixes=("#", ";"))
    try:
        parser.read_string(read_text(path), path.name)
    except configparser.Error as error:
        raise InputError(f"{path}: {' '.join(str(error).split())}") from None
    fields = {
        key: value.strip('"') for section in parser.values() for key, value in section.items()
    }
    return validated(SequenceInfo, fields, str(path))


def write(labels: BoxLabels, out: Output) -> None:
    kinds = {label: kind for kind, label in enumerate(labels.classes, 1)}
    for video, clip in labels.clips.items():
        shift = int(0 in clip.objects.tracks)
        rows = []
        for b in clip.boxes():
            track, flag = b.track + shift * (b.track >= 0), b.score * (b.role == SCORED)
            rows.append((b.frame + 1, track, b.x + 1, b.y + 1, b.w, b.h, flag, kinds[b.label], 1))
        save_table(out.file(f"{video}/gt/gt.txt"), rows)
        if not set(labels.classes) <= {PERSON}:
            names = "".join(f"{label}\n" for label in labels.classes)
            out.file(f"{video}/gt/labels.txt").write_text(names, "utf-8")
        if out.single:
            continue
        width, height = clip.size or (None, None)
        info = {"name": Path(video).name, "imDir": "img1", "frameRate": clip.rate}
        info |= {"seqLength": clip.length, "imWidth": width, "imHeight": height}
        lines = "".join(f"{key}={value}\n" for key, value in info.items() if value)
        out.file(f"{video}/seqinfo.ini").write_text(f"[Sequence]\n{lines}", "utf-8")
        if len(clip.images) == clip.frame_count:
            for frame in clip.images:
                out.image(f"{video}/img1", f"{frame + 1:06}", clip, frame)
        else:
            out.footage(video, clip)
