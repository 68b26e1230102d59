"""Arguments as callers give them, where one path or label stands for a list of one."""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import Any, overload

Location = str | os.PathLike[str]
Locations = Location | Iterable[Location]
Names = str | Iterable[str]


@overload
def listed(given: Names | None) -> list[str]: ...
@overload
def listed(given: Locations | None) -> list[Location]: ...
def listed(given: Locations | None) -> list[Any]:
    return [given] if isinstance(given, str | os.PathLike) else list(given or ())


def paths(given: Locations | None) -> list[Path]:
    return [Path(each) for each in listed(given)]
