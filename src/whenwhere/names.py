"""When two spellings name the same class, video or split."""

import logging
import os
import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable
from difflib import get_close_matches
from functools import cached_property, lru_cache
from urllib.parse import unquote

from whenwhere.errors import InputError
from whenwhere.files import IMAGE_SUFFIXES, VIDEO_SUFFIXES, natural_order
from whenwhere.limits import MAX_CLASSES, MAX_NAME_LENGTH

log = logging.getLogger(__name__)

MAX_FOLDERS = 32
FOOTAGE_SUFFIXES = IMAGE_SUFFIXES | VIDEO_SUFFIXES
SPLITS = {
    **dict.fromkeys(["train", "training"], "train"),
    **dict.fromkeys(["val", "valid", "validation", "dev"], "val"),
    **dict.fromkeys(["test", "testing"], "test"),
}

Index = dict[tuple[str, ...], list[str]]


@lru_cache
def split_in(name: str) -> str | None:
    """The split that a name such as `instances_val2017` speaks of."""
    words = re.findall("[a-z]+", name.lower())
    return next((SPLITS[word] for word in words if word in SPLITS), None)


def note_unknown_splits(source: object, splits: Iterable[str]) -> None:
    if unknown := [split for split in dict.fromkeys(splits) if split and not split_in(split)]:
        log.warning("%s: splits are train, val and test, and not %s", source, listing(unknown))


def listing(names: Iterable[object], most: int = 5) -> str:
    """The first few names, for a message."""
    # A path is never cut, since its end tells most.
    texts = [str(name) if isinstance(name, os.PathLike) else f"{name!s:.80}" for name in names]
    more = f" and {len(texts) - most:,} more" if len(texts) > most else ""
    return (", ".join(texts[:most]) or "none") + more


def unknown(kind: str, name: str, known: Collection[str], choice: str = "choose from") -> str:
    """The message for a name that is not `known`."""
    close = get_close_matches(folded(name), known, 1)
    advice = f'did you mean "{close[0]}"?' if close else f"{choice} {listing(known, 100)}"
    return f'no {kind} is called "{name}"; {advice}'


def folded(name: str) -> str:
    """A class name without the differences that nobody means: case, spacing, Unicode form."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def class_number(name: str) -> int | None:
    """The number of a class that has no name: `92`, or as Charades writes it, `c092`."""
    found = re.fullmatch(r"c(\d{3})|(\d{1,9})", name)
    return int(found[1] or found[2]) if found else None


def spellings(source: object, declared: Iterable[str], used: Iterable[str]) -> dict[str, str]:
    """Each name's class: the declared ones in their order, then the rest in alphabetical order.

    A name that differs from another only as `folded` allows takes the declared or commoner form.
    """
    classes = {name: name for name in declared}
    counts = Counter(used)
    if (count := len(classes.keys() | counts)) > MAX_CLASSES:
        raise InputError(f"{source}: {count:,} classes is past the limit of {MAX_CLASSES:,}")
    for name in classes | counts:
        if not name.strip() or len(name) > MAX_NAME_LENGTH or min(name) < " ":
            raise InputError(
                f"{source}: the class {name[:40]!r} must have 1 to {MAX_NAME_LENGTH} characters, "
                "and no tab, line break or other control character"
            )
    chosen = {folded(name): name for name in classes}
    for name, _ in counts.most_common():
        chosen.setdefault(folded(name), name.strip())
    for name in sorted(counts.keys() - classes, key=lambda n: natural_order(folded(n) + n)):
        classes[name] = chosen[folded(name)]
        if classes[name] != name:
            log.info('%s: "%s" is read as "%s"', source, name, classes[name])
    return classes


def note_lookalikes(source: object, videos: Iterable[str]) -> None:
    """File names may differ only in case, so such videos stay apart. More often it is a slip."""
    first: dict[str, str] = {}
    for video in videos:
        if (other := first.setdefault(folded(video), video)) != video:
            log.warning('%s: "%s" and "%s" are taken as two videos', source, other, video)


def match_classes(names: Iterable[str], classes: Collection[str]) -> dict[str, str]:
    """Which of `classes` each name is. A name that is none of them is left out."""

    def key(name: str) -> str | int:
        return folded(name) if (number := class_number(name)) is None else number

    alike, same = {key(name): name for name in classes}, set(classes)
    found = {name: name if name in same else alike.get(key(name)) for name in names}
    return {name: match for name, match in found.items() if match}


def split_suffix(name: str) -> tuple[str, str]:
    """A name with forward slashes and without the suffix of a video or image, and that suffix."""
    name = name.replace("\\", "/")
    stem, dot, suffix = name.rpartition(".")
    suffix = dot + suffix.lower()
    return (stem, suffix) if stem and suffix in FOOTAGE_SUFFIXES else (name, "")


def file_key(name: str) -> str:
    """A file's name without what tools change: its suffix, its case, and `%20` for a space."""
    return folded(unquote(split_suffix(name)[0]))


