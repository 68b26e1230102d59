"""`find`."""

import logging
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, get_args

from whenwhere.arguments import Location, Locations, Names, paths
from whenwhere.datasets.table import write_table
from whenwhere.errors import InputError
from whenwhere.files import is_image
from whenwhere.models.embeddings import EmbeddingConfig
from whenwhere.names import listing
from whenwhere.records import Pixels
from whenwhere.results.coverage import Results
from whenwhere.results.index_reading import Indexed, read_indexes
from whenwhere.results.question import Place, Question, table
from whenwhere.results.ranking import Query, rank
from whenwhere.results.search import Cut, cut_all, in_time, matches, plan_cut
from whenwhere.results.summaries import COLUMNS, CROSSING_COLUMNS, HIT_COLUMNS, TrackSummary
from whenwhere.rules.lines import Direction
from whenwhere.rules.wall_clock import Moment, TimeWindow, WallClock
from whenwhere.train.hub import prepare

# The runtime takes long to load, and only a ranking needs it.
if TYPE_CHECKING:
    from whenwhere.features.embedder import Embedder

log = logging.getLogger(__name__)

DEFAULT_TOP = 10
# The least of a strong and of a possible match: in logits for words, and a cosine for pictures.
WORD_LOGITS = 10.0, 7.2
PICTURE_COSINES = 0.9, 0.8


def find(
    results: Locations,
    label: Names = (),
    zone: Place | None = None,
    between: tuple[str | Moment, str | Moment] | None = None,
    min_seconds: float = 0,
    start_time: str | Moment | None = None,
    videos: Locations = (),
    clips: Location | None = None,
    line: Place | None = None,
    direction: Direction | None = None,
    out: Location | None = None,
    *,
    text: str | None = None,
    like: Location | Pixels | None = None,
    top: int | None = None,
    keep: bool = True,
    overwrite: bool = False,
) -> list[TrackSummary]:
    """List the tracks and activities in saved results that meet all the conditions.

    `zone` is a rectangle or a polygon's corners, in fractions of the frame, as numbers or as text.
    `line` is two such points, and makes each crossing a row. `between` is a span of seconds, times
    of day or dates, and `start_time` says when a video began.

    To search an index, give a description as `text`, or an image file or RGB array as `like`. The
    best hits come first, and each says how good a `match` it is. `top` limits the number of rows,
    and is 10 for such a search. With `keep`, the index stays in memory for the next search.

    `clips` is a folder that gets a clip of each row. `out` is a .csv file for the table, or "-" for
    standard output. `overwrite` allows replacing files that `find` did not make from these results.
    If some footage was not analysed, or cannot be searched or cut, `IncompleteError` says which.
    """
    if direction is not None and (line is None or direction not in get_args(Direction)):
        raise InputError("`direction` is forward or backward, and needs `line`")
    if text is not None and like is not None:
        raise InputError("give `text` or `like`, and not both")
    if text is not None and not any(map(str.isalnum, text)):
        raise InputError("`text` holds no word")
    if top is not None and top < 1:
        raise InputError(f"`top` is {top}; it must be at least 1")
    hours = TimeWindow.read(*between) if between else None
    question = Question(label, zone, line, direction=direction, hours=hours, seconds=min_seconds)
    WallClock.of("", None, start_time)  # A wrong one is refused even if nothing matches.
    errors, cuts = question.errors, dict[Path, Cut]()
    with table(out, "find", results, overwrite) as stream:
        if text is None and like is None:
            rows = list(_listed(question, results, videos, start_time))
            rows = sorted(rows, key=lambda row: -row[1].score)[:top] if top else rows
            columns = COLUMNS if line is None else CROSSING_COLUMNS
        else:
            indexes = read_indexes(paths(results), paths(videos), errors, keep)
            query = _query(_embedder(indexes), text, like)
            rows = rank(indexes, query, question, top or DEFAULT_TOP, start_time)
            columns = HIT_COLUMNS
        question.check()
        found = []
        for saved, each in rows:
            if not (clips and saved.replaced):
                clip = None
                with errors.held(InputError):
                    clip = str(plan_cut(saved, each, Path(clips), cuts)) if clips else None
                found.append(replace(each, clip=clip))
        made = cut_all(cuts, overwrite, errors)
        found = [each if each.clip in made else replace(each, clip=None) for each in found]
        if stream:
            write_table(stream, [columns, *(each.row().values() for each in found)])
    if found and found[0].match == "weak":
        log.info("No match is better than weak: it is not there, too small, or too vaguely put")
    return errors.deliver(found)


def _listed(
    question: Question, results: Locations, videos: Locations, start_time: str | Moment | None
) -> Iterator[tuple[Results, TrackSummary]]:
    for saved in question.read(results, videos, start_time):
        with question.answering():
            found = in_time(saved, matches(question, saved), question.conditions.hours, start_time)
            # Its boxes are left behind, or a whole archive's would add up.
            bare = Results(saved.video, source=saved.source, replaced=saved.replaced)
            yield from ((bare, each) for each in found)


def _embedder(indexes: list[Indexed]) -> "Embedder":
    """The one that made them all, since vectors of two models cannot be compared."""
    makers = {each.index.about.checksum: each.index for each in indexes}
    if len(makers) > 1:
        files = listing(index.path for index in makers.values())
        raise InputError(f"{files}: were indexed with different embedders; search them apart")
    [(checksum, index)] = makers.items()
    folder = prepare(index.about.embedder, "embeddings")
    if EmbeddingConfig.read(folder).checksum != checksum:
        raise InputError(
            f"{index.about.embedder}: is no longer the model that made {index.path}; index it again"
        )
    return _loaded(folder, checksum)


@lru_cache(1)
def _loaded(folder: Path, checksum: str) -> "Embedder":
    from whenwhere.features.embedder import Embedder

    return Embedder(folder)


def _query(embedder: "Embedder", text: str | None, like: Location | Pixels | None) -> Query:
    if text is not None:
        strong, possible = (logit / embedder.config.scale for logit in WORD_LOGITS)
        return Query(embedder.words(text), strong, possible, text)
    from whenwhere.features.views import between_bars
    from whenwhere.video.sources import read_source

    assert like is not None
    if isinstance(like, str | Path) and not is_image(like):
        raise InputError(f"{like}: `like` takes an image, such as a .jpg or .png")
    return Query(embedder.picture(between_bars(next(read_source(like)).rgb())), *PICTURE_COSINES)
