import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import settings

import whenwhere  # noqa: F401  Switches usage reports off before a test imports OpenVINO.

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=50, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def shared_data():
    """The public data sets that may lie beside the checkout."""
    folder = Path(__file__).parents[2] / "shared" / "data"
    if not folder.is_dir():
        pytest.skip("no ../shared/data")
    return folder


@pytest.fixture(scope="session")
def command():
    """Run `whenwhere` as a user would, and check its exit status."""

    def run(*arguments, status=0, **options):
        call = [sys.executable, "-m", "whenwhere", *map(str, arguments)]
        done = subprocess.run(call, capture_output=True, text=True, **options)
        assert done.returncode == status, done.stderr
        assert "Traceback" not in done.stderr
        return done

    return run


@pytest.fixture(scope="session")
def finder(tmp_path_factory):
    """A model folder that finds red squares."""
    from squares import save_finder

    return save_finder(tmp_path_factory.mktemp("finder"))
