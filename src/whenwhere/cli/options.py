"""Options that many commands share."""

from typing import Annotated

from typer import Option

Overwrite = Annotated[
    bool,
    Option(
        "--overwrite", help="Also replace files that this command did not make from these sources."
    ),
]
