"""The faults that users can mend. Each message is one line that names the place and the cause."""


class InputError(ValueError):
    """The input or the call is wrong. The command exits with status 2."""


class IncompleteError(Exception):
    """Raised after all that could be read was delivered. The command exits with status 3."""

    def __init__(self, *problems: str) -> None:
        super().__init__("\n".join(problems))
        self.problems = problems
