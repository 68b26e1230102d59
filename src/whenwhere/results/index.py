"""One video's views and their vectors, in an SQLite file beside its boxes."""

import json
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple, Self

import numkong
import numpy as np
from numpy.typing import NDArray

from whenwhere.errors import InputError
from whenwhere.files import atomic
from whenwhere.records import Floats

ENDING = ".views.sqlite"
FORMAT_VERSION = 1
# The label of a view of the whole frame.
SCENE = "scene"
# Vectors are stored in blocks, since a row for each would take longer to read than to search.
BLOCK = 256

_SCHEMA = f"""
PRAGMA page_size = 16384;
PRAGMA journal_mode = OFF;
PRAGMA user_version = {FORMAT_VERSION};
CREATE TABLE about (json TEXT NOT NULL);
CREATE TABLE views (
    id INTEGER PRIMARY KEY, label TEXT NOT NULL, track INTEGER, stays TEXT NOT NULL,
    moment REAL NOT NULL, box TEXT NOT NULL
);
CREATE TABLE vectors (id INTEGER PRIMARY KEY, codes BLOB NOT NULL, scales BLOB NOT NULL);
"""


# The codes of vectors, and the factor that gives each a length of 1.
_Block = tuple[NDArray[np.int8], Floats]


class View(NamedTuple):
    """How a track, or with no `track` the scene, looked at `moment`. It stands for its `stays`.

    A scene has a `box` if the view is only of the part that changed.
    """

    label: str
    track: int | None
    stays: list[tuple[float, float]]
    moment: float
    box: list[float] | None


class About(NamedTuple):
    """`labels` are the classes that get views. `checksum` and `width` are the `embedder`'s."""

    video: str
    source: str
    labels: list[str]
    embedder: str
    checksum: str
    width: int
    seconds: float = 0.0


def _in_8_bits(vectors: Floats) -> _Block:
    codes = np.round(vectors * 127 / np.abs(vectors).max(axis=1, keepdims=True).clip(1e-9))
    return codes.astype(np.int8), 1 / np.linalg.norm(codes, axis=1).clip(1)


@contextmanager
def writing_views(path: Path, about: About) -> Iterator[Callable[[View, Floats], None]]:
    block, count, seconds = list[Floats](), 0, 0.0

    def flush() -> None:
        codes, scales = _in_8_bits(np.array(block))
        row = codes.tobytes(), scales.astype("<f4").tobytes()
        database.execute("INSERT INTO vectors (codes, scales) VALUES (?, ?)", row)
        block.clear()

    def write(view: View, vector: Floats) -> None:
        nonlocal count, seconds
        stays = json.dumps(np.round(view.stays, 6).tolist())
        box = json.dumps(view.box and np.round(view.box, 1).tolist())
        row = count, view.label, view.track, stays, round(view.moment, 6), box
        database.execute("INSERT INTO views VALUES (?, ?, ?, ?, ?, ?)", row)
        block.append(vector)
        count, seconds = count + 1, max(seconds, view.stays[-1][1])
        if len(block) == BLOCK:
            flush()

    try:
        with atomic(path) as scratch, closing(sqlite3.connect(scratch)) as database:
            database.executescript(_SCHEMA)
            yield write
            if block:
                flush()
            fields = about._replace(seconds=seconds)._asdict()
            database.execute("INSERT INTO about VALUES (?)", [json.dumps(fields)])
            database.commit()
    except sqlite3.OperationalError as error:  # Such as a full disk, which ends the whole run.
        raise OSError(f"{path}: {error}") from error


@dataclass(frozen=True, eq=False)
class VideoIndex:
    """Unless its vectors are `kept` in memory, they are read when asked for, as its views are."""

    path: Path
    about: About
    kept: list[_Block] | None = None

    @classmethod
    def read(cls, path: Path) -> Self:
        with _reading(path) as database:
            [about] = database.execute("SELECT json FROM about").fetchone()
            return cls(path, About(**json.loads(about)))

    def loaded(self) -> Self:
        return replace(self, kept=list(self._blocks()))

    def scores(self, query: Floats) -> Floats:
        """Each view's product with `query`. NumPy has no quick one of bytes."""
        asked, [scale] = _in_8_bits(query[None])
        products = [
            np.asarray(numkong.cdist(asked, codes, "dot"))[0] * scales
            for codes, scales in self._blocks()
        ]
        return np.asarray(np.concatenate([[], *products]) * (scale * np.linalg.norm(query)))

    def vector(self, number: int) -> Floats:
        codes, scales = next(islice(self._blocks(), number // BLOCK, None))
        return np.asarray(codes[number % BLOCK] * scales[number % BLOCK])

    def _blocks(self) -> Iterator[_Block]:
        if self.kept is not None:
            yield from self.kept
            return
        with _reading(self.path) as database:
            for codes, raw in database.execute("SELECT codes, scales FROM vectors ORDER BY id"):
                scales = np.frombuffer(raw, "<f4")
                yield np.frombuffer(codes, np.int8).reshape(len(scales), self.about.width), scales

    def views(self, numbers: list[int], labels: list[str]) -> Iterator[tuple[int, View]]:
        """Those of these `numbers` that have one of the `labels`, in that order."""
        chosen = """
            SELECT views.* FROM json_each(?) AS asked CROSS JOIN views ON views.id = asked.value
            WHERE label IN (SELECT value FROM json_each(?))
        """
        with _reading(self.path) as database:
            rows = database.execute(chosen, [json.dumps(numbers), json.dumps(labels)])
            for number, label, track, stays, moment, box in rows:
                spans = [(float(start), float(end)) for start, end in json.loads(stays)]
                yield number, View(label, track, spans, float(moment), json.loads(box))


@contextmanager
def _reading(path: Path) -> Iterator[Any]:
    path.open("rb").close()  # SQLite would not say why it cannot open a file.
    # A finished file is never changed, only replaced, so it needs no locks.
    address = f"{path.absolute().as_uri()}?immutable=1"
    try:
        with closing(sqlite3.connect(address, uri=True)) as database:
            [version] = database.execute("PRAGMA user_version").fetchone()
            if version > FORMAT_VERSION:
                raise InputError(
                    f"{path}: format version {version} is newer than this release's "
                    f"{FORMAT_VERSION}; upgrade whenwhere"
                )
            yield database
    except InputError:
        raise
    except (sqlite3.Error, ValueError, TypeError):
        raise InputError(f"{path}: is damaged; delete it, and index its video again") from None
