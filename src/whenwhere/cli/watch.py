"""`whenwhere watch`."""

import logging
import os
from contextlib import suppress
from typing import Annotated

from typer import Argument, Option

import whenwhere


def watch(
    site: Annotated[str, Argument(metavar="SITE", help="The site file, or one camera's URL.")],
    check: Annotated[
        bool, Option("--check", help="Try each camera, send a test alert, and stop.")
    ] = False,
) -> None:
    """Watch cameras, raise alerts, keep clips and serve a web page.

    Example: whenwhere watch site.yaml
    """
    if check:
        from whenwhere.live.check import check_site

        for line in check_site(site):
            print(line, flush=True)
        return
    for handler in logging.getLogger("whenwhere").handlers:
        handler.setFormatter(logging.Formatter("%(asctime)s %(message)s", "%Y-%m-%d %H:%M:%S"))
    with suppress(KeyboardInterrupt), whenwhere.Watch(site) as running:
        running.wait()
    # All is saved. FFmpeg, still calling a silent camera, would crash a Python that ends in order.
    os._exit(0)
