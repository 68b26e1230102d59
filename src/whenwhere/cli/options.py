"""Options that many commands share."""

from typing import Annotated

from typer import Option

Overwrite = Annotated[
    bool,
    Option(
        "--overwrite", help="Replace existing files, even if they were edited or made otherwise."
    ),
]
