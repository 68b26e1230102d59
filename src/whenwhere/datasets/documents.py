"""Label files as text, JSON, YAML and XML, within the limits that keep a bad one cheap."""

import gc
import json
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from operator import attrgetter
from pathlib import Path
from typing import Annotated, Any, TypeVar
from xml.etree import ElementTree

import numpy as np
import yaml
from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, ValidationError

from whenwhere.errors import InputError
from whenwhere.limits import MAX_BYTES, MAX_DEPTH, MAX_YAML_BYTES

HEAD_CHARACTERS = 1 << 16
_TOO_DEEP = f"nested more than {MAX_DEPTH} deep"
# Python writes a byte that is not UTF-8 as half of a surrogate pair, which JSON parsers refuse.
_ESCAPE = re.compile(r"\\\\|\\ud[89ab]..\\ud[c-f]..|(\\)udc[89a-f].")

T = TypeVar("T")
Shaped = TypeVar("Shaped", bound=BaseModel)
# A list that may be long. We report one mistake, so the search ends at the first.
Many = Annotated[list[T], Field(fail_fast=True)]

LENIENT = ConfigDict(allow_inf_nan=False, coerce_numbers_to_str=True, defer_build=True)


class Entry(BaseModel):
    """A part of an outside document. Fields that we do not use are passed over."""

    model_config = LENIENT


class YamlLoader(yaml.BaseLoader):
    """Every value is text, so that `no`, `010` and `22:00` stay as they were written."""

    _depth = 0

    def compose_node(self, parent: yaml.Node | None, index: yaml.Node | int | None) -> yaml.Node:
        self._depth += 1
        if self._depth > MAX_DEPTH:
            raise yaml.MarkedYAMLError(problem=_TOO_DEEP, problem_mark=self.get_mark())
        node = super().compose_node(parent, index)
        self._depth -= 1
        return node

    def construct_scalar(self, node: yaml.ScalarNode) -> str:
        """An escape may spell half of a character, which no message could then quote."""
        return super().construct_scalar(node).encode(errors="replace").decode()


@contextmanager
def reading() -> Iterator[None]:
    """Around any reader: a fault is one line, whatever names or numbers the file holds."""
    # Reading makes millions of objects and no cycles; looking for those takes half its time.
    collecting = gc.isenabled()
    gc.disable()
    try:
        with np.errstate(all="ignore"):  # What overflows is refused by the drafts.
            yield
    except InputError as error:
        raise InputError(re.sub(r"[\0-\x1f]+", " ", str(error))) from None
    except OSError as error:
        raise InputError(f"{str(error.filename)[:300]!r}: {error.strerror}") from None
    finally:
        if collecting:
            gc.enable()


def read_text(path: Path, limit: int = MAX_BYTES) -> str:
    _check_size(path, limit)
    try:
        return path.read_text("utf-8-sig")
    except UnicodeDecodeError:
        raise InputError(f"{path}: not UTF-8 text; save it as UTF-8") from None


def read_lines(path: Path) -> list[str]:
    return [line for line in map(str.strip, read_text(path).split("\n")) if line]


def head(path: Path) -> str:
    """The start of a file, which is enough to tell most formats apart."""
    with path.open(encoding="utf-8-sig", errors="replace") as stream:
        return stream.read(HEAD_CHARACTERS)


def has_keys(text: str, opening: str, *keys: str) -> bool:
    """Whether the start of a JSON document has all of `keys`, each of which may be `a|b`."""
    return text.lstrip()[:1] == opening and all(re.search(f'"({k})"\\s*:', text) for k in keys)


def read_json(path: Path, shape: type[T]) -> T:
    return _checked(TypeAdapter(shape).validate_json, read_text(path), str(path))


def json_lines(
    path: Path, shape: type[Shaped], lines: Iterable[tuple[int, str]] | None = None
) -> Iterator[tuple[str, Shaped]]:
    """Each line's place and entry: of the whole file, or of those `lines` of it."""
    for number, text in lines or enumerate(read_text(path).split("\n"), 1):
        if text.strip():
            place = f"{path}, line {number}"
            if "\\udc" in text:
                text = _ESCAPE.sub(lambda found: (found[1] or "") + found[0], text)
            yield place, _checked(shape.model_validate_json, text, place)


def columns(entries: Sequence[object], *fields: str) -> list[list[Any]]:
    """For each field, its value in every entry."""
    return [list(map(attrgetter(field), entries)) for field in fields]


def write_json(path: Path, document: Any) -> None:
    path.write_text(json.dumps(document, ensure_ascii=False) + "\n", "utf-8")


def read_yaml(path: Path, shape: type[Shaped]) -> Shaped:
    text = read_text(path, MAX_YAML_BYTES)
    try:
        document = yaml.load(text, YamlLoader)
    except (yaml.YAMLError, ValueError, OverflowError) as error:
        raise InputError(f"{path}: not valid YAML: {' '.join(str(error).split())}") from None
    return validated(shape, document, str(path))


def read_xml(path: Path) -> ElementTree.Element:
    """The root element. Expat fetches nothing that a document names."""
    _check_size(path, MAX_BYTES)
    builder = ElementTree.TreeBuilder()
    # An element around the root lets us look at the tree each time that it has doubled.
    parser, around = ElementTree.XMLParser(target=builder), builder.start("", {})
    try:
        with path.open("rb") as stream:
            data = stream.read(HEAD_CHARACTERS).lstrip()
            while data:
                if b"<!ENTITY" in data:
                    raise ValueError("it defines entities, which no label format does")
                parser.feed(data)
                if around.find("*" + "/*" * MAX_DEPTH) is not None:
                    raise ValueError(_TOO_DEEP)
                data = stream.read(stream.tell())
        parser.close()
    except (ElementTree.ParseError, LookupError, ValueError) as error:
        raise InputError(f"{path}: not valid XML: {error}") from None
    return around[0]


def write_xml(path: Path, root: ElementTree.Element) -> None:
    ElementTree.indent(root)
    ElementTree.ElementTree(root).write(path, "utf-8", xml_declaration=True)


def add_elements(parent: ElementTree.Element, **children: Any) -> None:
    """Add one element per keyword. A dict nests, and a list repeats its element."""
    for tag, values in children.items():
        for value in values if isinstance(values, list) else [values]:
            child = ElementTree.SubElement(parent, tag)
            if isinstance(value, dict):
                add_elements(child, **value)
            else:
                child.text = str(value)


def validated(shape: type[Shaped], fields: Any, place: str) -> Shaped:
    """`fields`, such as an XML element's attributes, as an `Entry`."""
    return _checked(shape.model_validate, fields, place)


def _checked(validate: Callable[[Any], T], given: Any, place: str) -> T:
    try:
        return validate(given)
    except ValidationError as error:
        first = error.errors()[0]
    field = "".join(f"[{part}]" if isinstance(part, int) else f".{part}" for part in first["loc"])
    if not field:
        raise InputError(f"{place}: {first['msg']}")
    value = f", not {first['input']!r:.60}" if isinstance(first["input"], str | float | int) else ""
    raise InputError(f"{place}, {field.removeprefix('.')}: {first['msg']}{value}")


def _check_size(path: Path, limit: int) -> None:
    if (size := path.stat().st_size) > limit:
        raise InputError(f"{path}: {size:,} bytes is past the limit of {limit:,} for such a file")
