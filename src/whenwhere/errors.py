"""The faults that users can mend. Each message is one line that names the place and the cause."""

from collections.abc import Iterable, Iterator
from typing import TypeVar

T = TypeVar("T")


class InputError(ValueError):
    """The input or the call is wrong. The command exits with status 2."""


class IncompleteError(Exception):
    """Raised after all that could be read was delivered. The command exits with status 3."""

    def __init__(self, *problems: str) -> None:
        super().__init__("\n".join(problems))
        self.problems = problems


def read_each(readers: Iterable[Iterable[T]]) -> Iterator[T]:
    """All that the readers give. A bad one stops no other, and is raised at the end."""
    problems, delivered = list[str](), False
    for reader in readers:
        try:
            for item in reader:
                delivered = True
                yield item
        except (InputError, IncompleteError) as error:
            problems.append(str(error))
    if named := list(dict.fromkeys(problems)):
        raise IncompleteError(*named) if delivered else InputError("\n".join(named))


def readable(results: Iterable[T], problems: list[str]) -> Iterator[T]:
    """All that can be read. What cannot goes to `problems`, to be raised after the scores."""
    try:
        yield from results
    except IncompleteError as error:
        problems += error.problems
