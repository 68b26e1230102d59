"""`whenwhere label`."""

from contextlib import suppress
from pathlib import Path
from typing import Annotated

from typer import Argument, Context, Option

import whenwhere
from whenwhere.cli.find import Videos
from whenwhere.cli.options import Overwrite


def label(
    context: Context,
    results: Annotated[
        list[Path],
        Argument(help="Results of detect, activities or find, or plain videos. Files or folders."),
    ],
    out: Annotated[Path, Option(help="The data set folder to create or add to.")],
    label: Annotated[
        list[str] | None,
        Option(help="A class to review, which may be new. By default, all. May be repeated."),
    ] = None,
    videos: Videos = None,
    port: Annotated[int | None, Option(help="The port. By default 8751, if that is free.")] = None,
    token: Annotated[
        str | None,
        Option(envvar="WHENWHERE_TOKEN", help="A password for the page, on a shared computer."),
    ] = None,
    overwrite: Overwrite = False,
) -> None:
    """Review results or label videos in a browser, into a data set to train on.

    Example: whenwhere label results/ --out labels/
    """
    with whenwhere.label(**context.params) as page, suppress(KeyboardInterrupt):
        print(f"The page is at {page.url}", flush=True)
        print(f"Each action is saved in {out} at once. Press Ctrl-C to stop.", flush=True)
        page.wait()
