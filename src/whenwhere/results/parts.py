"""A long video's boxes, which wait on disk so that memory does not grow with its length."""

import pickle
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO

import numpy as np

from whenwhere.datasets.annotations import Annotations
from whenwhere.datasets.checks import check_results
from whenwhere.errors import InputError
from whenwhere.results.coverage import Results
from whenwhere.results.manifest import Manifest

PART_LINES = 5_000


@dataclass(eq=False)
class LongResults(Results):
    """Its `clip` has only the last part's boxes. `spool` has all the parts."""

    spool: IO[bytes] | None = None


def parts(results: Results) -> Iterator[Annotations]:
    """All of a video's results, in the order of time."""
    if not (isinstance(results, LongResults) and results.spool):
        yield results
        return
    results.spool.seek(0)
    # The file has no name, and holds only what `spooled` has just put there.
    while part := pickle.load(results.spool):
        yield replace(part, video=results.video)


@contextmanager
def spooled(
    file: Path, found: Iterable[Annotations], manifest: Manifest | None, unbroken: bool
) -> Iterator[LongResults]:
    """Where frames are missing or damaged, the times of all are kept, to tell which."""
    labels, times, damaged, reached = dict[str, None](), [], [], -1
    with TemporaryFile() as spool:
        for part in found:
            assert part.clip is not None
            check_results(file, part)
            if part.frames[0][0] <= reached:
                raise InputError(f'{file}: the frames of "{part.video}" are out of order')
            reached = part.frames[0][-1]
            labels |= dict.fromkeys(part.labels)
            times += [] if unbroken else [part.clip.times]
            damaged += part.clip.damaged
            pickle.dump(part, spool)
        pickle.dump(None, spool)
        assert part.clip is not None
        clip = replace(part.clip, times=np.vstack(times or [part.clip.times]), damaged=damaged)
        results = LongResults.of(replace(part, clip=clip), manifest)
        results.labels = results.held = list(labels)
        results.skimmed, results.spool = unbroken, spool
        yield results
