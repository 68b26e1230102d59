"""Writes the command and Python references from help texts, signatures and docstrings.

    python docs/tools/references.py

Each page keeps its own text down to the `MARK`.
"""

import dataclasses
import inspect
import pkgutil
from pathlib import Path

import typer

import whenwhere
from whenwhere.cli.app import app

FOLDER = Path(__file__).parents[1] / "reference"
MARK = "<!-- docs/tools/references.py writes the rest of this page from the code. -->\n"
WIDTH = 100

# Beside `whenwhere.__all__`, by their names below `whenwhere`.
OTHER_NAMES = {
    "Models and pages": ["api.model.Model", "api.labelling.LabelPage"],
    "Results": [
        "records.Frame",
        "Detections",
        "records.Segment",
        "records.Saved",
        "results.summaries.TrackSummary",
        "results.counts.Count",
        "records.Event",
        "live.replay.VideoEvent",
        "batch.progress.BatchStatus",
    ],
    "Scores": [
        "evaluation.objects.ObjectScores",
        "evaluation.tracks.TrackScores",
        "evaluation.protocols.ActivityScores",
        "evaluation.alerts.AlertScores",
    ],
    "Notebooks": ["notebook.to_pandas", "notebook.to_supervision", "notebook.show"],
    "Errors": ["errors.InputError", "errors.IncompleteError"],
}
METHODS = {
    "Model": ["detect", "activities", "boxes_and_activities", "activity_model"],
    "Watch": ["wait"],
    "LabelPage": ["wait"],
}


def commands(group=None, prefix=""):
    """Each command with its full name, such as `train objects`."""
    for name, command in (group or typer.main.get_command(app)).commands.items():
        if hasattr(command, "commands"):
            yield from commands(command, f"{name} ")
        else:
            yield prefix + name, command


def spelling(parameter):
    """As it is typed: `SOURCE...`, `--out OUT` or `--no-annotate`."""
    value = parameter.metavar or parameter.name.strip("_").upper()
    if parameter.param_type_name == "argument":
        return value.removesuffix("...") + "..." * (parameter.nargs == -1)
    flag = [*parameter.opts, *parameter.secondary_opts][-1]
    return flag if parameter.is_flag else f"{flag} {value}"


def explanation(parameter):
    default = parameter.default
    if isinstance(default, bool):
        return (
            f"Do not {parameter.help[0].lower()}{parameter.help[1:]}" if default else parameter.help
        )
    return parameter.help + (f" The default is `{default}`." if default else "")


def command_sections():
    yield "| Command | What it does |\n|---|---|\n" + "\n".join(
        f"| [`{name}`](#{name.replace(' ', '-')}) | {command.help.splitlines()[0]} |"
        for name, command in commands()
    )
    for name, command in commands():
        about, example = inspect.cleandoc(command.help).split("\n\nExample: ")
        usage = [
            spelling(each) if each.required else f"[{spelling(each)}]"
            for each in command.params
            if each.required or each.param_type_name == "argument"
        ]
        yield f"## {name}\n\n{about}"
        yield f"```text\nwhenwhere {' '.join([name, *usage])} [OPTIONS]\n```"
        yield "| Argument or option | Meaning |\n|---|---|\n" + "\n".join(
            f"| `{spelling(each)}` | {explanation(each)} |" for each in command.params
        )
        yield f"For example:\n\n```sh\n{example}\n```"


def call(name, function):
    """The signature without its types, wrapped."""
    given = inspect.signature(function).parameters.values()
    bare = [each.replace(annotation=each.empty) for each in given if each.name != "self"]
    lines = [f"{name}("]
    for word in str(inspect.Signature(bare))[1:].replace(", ", ", \n").splitlines():
        if len(lines[-1] + word) > WIDTH:
            lines.append("    ")
        lines[-1] += word
    return "```text\n" + "\n".join(line.rstrip() for line in lines) + "\n```"


def described(path):
    full = f"whenwhere.{path}"
    thing = pkgutil.resolve_name(full)
    name = thing.__name__
    yield f"### {name}"
    made_by_callers = inspect.isfunction(thing) or name in whenwhere.__all__
    yield call(full, thing) if made_by_callers else f"```text\n{full}\n```"
    yield inspect.getdoc(thing)
    if dataclasses.is_dataclass(thing):
        yield f"Fields: {', '.join(f'`{each.name}`' for each in dataclasses.fields(thing))}."
    for method in METHODS.get(name, ()):
        yield f"#### {name}.{method}"
        yield call(f"{name}.{method}", getattr(thing, method))
        yield inspect.getdoc(getattr(thing, method))


def python_sections():
    functions = [name for name in whenwhere.__all__ if name not in OTHER_NAMES["Results"]]
    for title, paths in ({"Functions": functions} | OTHER_NAMES).items():
        yield f"## {title}"
        for path in paths:
            yield from described(path)


def pages():
    """Each page's file, and the text that it should have."""
    for name, sections in ("commands.md", command_sections), ("python.md", python_sections):
        introduction = (FOLDER / name).read_text().partition(MARK)[0]
        yield FOLDER / name, "\n".join([introduction + MARK, "\n\n".join(sections()), ""])


if __name__ == "__main__":
    for file, text in pages():
        file.write_text(text)
