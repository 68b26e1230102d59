"""The `whenwhere` command. Each command imports its work when called, so that start-up is quick."""

import gc
import logging
import os
import re
import signal
import sys
import threading
from contextlib import suppress
from typing import Annotated

import typer

from whenwhere import __version__
from whenwhere.cli import (
    activities,
    convert,
    count,
    demo,
    detect,
    evaluate,
    export,
    features,
    find,
    index,
    label,
    replay,
    report,
    train,
    watch,
)
from whenwhere.errors import IncompleteError, InputError

EXTRAS = {
    "train": "accelerate matplotlib nncf onnx safetensors timm torch torchvision transformers",
    "live": "apprise fastapi httpx paho prometheus_client starlette uvicorn",
    "cluster": "ray",
}

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
app.command()(demo.demo)
app.command()(detect.detect)
app.command()(activities.activities)
app.command()(features.features)
app.command()(index.index)
app.command()(find.find)
app.command()(count.count)
app.command()(report.report)
app.command()(label.label)
app.command()(watch.watch)
app.command()(replay.replay)
app.command()(convert.convert)
app.command()(export.export)

training = typer.Typer(help="Train a model on your own labels.")
training.command()(train.objects)
training.command()(train.activities)
app.add_typer(training, name="train")

scoring = typer.Typer(help="Score predictions or a model against the truth.")
scoring.command()(evaluate.objects)
scoring.command()(evaluate.tracks)
scoring.command()(evaluate.activities)
scoring.command()(evaluate.alerts)
app.add_typer(scoring, name="eval")


def _print_version(asked: bool) -> None:
    if asked:
        print(f"whenwhere {__version__}")
        raise typer.Exit


@app.callback()
def whenwhere(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Print the version.")
    ] = False,
) -> None:
    """Where objects are in video, and when activities happen.

    Example: whenwhere demo door.mp4
    """


class _Interrupt(KeyboardInterrupt):
    """After a plain one inside `exec`, as of a dataclass, Python ends by the signal if handled."""


def main() -> None:
    """Run a command. What the library logs goes to standard error, and a fault is one line."""
    log = logging.getLogger("whenwhere")
    handler = logging.StreamHandler()
    handler.addFilter(_name_options)
    log.addHandler(handler)
    log.setLevel(logging.INFO)
    # A shell's background job is meant to ignore Ctrl-C.
    heeded = [n for n in (signal.SIGINT, signal.SIGTERM) if signal.getsignal(n) != signal.SIG_IGN]
    interrupts = []

    def interrupt(number: int, frame: object) -> None:
        interrupts.append(number)
        raise _Interrupt

    def interrupt_again(lost: "sys.UnraisableHookArgs") -> None:
        """Python drops an interrupt that lands in a finaliser, as of an import's lock."""
        if interrupts and isinstance(lost.exc_value, KeyboardInterrupt):
            threading.Timer(0.01, signal.raise_signal, interrupts[-1:]).start()
        else:
            sys.__unraisablehook__(lost)

    sys.unraisablehook = interrupt_again
    try:
        for number in heeded:
            signal.signal(number, interrupt)
        status = app(prog_name="whenwhere", standalone_mode=False)
        sys.stdout.flush()
    except (Exception, KeyboardInterrupt) as error:
        # A library that is interrupted as it loads raises whatever it likes.
        status, message = (130, "") if interrupts else _explained(error)
        if message:
            with suppress(OSError):
                print(_as_options(message), file=sys.stderr)
    finally:
        for number in heeded:
            signal.signal(number, signal.SIG_DFL)
    try:
        sys.stdout.flush()
    except OSError:  # Python would try again as it ends, and complain.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    gc.freeze()  # Or Python would search all its objects for garbage as it ends.
    sys.exit(status)


def _as_options(message: str) -> str:
    """With each argument that the library names shown as the option of the command that runs."""
    if "`" not in message:
        return message
    command = typer.main.get_command(app)
    for word in sys.argv[1:3]:
        command = getattr(command, "commands", {}).get(word, command)
    options = {parameter.name: parameter.opts[0] for parameter in command.params}
    options = {name: flag for name, flag in options.items() if flag.startswith("--")}
    return re.sub(r"`(\w+)`", lambda name: options.get(name[1], name[0]), message)


def _name_options(record: logging.LogRecord) -> bool:
    record.msg, record.args = _as_options(record.getMessage()), ()
    return True


def _explained(error: BaseException) -> tuple[int, str]:
    """The exit status and the message. An error that no user can mend is raised again."""
    match error:
        case typer.TyperException():
            message = error.format_message()
            return 2, f"{message}{'.' * message[-1:].isalnum()} See --help."
        case IncompleteError():
            return 3, str(error)
        case BrokenPipeError():
            return 1, ""
        case OSError(filename=file) if file:
            return 2, f"{file}: {error.strerror}"
        case InputError() | OSError():
            return 2, str(error)
        case ModuleNotFoundError(name=name):
            if extra := next((key for key in EXTRAS if name in EXTRAS[key].split()), None):
                return 2, f"this command needs {name}: install whenwhere with its [{extra}] extra"
    raise error
