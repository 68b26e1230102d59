"""The `whenwhere` command. Each command imports its work when called, so that start-up is quick."""

import logging
import sys
from typing import NoReturn

import typer

from whenwhere.cli import (
    activities,
    convert,
    demo,
    detect,
    evaluate,
    export,
    features,
    find,
    replay,
    report,
    train_objects,
    watch,
)
from whenwhere.errors import IncompleteError, InputError

EXTRAS = {
    "train": "accelerate matplotlib nncf onnx safetensors timm torch torchvision",
    "live": "fastapi httpx paho prometheus_client starlette uvicorn",
    "cluster": "ray",
}

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
app.command()(demo.demo)
app.command()(detect.detect)
app.command()(activities.activities)
app.command()(features.features)
app.command()(find.find)
app.command()(report.report)
app.command()(watch.watch)
app.command()(replay.replay)
app.command()(convert.convert)
app.command()(export.export)

train = typer.Typer(help="Train a model on your own labels.")
train.command("objects")(train_objects.objects)
train.command("activities")(activities.train)
app.add_typer(train, name="train")

scoring = typer.Typer(help="Score predictions or a model against the truth.")
scoring.command()(evaluate.objects)
scoring.command()(evaluate.activities)
scoring.command()(evaluate.alerts)
app.add_typer(scoring, name="eval")


@app.callback()
def whenwhere() -> None:
    """Where objects are in video, and when activities happen."""


def main() -> None:
    """Run a command. What the library logs goes to standard error, and a fault is one line."""
    log = logging.getLogger("whenwhere")
    log.addHandler(logging.StreamHandler())
    log.setLevel(logging.INFO)
    try:
        sys.exit(app(prog_name="whenwhere", standalone_mode=False))
    except typer.TyperException as error:
        _leave(2, f"{error.format_message()} See --help.")
    except IncompleteError as error:
        _leave(3, str(error))
    except InputError as error:
        _leave(2, str(error))
    except OSError as error:
        _leave(2, f"{error.filename}: {error.strerror}" if error.filename else str(error))
    except ModuleNotFoundError as error:
        for extra in (extra for extra in EXTRAS if error.name in EXTRAS[extra].split()):
            _leave(
                2, f"this command needs {error.name}: install whenwhere with its [{extra}] extra"
            )
        raise


def _leave(status: int, message: str) -> NoReturn:
    print(message, file=sys.stderr)
    sys.exit(status)
