"""Command."""


def export() -> None:
    raise NotImplementedError
