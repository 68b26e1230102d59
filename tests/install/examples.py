"""Runs a page's code blocks as a reader would."""

import re
from itertools import groupby
from pathlib import Path

ROOT = Path(__file__).parents[2]
BACKBONE = "timm/mobilenetv4_conv_small.e2400_r224_in1k"
NEEDS_CAMERA = "# needs a camera"
_GUARD = "set -eo pipefail; trap 'kill $(jobs -p) 2>/dev/null || true' EXIT\n"


def blocks(text):
    return re.findall(r"^```(\w*)\n(.*?)^```", text, re.DOTALL | re.MULTILINE)


def pattern(line):
    """A line of output with any numbers and spacing. Where it has `...`, anything may stand."""
    parts = {"number": r"[\d.]+", "space": " +", "more": ".*"}
    tokens = re.finditer(r"(?P<more>\.\.\.)|(?P<number>\d[\d.]*)|(?P<space> +)|.", line)
    return "^" + "".join(parts.get(each.lastgroup) or re.escape(each[0]) for each in tokens) + "$"


def _session(place, code):
    """Each command of a `console` block must print the first line that is shown below it."""
    printed = ""
    for step in re.split(r"^\$ ", code, flags=re.MULTILINE)[1:]:
        command, *shown = step.splitlines()
        if not command.endswith(NEEDS_CAMERA):
            done = place.run("bash", "-c", _GUARD + command)
            said = done.stdout + done.stderr
            assert not shown or re.search(pattern(shown[0]), said, re.MULTILINE), (command, said)
            printed += done.stdout
    return printed


def follow(place, text):
    """What the blocks print. A `text` block must be among it.

    YAML is saved under the name in its comment, and a table as `truth.csv`. Python blocks that
    follow each other are one program.
    """
    printed = ""
    steps = (block for block in blocks(text) if block[0] != "text")
    for language, run in groupby(steps, lambda block: block[0]):
        codes = [code for _, code in run]
        match language:
            case "yaml":
                for code in codes:
                    if code.startswith("# "):
                        (place.work / code.split()[1]).write_text(code)
            case "csv":
                (place.work / "truth.csv").write_text("".join(codes))
            case "console":
                printed += _session(place, "".join(codes))
            case "sh":
                printed += place.run("bash", "-c", _GUARD + "".join(codes)).stdout
            case _:
                printed += place.run(language, "-c", "".join(codes)).stdout
    assert all(shown in printed for language, shown in blocks(text) if language == "text"), printed
    return printed
