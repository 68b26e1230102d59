"""A review under way: the proposals, with what the journal says of them, kept as a data set."""

import logging
import threading
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import count
from pathlib import Path

from whenwhere.errors import InputError
from whenwhere.files import files_below, plain_name, short_hash
from whenwhere.names import FOOTAGE_SUFFIXES, file_key, folded, listing, printable
from whenwhere.review.actions import Action, Step
from whenwhere.review.data_set import DataSet
from whenwhere.review.editing import edited
from whenwhere.review.footage import Footage
from whenwhere.review.journal import Journal
from whenwhere.review.marks import Mark, without_repeats
from whenwhere.review.order import ordered
from whenwhere.review.proposals import Proposed

log = logging.getLogger(__name__)


class Review:
    """`marks` has each video's by id, and `ranks` the place of each proposal in the gallery.

    The folder's labels follow from its journal alone, so other results can be reviewed into it.
    """

    def __init__(self, folder: Path, proposed: Iterable[Proposed], labels: Sequence[str]) -> None:
        self.folder, self.journal, self._data_set = folder, Journal(folder), DataSet(folder)
        self.footage: dict[str, Footage] = {}
        self._proposed = defaultdict[str, dict[str, Mark]](dict)
        # A class is spelled as it first was, since a check counts only for its own spelling.
        names = [*(mark.label for marks in self.journal.done for mark in marks), *labels]
        self._gather(proposed, {folded(name): name for name in reversed(names)})
        self._recall()
        proposals = [mark for marks in self._proposed.values() for mark in marks.values()]
        self._labels = [*labels, *(n for n, _ in Counter(m.label for m in proposals).most_common())]
        self.ranks = {mark.id: rank for rank, mark in enumerate(ordered(proposals))}
        self.marks: dict[str, dict[str, Mark]] = {}
        self._saved: dict[str, list[Mark]] = {}
        self._lock = threading.Lock()
        self._save(self.footage)

    @property
    def classes(self) -> list[str]:
        """In an order that lasts, since their keys go by it."""
        used = {mark.label for marks in self._saved.values() for mark in marks}
        given = (mark.label for marks in self.journal.done for mark in marks if mark.label in used)
        names = dict.fromkeys(map(folded, self._labels), "")
        for name in (*given, *self._labels):
            names[folded(name)] = names.get(folded(name)) or name
        return list(filter(None, names.values()))

    def act(self, action: Action) -> list[Mark]:
        """Do it, unless it was done, and save it. Returns the marks that it touched."""
        with self._lock:
            self._data_set.check()
            if action.key in self.journal.keys:
                pass
            elif isinstance(action, Step):
                self.journal.step(action.key, action.do)
            else:
                footage = self.named(action.video)
                marks = edited(action, footage, self.marks[footage.name], self.classes)
                footage.link(self.folder)
                self.journal.add(action.key, footage.video, marks + self._undecided(marks[0]))
            marks = self.journal.keys[action.key]
            self._save(self.footage.keys() & {marks[0].video})
            return marks

    def close(self) -> None:
        """Wait for an action that has begun."""
        with self._lock:
            pass

    def named(self, video: str) -> Footage:
        if video not in self.footage:
            raise InputError(f'no video is called "{video}"')
        return self.footage[video]

    def _undecided(self, mark: Mark) -> list[Mark]:
        """The open proposals where something is said to be absent, which must stay masked."""
        if mark.state not in ("checked", "rejected"):
            return []
        saved = {mark.id, *(each.id for each in self._saved[mark.video])}
        others = self.marks[mark.video].values()
        return [each for each in others if each.id not in saved and each.overlaps(mark)]

    def _save(self, changed: Iterable[str]) -> None:
        for name in changed:
            saved = self.journal.marks(name)
            marks = without_repeats((self._proposed[name] | saved).values())
            self.marks[name] = {mark.id: mark for mark in marks}
            self._saved[name] = [mark for mark in saved.values() if mark.id in self.marks[name]]
        saved_ones = self._saved.items()
        self._data_set.write([(self.journal.videos[n], marks) for n, marks in saved_ones if marks])

    def _gather(self, proposed: Iterable[Proposed], spellings: dict[str, str]) -> None:
        """A video that has labels is known again by its content, wherever it now lies."""
        known, by_size = self.journal.videos.values(), defaultdict(list)
        for video in known:
            by_size[video.fingerprint.size].append(video)
        taken = {file_key(file.name): file for file in files_below(self.folder, FOOTAGE_SUFFIXES)}
        taken |= {file_key(video.name): self.journal.path for video in known}
        names: dict[Path, str] = {}
        for given, source, marks in proposed:
            if not (name := names.get(source.resolve())):
                alike = by_size[source.stat().st_size] if source.exists() else []
                same = next((video for video in alike if video.fingerprint.is_of(source)), None)
                name = names[source.resolve()] = (
                    same.name if same else _free_name(given, source, taken)
                )
                self.footage.setdefault(name, Footage(name, source, same))
            for mark in marks:
                id = short_hash(name, mark.id)[:16]
                label = spellings.setdefault(folded(mark.label), mark.label)
                self._proposed[name][id] = replace(mark, id=id, video=name, label=label)

    def _recall(self) -> None:
        """Add the videos of earlier sittings, if the folder still has them."""
        known = self.journal.videos.values()
        for video in known:
            if video.name in self.footage:
                self.footage[video.name].link(self.folder)
            if video.fingerprint.is_of(file := self.folder / video.file):
                self.footage.setdefault(video.name, Footage(video.name, file, video))
            else:
                self.footage.pop(video.name, None)
                self._proposed.pop(video.name, None)
        if lost := [self.folder / video.file for video in known if video.name not in self.footage]:
            log.warning("Missing or changed, so their labels are left out: %s", listing(lost))


def _free_name(video: str, source: Path, taken: dict[str, Path]) -> str:
    """A name that no reader of the folder can take for another file's. It is then taken too."""
    stem = " ".join(plain_name(printable(video)).replace(".", "_").split()) or "video"
    names = (f"{stem}-{number}" if number > 1 else stem for number in count(1))
    name = next(n for n in names if file_key(n) not in taken or _same(taken[file_key(n)], source))
    taken[file_key(name)] = source
    return name


def _same(a: Path, b: Path) -> bool:
    return a.exists() and b.exists() and a.samefile(b)
