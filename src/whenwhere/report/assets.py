"""A report's HTML with its styles and scripts set in, so that it is one file."""

import json
import re
from importlib.resources import files

_INCLUDE = re.compile(r"\{\{([\w/]+\.(?:css|js))\}\}")
# The modules of `web/` become one with the page's own scripts, and so share their names.
_MODULE_WORDS = re.compile(r"^import .*\n|^export ", re.MULTILINE)


def template(name: str) -> tuple[str, str]:
    """What goes before a page's data, and what goes after."""
    page = _read(f"report/browser/{name}")
    page = _INCLUDE.sub(lambda found: _MODULE_WORDS.sub("", _read(found[1])), page)
    before, after = page.split("{{parts}}")
    return before, after


def data_element(data: object) -> str:
    # No `<` is left, so that no name can end the element that holds it.
    text = json.dumps(data, separators=(",", ":")).replace("<", "\\u003c")
    return f'<script type="application/json" id="index">{text}</script>\n'


def _read(path: str) -> str:
    return files("whenwhere").joinpath(path).read_text("utf-8")
