"""Command."""


def detect() -> None:
    raise NotImplementedError
