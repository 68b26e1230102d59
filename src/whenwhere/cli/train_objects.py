"""`whenwhere train objects`."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from whenwhere.cli import training as shared


def objects(
    data: Annotated[Path, Argument(help="Labelled videos or images, in any known format.")],
    out: Annotated[Path, Option(help="The model folder to write.")],
    source: Annotated[str | None, Option("--from", help="A model to start from.")] = None,
    size: Annotated[
        int | None, Option(min=64, max=4096, help="The longer side of the network's input.")
    ] = None,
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
    from whenwhere.models.folder import locate
    from whenwhere.train.options import Training

    training = Training(minutes, epochs, device, seed, overwrite)

    from whenwhere.train.objects.presets import named

    settings = named(preset)
    start = None if source is None else locate(source)

    from whenwhere.train.objects.training import train_detector

    train_detector(data, out, training, replace(settings, size=size or settings.size), start)
