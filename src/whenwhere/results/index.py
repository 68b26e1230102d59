"""One video's views and their vectors, in an SQLite file beside its boxes."""

import json
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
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


def _in_8_bits(vectors: Floats) -> tuple[NDArray[np.int8], Floats]:
    """Each row's codes, and the factor that gives them a length of 1."""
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
    """Its vectors are in memory, a byte to a number. Views are read when they are asked for."""

    path: Path
    about: About
    blocks: list[NDArray[np.int8]]
    scales: Floats

    @classmethod
    def read(cls, path: Path) -> Self:
        with _reading(path) as database:
            about = About(**json.loads(database.execute("SELECT json FROM about").fetchone()[0]))
            rows = database.execute("SELECT codes, scales FROM vectors ORDER BY id").fetchall()
            blocks = [np.frombuffer(codes, np.int8).reshape(-1, about.width) for codes, _ in rows]
            scales = np.frombuffer(b"".join(scales for _, scales in rows), "<f4")
            if sum(map(len, blocks)) != len(scales):
                raise ValueError
            return cls(path, about, blocks, scales)

    def scores(self, query: Floats) -> Floats:
        """Each view's product with `query`. NumPy has no quick one of bytes."""
        codes, [scale] = _in_8_bits(query[None])
        products = [np.asarray(numkong.cdist(codes, block, "dot"))[0] for block in self.blocks]
        return np.concatenate([[], *products]) * self.scales * (scale * np.linalg.norm(query))

    def vector(self, number: int) -> Floats:
        return np.asarray(self.blocks[number // BLOCK][number % BLOCK] * self.scales[number])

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
