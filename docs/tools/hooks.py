"""MkDocs hooks that bring the files outside `docs/` into the site.

Links are written to work in the repository. Here they are pointed at the site's own pages, so that
MkDocs checks them all. A source file that a page links to becomes a page too.
"""

import os
import re
from pathlib import Path

from mkdocs.structure.files import File

ROOT = Path(__file__).resolve().parents[2]
DOCS = ROOT / "docs"
# Fenced code matches first, and is left as it is.
LINK = re.compile(r"^```.*?^```|(?<=\]\()(?P<file>[^\s():#]+)(?=[#)])", re.DOTALL | re.MULTILINE)
PICTURES = (".jpg", ".png")

origins = {}


def address(file):
    """Its path in the site."""
    if file == ROOT / "README.md":
        return "index.md"
    path = file.relative_to(DOCS if file.is_relative_to(DOCS) else ROOT).as_posix()
    if file.suffix in (".md", *PICTURES):
        return path.replace("README.md", "index.md")
    return f"{path}.md"


def linked(page):
    names = (found["file"] for found in LINK.finditer(page.read_text()))
    return [(page.parent / name).resolve() for name in names if name]


def content(file):
    if file.suffix in (".md", *PICTURES):
        return file.read_bytes()
    return f"# `{file.relative_to(ROOT)}`\n\n`````text\n{file.read_text()}`````\n"


def on_files(files, config):
    origins.clear()
    waiting = [ROOT / "README.md", *DOCS.rglob("*.md")]
    while waiting:
        file = waiting.pop()
        if not file.is_file() or (path := address(file)) in origins:
            continue
        origins[path] = file
        if path not in files.src_uris:
            files.append(File.generated(config, path, content=content(file)))
        if file.suffix == ".md":
            waiting += linked(file)
    return files


def on_page_markdown(markdown, page, **_):
    origin = origins[page.file.src_uri]

    def in_site(found):
        if not found["file"]:
            return found[0]
        target = address((origin.parent / found["file"]).resolve())
        return os.path.relpath(target, Path(page.file.src_uri).parent)

    return LINK.sub(in_site, markdown) if origin.suffix == ".md" else markdown
