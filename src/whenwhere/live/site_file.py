"""Reading a site file, so that each mistake is refused with its line."""

import re
from collections.abc import Hashable, Sequence
from pathlib import Path
from typing import Any

import yaml
from pydantic import ValidationError

from whenwhere.arguments import Location
from whenwhere.datasets.documents import YamlLoader, read_text
from whenwhere.errors import InputError
from whenwhere.limits import MAX_YAML_BYTES
from whenwhere.live.first_site import first_site, how_to_save, is_camera
from whenwhere.live.models import SiteDetector, SiteModels
from whenwhere.live.site import Site
from whenwhere.rules.settings import SettingError

MAX_VALUE_LENGTH = 4096

_SHAPES = {
    "dict_type": "must hold lines of `name: value`",
    "model_type": "must hold lines of `setting: value`",
    "float_parsing": "must be a plain number, such as 0.4",
    "missing": "is missing",
}


class _Loader(YamlLoader):
    def construct_scalar(self, node: yaml.ScalarNode) -> str:
        if len(node.value) > MAX_VALUE_LENGTH:
            problem = f"a value is longer than {MAX_VALUE_LENGTH:,} characters"
            raise yaml.MarkedYAMLError(problem=problem, problem_mark=node.start_mark)
        return super().construct_scalar(node)

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Hashable, Any]:
        first: dict[str, yaml.Node] = {}
        for key, _ in node.value:
            if isinstance(key, yaml.ScalarNode) and first.setdefault(key.value, key) is not key:
                problem = f'"{key.value}" is given twice'
                raise yaml.MarkedYAMLError(problem=problem, problem_mark=key.start_mark)
        return super().construct_mapping(node, deep)


class SiteFile:
    """A camera may stand in its place. Then `advice` says how to save the rules that it gets."""

    def __init__(self, given: Location) -> None:
        self._camera = given if is_camera(given) else None
        self.path = Path("site.yaml" if self._camera else given)
        self.advice, self.rule_indent = "", 2
        self._read = self._glimpsed = self._glimpse()

    def read(
        self, live: bool = True, model: SiteDetector = None, earlier: SiteModels | None = None
    ) -> tuple[Site, SiteModels]:
        """Models that were loaded `earlier` are not loaded again."""
        if self._camera:
            try:
                found = _validated(self.path, first_site(self._camera), live, model, earlier)
            except InputError as error:
                raise InputError(re.sub(r"^site.yaml, line \d+: ", "", str(error))) from None
            self.advice = how_to_save(self._camera)
            return found
        self._read = self._glimpse()
        # Text copied from a web page has no-break spaces, which YAML takes for letters.
        text = read_text(self.path, MAX_YAML_BYTES).replace("\xa0", " ")
        found = _validated(self.path, text, live, model, earlier)
        first_rule = re.search(r"^ *rules:.*\n(?: *(?:#.*)?\r?\n)*( *)- ", text, re.MULTILINE)
        self.rule_indent = len(first_rule[1]) if first_rule else 2
        return found

    def has_changed(self) -> bool:
        """Since it was read. A file that also differs from the last call's is still being saved."""
        before, self._glimpsed = self._glimpsed, self._glimpse()
        return before == self._glimpsed != self._read

    def _glimpse(self) -> tuple[int, ...] | None:
        try:
            # A pipe can be read only once.
            stat = self.path.stat() if self.path.is_file() and not self._camera else None
        except OSError:
            return None
        return stat and (stat.st_ino, stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns)


def read_site(
    file: Location, live: bool = True, model: SiteDetector = None
) -> tuple[Site, SiteModels]:
    """The site and its models. Unless `live`, no URL is read and no password is needed."""
    if not live and is_camera(file):
        raise InputError("the site file, such as site.yaml, comes before the videos")
    return SiteFile(file).read(live, model)


def _validated(
    path: Path, text: str, live: bool, model: SiteDetector, earlier: SiteModels | None
) -> tuple[Site, SiteModels]:
    root, document = _parse(path, text)
    context = {"live": live, "folder": path.parent, "stem": path.stem[:100]}
    try:
        site = Site.model_validate(document, context=context)
        return site, SiteModels(site, model, earlier)
    except SettingError as mistake:
        raise _refusal(path, root, mistake.keys, str(mistake)) from None
    except ValidationError as error:
        first = error.errors()[0]
        cause = first.get("ctx", {}).get("error")
        keys = (*first["loc"], *getattr(cause, "keys", ()))
        message = str(cause or _SHAPES.get(first["type"], first["msg"].removeprefix("Input ")))
        if not cause and isinstance(first["input"], str) and keys[:1] in [("rules",), ("storage",)]:
            message += f', not "{first["input"]:.60}"'
        raise _refusal(path, root, keys, message) from None


def _parse(path: Path, text: str) -> tuple[yaml.Node | None, Any]:
    try:
        loader = _Loader(text)
        root = loader.get_single_node()
        return root, loader.construct_document(root) if root else {}
    except yaml.MarkedYAMLError as error:
        # The parser's whole message quotes the line, and so any password in it.
        line = error.problem_mark.line if error.problem_mark else 0
        shown = "".join(text.split("\n")[line : line + 1])
        advice = "; put quotes around a value that holds ${...}" * ("${" in shown)
        advice = "; indent with spaces" if "\t" in shown else advice
        problem = re.sub(r"(alias|handle|anchor) '.*", r"\1", error.problem or "not valid YAML")
        if problem.startswith("expected <block end>"):
            problem = "does not fit the lines above; check its indentation and its brackets"
        raise InputError(_safe(f"{path}, line {line + 1}: {problem}{advice}")) from None
    except (yaml.YAMLError, ValueError, OverflowError):
        raise InputError(f"{path}: holds a control character or a bad escape") from None


def _refusal(
    path: Path, node: yaml.Node | None, keys: Sequence[str | int], message: str
) -> InputError:
    line = node.start_mark.line if node else 0
    for key in keys:
        if isinstance(node, yaml.MappingNode):
            for name, value in node.value:
                if name.value == key:
                    line, node = name.start_mark.line, value
        elif isinstance(node, yaml.SequenceNode) and isinstance(key, int) and key < len(node.value):
            node = node.value[key]
            line = node.start_mark.line
    names = [key for key in keys if isinstance(key, str) and key != "[key]"]
    subject = f"{names[-1]}: " if names and not message.startswith("no ") else ""
    return InputError(_safe(f"{path}, line {line + 1}: {subject}{message}"))


def _safe(message: str) -> str:
    """A slip can turn a URL into a name, which a message then quotes. Only our examples stay."""
    return re.sub(r"://(?!192\.0\.2\.7[:/])\S*[^\s\";:]", "://...", message)
