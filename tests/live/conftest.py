import os
import shutil

import pytest

from rigs.live import MediaMtx, Mosquitto, Ntfy, Receiver


def need(program):
    if not shutil.which(program) and not os.environ.get("CI"):
        pytest.skip(f"no {program} on the PATH; .ci/run shows how to install it")


@pytest.fixture(scope="session")
def rtsp(tmp_path_factory):
    need("mediamtx")
    with MediaMtx(tmp_path_factory.mktemp("rtsp")) as server:
        yield server


@pytest.fixture
def broker(tmp_path):
    need("mosquitto")
    with Mosquitto(tmp_path) as server:
        yield server


@pytest.fixture
def ntfy(tmp_path):
    need("ntfy")
    with Ntfy(tmp_path) as server:
        yield server


@pytest.fixture
def hook():
    with Receiver() as receiver:
        yield receiver