def split_frame(image: str) -> tuple[str, int]:
    """The video and frame of an image such as `door_frame000012`. Any other is its own video."""
    found = re.fullmatch(r"(.+)_frame(\d{6,9})", split_suffix(image)[0])
    return (found[1], int(found[2])) if found else (image, 0)


def video_names(files: Collection[str]) -> dict[str, str]:
    """Each file's `video` name: its suffix goes, unless two names would then collide."""
    counts = Counter(split_suffix(file)[0] for file in set(files))
    return {file: stem if counts[stem := split_suffix(file)[0]] == 1 else file for file in files}


class VideoNames(dict[str, None]):
    """The names of videos, to look others up in.

    `door`, `Door.mp4` and `videos/door` are the same video, unless another could be meant.
    """

    def __init__(self, names: Iterable[str]) -> None:
        super().__init__(dict.fromkeys(names))

    @cached_property
    def _index(self) -> tuple[Index, Index]:
        """The names by their whole paths, and by every ending of those."""
        whole, endings = defaultdict(list), defaultdict(list)
        for name in self:
            whole[parts := _parts(name)].append(name)
            for start in range(len(parts)):
                endings[parts[start:]].append(name)
        return whole, endings

    def match(self, wanted: Iterable[str]) -> dict[str, str]:
        """Which of the names each wanted one means. One that means none is left out."""
        names = dict.fromkeys(wanted)
        matches = {name: name for name in names if name in self}
        owners = dict(matches)
        for name in [name for name in names if name not in matches]:
            (whole, endings), parts, suffix = self._index, _parts(name), split_suffix(name)[1]
            shorter = (whole.get(parts[start:]) for start in range(1, len(parts)))
            near = whole.get(parts) or endings.get(parts) or next(filter(None, shorter), [])
            near = [n for n in near if not suffix or split_suffix(n)[1] in ("", suffix)]
            near = [n for n in near if owners.get(n) != n or _parts(n) == parts]
            if len(near) > 1:
                raise InputError(
                    f'the video "{name}" could be {listing(near)}; give its whole name'
                )
            for match in near:
                if owners.setdefault(match, name) != name:
                    raise InputError(
                        f'"{owners[match]}" and "{name}" could both be the video "{match}"; '
                        "give each its whole name, spelled one way"
                    )
                matches[name] = match
        return matches


_recent_names = lru_cache(4)(VideoNames)


def match_videos(wanted: Iterable[str], available: Iterable[str]) -> dict[str, str]:
    return _recent_names(tuple(available)).match(wanted)


def printable(name: str) -> str:
    """With any bytes of a file's name that are not UTF-8 spelled out, as results spell them."""
    return name.encode(errors="backslashreplace").decode()


def _parts(name: str) -> tuple[str, ...]:
    name = printable(name)
    return tuple(p for p in file_key(name).split("/") if p.strip("."))[-MAX_FOLDERS:]
