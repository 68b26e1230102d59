"""`whenwhere replay`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

import whenwhere
from whenwhere.cli.options import Overwrite


def replay(
    site: Annotated[Path, Argument(metavar="SITE", help="The site file, such as site.yaml.")],
    videos: Annotated[list[Path], Argument(metavar="VIDEO...", help="Videos, or folders of them.")],
    camera: Annotated[str | None, Option(help="The camera whose rules apply.")] = None,
    out: Annotated[Path | None, Option(help="A .jsonl file for the events.")] = None,
    at: Annotated[str | None, Option(help="The time of day at each video's start: 22:30.")] = None,
    mode: Annotated[str | None, Option(help="Apply only this mode's rules.")] = None,
    overwrite: Overwrite = False,
) -> None:
    """Try a site's rules on recorded video. No one is notified.

    Example: whenwhere replay site.yaml monday.mp4 --camera door --out events.jsonl
    """
    whenwhere.replay(site, videos, camera, out or "-", at, mode=mode, overwrite=overwrite)
