"""Command."""


def objects() -> None:
    raise NotImplementedError


def activities() -> None:
    raise NotImplementedError
