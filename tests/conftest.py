import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import settings

import whenwhere  # noqa: F401  Switches usage reports off before a test imports OpenVINO.

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=50, database=None)
settings.load_profile("seeded")

# These start a process or train a model.
SLOW_FIXTURES = {"command", "video_model", "shared_data", "install", "wheel"}
SLOW_TESTS = (
    "tests/released/",
    "tests/train/test_loop.py",
    "tests/train/objects/test_training.py",
    "tests/train/objects/test_loss.py::test_maps_that_minimise_the_loss",
    "tests/nn/test_tyolov5.py::test_maps_have_the_shapes",
)


def pytest_itemcollected(item):
    if SLOW_FIXTURES & set(item.fixturenames) or item.nodeid.startswith(SLOW_TESTS):
        item.add_marker(pytest.mark.slow)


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
    from rigs.squares import save_finder

    return save_finder(tmp_path_factory.mktemp("finder"))


@pytest.fixture(scope="session")
def video_model(tmp_path_factory, command, finder):
    """An activity model that runs on video by the default recipe. It has learnt next to nothing."""
    from activities.made_up import write_labels
    from activities.moves import film, untrained

    folder = tmp_path_factory.mktemp("video-model")
    for i in range(2):
        film(folder / "videos" / f"v{i}.mp4", "bs.", seed=i, rate=10)
    write_labels(folder, [("v0", "bob", 0, 1), ("v1", "bob", 0, 1)])
    recipe = "--weights", untrained(folder / "w.safetensors"), "--detector", finder
    options = "--videos videos --labels labels.csv --out model --epochs 2 --no-causal"
    command("train", "activities", *options.split(), *recipe, cwd=folder)
    return folder / "model"
