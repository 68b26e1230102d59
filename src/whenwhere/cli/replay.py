"""`whenwhere replay`."""

from datetime import datetime
from pathlib import Path
from typing import Annotated

from typer import Argument, Option


def replay(
    site: Annotated[Path, Argument(metavar="SITE", help="The site file, such as site.yaml.")],
    videos: Annotated[list[Path], Argument(metavar="VIDEO...", help="Videos, or folders of them.")],
    camera: Annotated[str | None, Option(help="The camera whose rules apply.")] = None,
    out: Annotated[Path | None, Option(help="A .jsonl file for the events.")] = None,
    at: Annotated[
        datetime | None,
        Option(formats=["%H:%M", "%H:%M:%S"], help="The time of day at each video's start."),
    ] = None,
) -> None:
    """Try a site's rules on recorded video. No one is notified.

    Example: whenwhere replay site.yaml monday.mp4 --camera door --out events.jsonl
    """
    from whenwhere.live.replay import save_replay

    save_replay(site, videos, out, camera, at)
