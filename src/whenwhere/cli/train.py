"""`whenwhere train objects` and `whenwhere train activities`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Context, Option

import whenwhere
from whenwhere.cli.batch import showing_progress
from whenwhere.cli.features import RECIPE_HELP, Detector, Weights
from whenwhere.cli.printing import show
from whenwhere.errors import InputError

if TYPE_CHECKING:
    from whenwhere.api.model import Model

Minutes = Annotated[float | None, Option(help="Fit the whole run into this many minutes.")]
Epochs = Annotated[int | None, Option(help="Passes over the data in each stage.")]
Preset = Annotated[str, Option(help="The network and its settings, by name.")]
Device = Annotated[str, Option(help="auto, cpu or cuda.")]
Seed = Annotated[int, Option(help="Fixes the split, the first weights and the augmentation.")]
Overwrite = Annotated[
    bool, Option("--overwrite", help="Replace the model in --out, once the new one is done.")
]


def objects(
    context: Context,
    data: Annotated[list[Path], Argument(help="Data sets of videos or images, in any format.")],
    out: Annotated[Path, Option(help="The model folder to write.")],
    from_: Annotated[str | None, Option("--from", help="A model to add to or improve.")] = None,
    forget: Annotated[
        bool, Option("--forget", help="With --from, keep only the classes of the labels.")
    ] = False,
    size: Annotated[int | None, Option(help="The longer side of the network's input.")] = None,
    minutes: Minutes = None,
    epochs: Epochs = None,
    preset: Preset = "default",
    device: Device = "auto",
    seed: Seed = 0,
    overwrite: Overwrite = False,
) -> None:
    """Train a detector that remembers earlier frames.

    Example: whenwhere train objects parcels/ false-alerts/ --from default --minutes 10 --out mine/
    """
    whenwhere.train_detector(**context.params)


def activities(
    context: Context,
    out: Annotated[Path, Option(help="The model folder to make.")],
    videos: Annotated[Path | None, Option(help="A folder of videos.")] = None,
    labels: Annotated[
        Path | None,
        Option(
            help="Labels in any known format. Without them, each folder in --videos is a class."
        ),
    ] = None,
    recipe: Annotated[str | None, Option(help=RECIPE_HELP)] = None,
    weights: Weights = None,
    detector: Detector = None,
    features: Annotated[
        Path | None,
        Option(help="Instead of --videos: T x D .npy files, or a folder with rgb/ and flow/."),
    ] = None,
    from_: Annotated[str | None, Option("--from", help="An activity model to go on from.")] = None,
    view: Annotated[
        str, Option(help="person follows each person, whole watches the view, auto tries both.")
    ] = "auto",
    rate: Annotated[
        float | None, Option(help="The steps a second of --features that were made elsewhere.")
    ] = None,
    minutes: Minutes = None,
    epochs: Epochs = None,
    preset: Preset = "default",
    set: Annotated[
        list[str] | None,
        Option("--set", metavar="NAME=VALUE", help="Change a preset's setting. May be repeated."),
    ] = None,
    causal: Annotated[bool, Option(help="Also train a model that never looks ahead.")] = True,
    device: Device = "auto",
    seed: Seed = 0,
    overwrite: Overwrite = False,
) -> None:
    """Train an activity model on videos, or on feature files.

    Example: whenwhere train activities --videos clips/ --labels segments.csv --out falls/
    """
    if odd := [change for change in set or () if "=" not in change]:
        raise InputError(f"--set {odd[0]}: write it as NAME=VALUE, such as length=15")
    context.params["set"] = dict(change.split("=", 1) for change in set or ())
    with showing_progress() as progress:
        show(lambda: whenwhere.train_activities(**context.params, progress=progress), _print_scores)


def _print_scores(model: "Model | None") -> None:
    from whenwhere.models.activities import ActivityConfig

    if model is None:
        return
    config = ActivityConfig.read(model.folder)
    kind = " of each person" * config.per_person
    for name, variant in config.variants.items():
        shown = [f"{key} {100 * score:.1f}" for key, score in variant.validation.items()]
        scores = ", ".join(shown).replace("_map", " mAP").replace("_f1", " F1")
        delay = f"; delay {config.delay_seconds:.3g} s" if name == "causal" else ""
        print(f"{model.folder}: {name} model{kind}, on validation: {scores or 'unmeasured'}{delay}")
