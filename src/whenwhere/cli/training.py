"""The options that both `train` commands take."""

from typing import Annotated

from typer import Option

Minutes = Annotated[float | None, Option(help="Fit the whole run into this many minutes.")]
Epochs = Annotated[int | None, Option(help="Passes over the data in each stage; repeats exactly.")]
Preset = Annotated[str, Option(help="The network and its settings, by name.")]
Device = Annotated[str, Option(help="auto, cpu or cuda.")]
Seed = Annotated[int, Option(help="Fixes the split, the first weights and the augmentation.")]
Overwrite = Annotated[
    bool, Option("--overwrite", help="Replace the model in --out, once the new one is done.")
]
