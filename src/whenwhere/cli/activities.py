"""Command."""


def activities() -> None:
    raise NotImplementedError


def train() -> None:
    raise NotImplementedError
