"""Command."""


def objects() -> None:
    raise NotImplementedError
