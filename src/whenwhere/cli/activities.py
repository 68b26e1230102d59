"""`whenwhere activities` and `whenwhere train activities`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from whenwhere.cli.training import Device, Epochs, Minutes, Overwrite, Preset, Seed
from whenwhere.errors import InputError


def activities(
    sources: Annotated[
        list[Path], Argument(metavar="SOURCE...", help="T x D features in .npy files, or folders.")
    ],
    model: Annotated[str, Option(help="A model folder, or hf://owner/name.")],
    out: Annotated[str | None, Option(help="A .csv or .jsonl file, or a folder.")] = None,
    scores: Annotated[
        str | None, Option(help="An .npz file, or a folder, for the scores at every step.")
    ] = None,
    causal: Annotated[
        bool, Option("--causal", help="Use the model that never looks ahead.")
    ] = False,
) -> None:
    """Find when activities happen.

    Example: whenwhere activities features/ --model salads/ --out segments.csv
    """
    from whenwhere.models.folder import locate
    from whenwhere.pipeline.activities import ActivityModel
    from whenwhere.pipeline.activities_output import save_activities

    save_activities(ActivityModel(locate(model), causal), sources, out, scores)


def train(
    features: Annotated[
        Path, Option(help="A folder of T x D .npy files, or one that holds rgb/ and flow/.")
    ],
    rate: Annotated[float, Option(help="The features' steps a second.")],
    labels: Annotated[Path, Option(help="A file or folder of labels, in any known format.")],
    out: Annotated[Path, Option(help="The model folder to make.")],
    minutes: Minutes = None,
    epochs: Epochs = None,
    preset: Preset = "default",
    changes: Annotated[
        list[str] | None,
        Option("--set", metavar="NAME=VALUE", help="Change a preset's setting. May be repeated."),
    ] = None,
    causal: Annotated[bool, Option(help="Also train a model that never looks ahead.")] = True,
    device: Device = "auto",
    seed: Seed = 0,
    overwrite: Overwrite = False,
) -> None:
    """Train an activity model on feature files.

    Example: whenwhere train activities --features npy/ --rate 1 --labels train.csv --out salads/
    """
    from whenwhere.train.activities.data import read_corpus
    from whenwhere.train.activities.presets import choose_design
    from whenwhere.train.options import Training
    from whenwhere.train.workspace import check_target

    training = Training(minutes, epochs, device, seed, overwrite)
    if odd := [change for change in changes or () if "=" not in change]:
        raise InputError(f"--set {odd[0]}: write it as NAME=VALUE, such as length=15")
    design = choose_design(preset, dict(change.split("=", 1) for change in changes or ()))
    check_target(out, overwrite)
    corpus = read_corpus(features, rate, labels)

    # PyTorch takes seconds to load, so bad input is refused first.
    from whenwhere.train.activities.training import train_activities

    if config := train_activities(corpus, design, out, training, causal):
        for name, variant in config.variants.items():
            shown = [f"{key} {100 * score:.1f}" for key, score in variant.validation.items()]
            scores = ", ".join(shown).replace("_map", " mAP").replace("_f1", " F1")
            delay = f"; delay {config.delay_seconds:.3g} s" if name == "causal" else ""
            print(f"{out}: {name} model, on validation: {scores or 'unmeasured'}{delay}")
