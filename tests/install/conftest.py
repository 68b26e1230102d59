"""Environments that hold the built wheel and only what it asks for, linked from this one."""

import os
import subprocess
import sys
import venv
from importlib.metadata import Distribution, distribution
from pathlib import Path
from zipfile import ZipFile

import pytest
from packaging.requirements import Requirement

# Every Python process of an environment starts with this. It cannot see native code's sockets.
WATCHDOG = """
import os, sys

def note(event, details):
    if event in ("socket.getaddrinfo", "socket.gethostbyname"):
        host = details[0]
    elif event in ("socket.connect", "socket.sendto") and isinstance(details[1], tuple):
        host = details[1][0]
    else:
        return
    with open(os.path.join(sys.prefix, "hosts"), "a") as hosts:
        print(host, file=hosts)
    if host != "127.0.0.1":
        raise OSError("this test has no network")

sys.addaudithook(note)
"""


@pytest.fixture(scope="session")
def wheel(tmp_path_factory):
    """The wheel, unpacked."""
    folder = tmp_path_factory.mktemp("wheel")
    build = [sys.executable, "-m", "hatchling", "build", "--target", "wheel", "--directory", folder]
    subprocess.run(build, cwd=Path(__file__).parents[2], check=True, capture_output=True)
    with ZipFile(next(folder.glob("*.whl"))) as archive:
        archive.extractall(folder / "unpacked")
    return folder / "unpacked"


def required(package, extras, found):
    """Add what an installer would bring with `package` to `found`."""
    for need in map(Requirement, package.requires or ()):
        asked = not need.marker or any(need.marker.evaluate({"extra": e}) for e in ["", *extras])
        if asked and (key := (need.name, frozenset(need.extras))) not in found:
            found[key] = distribution(need.name)
            required(found[key], need.extras, found)
    return found


class Installed:
    def __init__(self, wheel, folder, extras, beside):
        self.prefix, self.home, self.work = folder / "venv", folder / "home", folder / "work"
        self.home.mkdir()
        self.work.mkdir()
        venv.create(self.prefix, symlinks=True)
        [site] = self.prefix.glob("lib/*/site-packages")
        ours = Distribution.at(next(wheel.glob("*.dist-info")))
        links = {path.name: path for path in wheel.iterdir()}
        needed = required(ours, extras, {})
        for name in beside:
            needed[name] = distribution(name)
            required(needed[name], (), needed)
        for package in needed.values():
            tops = {
                line.split("/")[0].split(",")[0] for line in package.read_text("RECORD").split()
            }
            links |= {top: package.locate_file(top) for top in tops - {"..", "__pycache__"}}
        for name, target in links.items():
            (site / name).symlink_to(target)
        (site / "watchdog.py").write_text(WATCHDOG)
        (site / "watchdog.pth").write_text("import watchdog")
        (self.prefix / "hosts").touch()

        [entry], script = ours.entry_points, self.prefix / "bin"
        lines = f"#!{script}/python", f"import {entry.module} as entry", f"entry.{entry.attr}()"
        (script / entry.name).write_text("\n".join(lines))
        (script / entry.name).chmod(0o755)
        # Nothing else is passed on. `CI` alone would keep OpenVINO from reporting.
        self.variables = {
            "PATH": f"{script}:{os.environ['PATH']}",
            "HOME": str(self.home),
            "OMP_NUM_THREADS": "1",
        }

    def run(self, *call, status=0):
        call = ["timeout", "--foreground", "900", *map(str, call)]
        done = subprocess.run(
            call, cwd=self.work, env=self.variables, capture_output=True, text=True
        )
        assert done.returncode == status, done.stderr
        return done

    @property
    def hosts(self):
        """All that its processes looked up or connected to."""
        return set((self.prefix / "hosts").read_text().split())


@pytest.fixture
def install(wheel, tmp_path):
    """Takes the extras, and the names of other packages to have `beside` them."""
    return lambda *extras, beside=(): Installed(wheel, tmp_path, extras, beside)
