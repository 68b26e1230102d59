"""The faults that users can mend. Each message is one line that names the place and the cause.

An argument is named as `start_time`, which the command shows as its option.
"""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any, Self, TypeVar

T = TypeVar("T")


class InputError(ValueError):
    """The input or the call is wrong. The command exits with status 2."""


class IncompleteError(Exception):
    """Only part of the work could be done. The command exits with status 3.

    `problems` lists what went wrong. `result` is what the call would have returned, unless it had
    already yielded or saved that.
    """

    result: Any = None

    def __init__(self, *problems: str) -> None:
        super().__init__("\n".join(problems))
        self.problems = problems


class ErrorCollector:
    """Holds faults back, so that the rest of the work is done and its outputs are closed whole.

    A `with` block around those outputs raises them at its end, each once. Ctrl-C comes first.
    """

    def __init__(self) -> None:
        self.problems: list[str] = []
        self.interrupted = False

    @contextmanager
    def held(self, *kinds: type[BaseException]) -> Iterator[None]:
        """An `IncompleteError`, or one of the other `kinds`, ends only this block."""
        try:
            yield
        except IncompleteError as error:
            self.problems += error.problems
        except kinds as error:
            if isinstance(error, KeyboardInterrupt):
                self.interrupted = True
            else:
                self.problems.append(str(error))

    def readable(self, items: Iterable[T], *kinds: type[BaseException]) -> Iterator[T]:
        """The items before a fault, which is held."""
        with self.held(*kinds):
            yield from items

    def conclude(self, delivered: bool = True) -> None:
        """Raise what was held. If nothing was `delivered`, the input as a whole is wrong."""
        if self.interrupted:
            raise KeyboardInterrupt
        if named := list(dict.fromkeys(self.problems)):
            raise IncompleteError(*named) if delivered else InputError("\n".join(named))

    def deliver(self, result: T) -> T:
        """Return `result`, or else raise what was held with it."""
        try:
            self.conclude()
        except IncompleteError as error:
            error.result = result
            raise
        return result

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: object, *_: object) -> None:
        if kind is None:
            self.conclude()


def read_each(readers: Iterable[Iterable[T]]) -> Iterator[T]:
    """All that the readers give. A bad one stops no other, and is raised at the end."""
    errors, delivered = ErrorCollector(), False
    for reader in readers:
        for item in errors.readable(reader, InputError):
            delivered = True
            yield item
    errors.conclude(delivered)


def collect(items: Iterable[T]) -> list[T]:
    """A list, which an `IncompleteError` carries as its `result`."""
    errors = ErrorCollector()
    return errors.deliver(list(errors.readable(items)))
