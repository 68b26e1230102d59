"""`whenwhere train objects`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Context, Option

import whenwhere
from whenwhere.cli import training as shared


def objects(
    context: Context,
    data: Annotated[Path, Argument(help="Labelled videos or images, in any known format.")],
    out: Annotated[Path, Option(help="The model folder to write.")],
    from_: Annotated[str | None, Option("--from", help="A model to start from.")] = None,
    size: Annotated[int | None, Option(help="The longer side of the network's input.")] = None,
    minutes: shared.Minutes = None,
    epochs: shared.Epochs = None,
    preset: shared.Preset = "default",
    device: shared.Device = "auto",
    seed: shared.Seed = 0,
    overwrite: shared.Overwrite = False,
) -> None:
    """Train a detector that remembers earlier frames.

    Example: whenwhere train objects drones/ --from default --minutes 30 --out drone-model/
    """
    whenwhere.train_detector(**context.params)
