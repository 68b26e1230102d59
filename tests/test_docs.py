"""The manual against the tree and the app."""

import pkgutil
import re
from pathlib import Path

import pytest

from docs.tools.references import commands, pages
from whenwhere.live.site import Site
from whenwhere.rules.rule import Rule
from whenwhere.rules.settings import Section
from whenwhere.train.activities import presets as activity_presets
from whenwhere.train.objects import presets as object_presets

ROOT = Path(__file__).parents[1]
SOURCE = ROOT / "src" / "whenwhere"
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md"), *SOURCE.rglob("*.md")])
FENCED = re.compile(r"^```.*?^```", re.DOTALL | re.MULTILINE)
OPTION = re.compile(r"(?<![\w-])--[a-z][a-z0-9-]*")

each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))


def spellings(parameter):
    return [*parameter.opts, *getattr(parameter, "secondary_opts", ())]


def anchors(page):
    titles = re.findall(r"^#+ (.*)", FENCED.sub("", page.read_text()), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", title).lower().replace(" ", "-") for title in titles}


def links(page):
    """The text, file and anchor of each link that stays in the project."""
    for text, target in re.findall(r"\[([^][]*)\]\((\S+?)\)", FENCED.sub("", page.read_text())):
        if "://" not in target:
            file, _, anchor = target.partition("#")
            yield text, (page.parent / file).resolve() if file else page, anchor


@each_page
def test_links_lead_to_a_file_a_heading_and_the_name_that_they_show(page):
    for text, file, anchor in links(page):
        assert file.exists()
        assert not anchor or anchor in anchors(file), f"{file.name}#{anchor}"
        if file.suffix == ".py" and (name := re.fullmatch(r"`(\w+)`", text)):
            assert re.search(rf"(def|class) {name[1]}\b|^{name[1]}\b", file.read_text(), re.M), text


def test_every_page_is_linked_from_another():
    linked = {file for page in PAGES for _, file, _ in links(page) if file != page}
    assert set(ROOT.glob("docs/**/*.md")) <= linked


@each_page
def test_the_scripts_and_python_names_that_a_page_gives_exist(page):
    text = page.read_text()
    for path in re.findall(r"(?<![\w/.])(?:\w+/)+\w+\.(?:py|sh|toml)\b", text):
        assert any((folder / path).exists() for folder in (ROOT, SOURCE, page.parent)), path
    names = re.findall(r"(?<![\w/.])whenwhere(?:\.(?!service)\w+)+", text)
    for module, imported in re.findall(r"^from (whenwhere\S*) import (.*)", text, re.MULTILINE):
        names += [f"{module}.{name}" for name in imported.split(", ")]
    for name in names:
        pkgutil.resolve_name(name)


@each_page
def test_the_options_in_a_pages_commands_exist(page):
    text = page.read_text().replace("\\\n", "")
    for name, command in commands():
        known = {"--help", *(option for each in command.params for option in spellings(each))}
        for call in re.findall(rf"whenwhere {name} ([^`#|\n]*)", text):
            assert set(OPTION.findall(call)) <= known, call


def test_the_generated_references_are_current():
    for file, text in pages():
        assert file.read_text() == text, "run `make references`"


def test_the_readme_guides_and_tutorials_stay_short():
    read_through = [ROOT / "README.md", *ROOT.glob("docs/guides/*.md")]
    read_through += ROOT.glob("docs/tutorials/*.md")
    assert 0 < sum(len(page.read_text().split()) for page in read_through) < 10_000


def test_every_setting_of_a_site_is_described():
    tables = re.findall(r"^\|.*", (ROOT / "docs/reference/site-file.md").read_text(), re.MULTILINE)
    described = set(re.findall(r"\w+", " ".join(re.findall(r"`(.*?)`", "".join(tables)))))
    sections = {Site, Rule, *Section.__subclasses__()}
    fields = (pair for section in sections for pair in section.model_fields.items())
    assert set() < {field.alias or name for name, field in fields} <= described


def test_the_papers_page_names_real_presets():
    parts = (ROOT / "docs/papers.md").read_text().split("\n## ")[1:]
    for part, presets in zip(parts, (object_presets, activity_presets), strict=True):
        cells = re.findall(r"^\|[^|]*\|[^|]*\|([^|]*)\|[^|]*\|$", part, re.MULTILINE)
        assert set() < set(re.findall(r"`(.*?)`", "".join(cells))) <= set(presets.PRESETS)
