"""Printing what a call returns, even where it could only be done in part."""

from collections.abc import Callable
from typing import TypeVar

from whenwhere.errors import IncompleteError

T = TypeVar("T")


def show(call: Callable[[], T], printer: Callable[[T], object]) -> None:
    try:
        result = call()
    except IncompleteError as error:
        if error.result is not None:
            printer(error.result)
        raise
    printer(result)
