import functools
import http.server
import threading
import time
import traceback
from itertools import count

import numpy as np
import pytest

from rigs.squares import encode, number_of, numbered
from whenwhere.errors import InputError
from whenwhere.video.read_ahead import read_ahead
from whenwhere.video.sources import read_source


@pytest.fixture
def address(tmp_path):
    handler = functools.partial(http.server.SimpleHTTPRequestHandler, directory=tmp_path)
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield f"127.0.0.1:{server.server_port}"
        server.shutdown()


def test_a_stream_is_read_and_named_without_its_password(tmp_path, address):
    encode(tmp_path / "door.ts", numbered(10))
    pictures = list(read_source(f"http://viewer:s3cret@{address}/door.ts?token=s3cret"))
    assert [number_of(p.rgb()) for p in pictures] == list(range(10))
    assert (pictures[0].source, pictures[0].video) == (
        f"http://{address}/door.ts",
        f"{address}/door.ts",
    )


def test_a_failed_stream_does_not_show_its_password(address):
    url = f"http://viewer:s3cret@{address}/missing.ts"
    with pytest.raises(InputError, match=r"missing\.ts: .*404") as raised:
        list(read_source(url))
    assert "s3cret" not in "".join(traceback.format_exception(raised.value))


def test_arrays_may_share_one_buffer():
    def reused():
        buffer = np.zeros((48, 64, 3), np.uint8)
        for image in numbered(5):
            buffer[:] = image
            yield buffer[:, ::-1]

    pictures = list(read_source(reused(), rate=10))
    assert [(number_of(p.rgb()), p.time) for p in pictures] == [(i, i / 10) for i in range(5)]


@pytest.mark.parametrize(
    "array", [np.zeros((8, 8, 3)), np.zeros((3, 8, 8), np.uint8), np.zeros((8, 8), np.uint8)]
)
def test_an_array_that_is_not_rgb_is_refused(array):
    with pytest.raises(InputError, match="must be uint8 RGB"):
        list(read_source([array]))


def test_reading_ahead_stops_at_its_limit_and_ends_with_its_reader():
    made, threads = [], threading.active_count()
    items = read_ahead((made.append(i) or i for i in count()), limit=4)
    assert next(items) == 0
    while len(made) < 5:
        time.sleep(0.01)
    time.sleep(0.1)
    assert len(made) == 5
    items.close()
    assert threading.active_count() <= threads
