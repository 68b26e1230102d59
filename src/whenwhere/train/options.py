"""What a user chooses about any training run."""

import math
import os
import time
from dataclasses import dataclass, field

from whenwhere.arguments import Location
from whenwhere.errors import InputError

clock = time.monotonic


@dataclass(frozen=True)
class Training:
    """`minutes` count from the making of this record, so reading the data is part of them.

    `sources` are the places of the data, and `settings` are the other choices that shape the model.
    """

    minutes: float | None = None
    epochs: int | None = None
    device: str = "auto"
    seed: int = 0
    overwrite: bool = False
    sources: tuple[Location | None, ...] = ()
    settings: str = ""
    _began: float = field(default_factory=lambda: clock(), init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        if self.minutes is not None and self.epochs is not None:
            raise InputError("give `minutes` or `epochs`, not both")
        if self.minutes is not None and not 0 < self.minutes < math.inf:
            raise InputError(f"`minutes` is {self.minutes}, but must be above 0")
        if self.epochs is not None and self.epochs < 1:
            raise InputError(f"`epochs` is {self.epochs}, but must be at least 1")
        if not 0 <= self.seed < 2**32:
            raise InputError(f"`seed` is {self.seed}, but must be from 0 to {2**32 - 1}")
        if self.device not in ("auto", "cpu", "cuda"):
            raise InputError(
                f'`device` is "{self.device}", but must be auto, cpu or cuda '
                "(CUDA_VISIBLE_DEVICES picks the card)"
            )

    @property
    def is_main(self) -> bool:
        """False in all but one of the processes that torchrun starts."""
        return os.environ.get("RANK", "0") == "0"

    def elapsed_seconds(self) -> float:
        return clock() - self._began
