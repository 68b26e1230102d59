"""The package as it is imported, and `load`."""

import subprocess
import sys

import pytest

import whenwhere
from whenwhere.errors import InputError


def test_importing_loads_no_numpy_pyav_or_openvino():
    code = "import sys, whenwhere; print(*{'numpy', 'av', 'openvino'} & set(sys.modules))"
    assert not subprocess.check_output([sys.executable, "-c", code]).strip()


def test_the_command_prints_the_packages_version(command):
    assert command("--version").stdout == f"whenwhere {whenwhere.__version__}\n"
    assert whenwhere.__version__.count(".") == 2


def test_a_name_that_is_not_there_is_an_attribute_error():
    assert "detect" in dir(whenwhere)
    assert not hasattr(whenwhere, "save_objects")


def test_load_takes_a_string_a_path_a_name_or_what_it_returned(finder):
    model = whenwhere.load(str(finder))
    assert (model.labels, model.folder) == (("square",), whenwhere.load(finder).folder)
    assert whenwhere.load(model) is model
    assert whenwhere.load().folder == whenwhere.load("default").folder
    assert "person" in whenwhere.load().labels


def test_what_is_no_model_of_the_kind_is_named(finder, tmp_path):
    with pytest.raises(InputError, match="nowhere: no such model folder"):
        whenwhere.load("nowhere")
    with pytest.raises(InputError, match="has no config"):
        whenwhere.load(tmp_path)
    with pytest.raises(InputError, match="finds objects, not activities"):
        whenwhere.load(finder).activity_model()
