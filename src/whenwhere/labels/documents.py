"""Label files as text, JSON, YAML and XML, within the limits that keep a bad one cheap."""

import gc
import io
import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar
from xml.etree import ElementTree

import yaml
from pydantic import BaseModel, ConfigDict, TypeAdapter, ValidationError

from whenwhere.errors import InputError

MAX_BYTES = 1 << 30
MAX_YAML_BYTES = 1 << 20
MAX_DEPTH = 64
HEAD_CHARACTERS = 1 << 16

T = TypeVar("T")
Shaped = TypeVar("Shaped", bound=BaseModel)


LENIENT = ConfigDict(allow_inf_nan=False, coerce_numbers_to_str=True, defer_build=True)


class Entry(BaseModel):
    """A part of an outside document. Fields that we do not use are passed over."""

    model_config = LENIENT


@contextmanager
def collector_paused() -> Iterator[None]:
    """Reading makes millions of objects and no cycles; looking for those takes half its time."""
    running = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if running:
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
    try:
        return TypeAdapter(shape).validate_json(read_text(path))
    except ValidationError as error:
        raise refusal(str(path), error) from None


def write_json(path: Path, document: Any) -> None:
    path.write_text(json.dumps(document, ensure_ascii=False) + "\n", "utf-8")


def read_yaml(path: Path, shape: type[T]) -> T:
    """Every scalar is read as text, so that a class called `no` or `010` keeps its name."""
    text = read_text(path, MAX_YAML_BYTES)
    try:
        depth = 0
        for event in yaml.parse(text, yaml.BaseLoader):
            depth += isinstance(event, yaml.CollectionStartEvent)
            depth -= isinstance(event, yaml.CollectionEndEvent)
            _check_depth(path, depth)
        return TypeAdapter(shape).validate_python(yaml.load(text, yaml.BaseLoader))
    except yaml.YAMLError as error:
        raise InputError(f"{path}: not valid YAML: {' '.join(str(error).split())}") from None
    except ValidationError as error:
        raise refusal(str(path), error) from None


def read_xml(path: Path) -> ElementTree.Element:
    """The root element. Expat fetches no outside entity, and bounds how far its own expand."""
    _check_size(path, MAX_BYTES)
    depth = 0
    try:
        for event, element in ElementTree.iterparse(
            io.BytesIO(path.read_bytes().lstrip()), ("start", "end")
        ):
            depth += 1 if event == "start" else -1
            _check_depth(path, depth)
            root: ElementTree.Element = element
    except InputError:
        raise
    except (ElementTree.ParseError, LookupError, ValueError) as error:
        raise InputError(f"{path}: not valid XML: {error}") from None
    return root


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
    try:
        return shape.model_validate(fields)
    except ValidationError as error:
        raise refusal(place, error) from None


def refusal(place: str, error: ValidationError) -> InputError:
    first = error.errors()[0]
    field = "".join(f"[{part}]" if isinstance(part, int) else f".{part}" for part in first["loc"])
    if not field:
        return InputError(f"{place}: {first['msg']}")
    value = f", not {first['input']!r:.60}" if isinstance(first["input"], str | float | int) else ""
    return InputError(f"{place}, {field.removeprefix('.')}: {first['msg']}{value}")


def _check_size(path: Path, limit: int) -> None:
    if (size := path.stat().st_size) > limit:
        raise InputError(f"{path}: {size:,} bytes is past the limit of {limit:,} for such a file")


def _check_depth(path: Path, depth: int) -> None:
    if depth > MAX_DEPTH:
        raise InputError(f"{path}: nested more than {MAX_DEPTH} deep")
