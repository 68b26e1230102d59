"""Command."""


def convert() -> None:
    raise NotImplementedError
