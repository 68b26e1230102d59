import re
from pathlib import Path
from urllib.parse import unquote, urlsplit

import pytest

from whenwhere.errors import InputError
from whenwhere.files import find_named
from whenwhere.video.sources import name_sources
from whenwhere.video.urls import public_name, read_url

HOST = "127.0.0.1:8554"


@pytest.mark.parametrize(
    ("url", "shown", "password"),
    [
        (f"http://{HOST}/v.cgi?user=admin&pwd=Tr0ub@dor99", f"{HOST}/v.cgi", ""),
        ("http://nvr/v.cgi?pwd=Tr0ub@dor99/x", "nvr/v.cgi", ""),
        (f"rtsp://{HOST}/user=admin_password=Tr0ub@dor99_channel=1", HOST, ""),
        (f"http://me:Tr0ub@{HOST}/v;pwd=x@dor99", f"{HOST}/v", "Tr0ub"),
        (f"rtsp://me:Tr0ub@dor99#/%@{HOST}/door", f"{HOST}/door", "Tr0ub@dor99#/%"),
        (f"rtsp://me:Tr0ub?a=dor99@{HOST}/door?x=1", f"{HOST}/door", "Tr0ub?a=dor99"),
        (f"rtsp://me:Tr0ub@{HOST}#dor99/@{HOST}/door", f"{HOST}/door", f"Tr0ub@{HOST}#dor99/"),
        ("RTSP://me:Tr0ub%40dor99@[::1]/door", "[::1]/door", "Tr0ub@dor99"),
    ],
)
def test_a_password_reaches_its_host_and_no_part_of_it_is_shown(url, shown, password):
    [(name, read)] = name_sources(url).items()
    assert name == shown
    assert unquote(urlsplit(read).password or "") == password
    assert name_sources(read) == {name: read}


@pytest.mark.parametrize("place", ["rtmp://h/live/", "rtmps://h/", "rtsps://h:7441/"])
def test_a_key_in_the_path_is_hidden_and_still_tells_streams_apart(place):
    named = name_sources([f"{place}Tr0ubdor99Tr0ubdor9{i}" for i in range(2)])
    assert len(named) == 2
    assert not any("Tr0ub" in name + public_name(url) for name, url in named.items())


@pytest.mark.parametrize(
    "url",
    [
        "rstp://me:Tr0ub@dor99@h/door",
        "rtsp:/me:Tr0ub@dor99@h/door",
        "me:Tr0ub@dor99@h/door",
        "rtsp://me:Tr0ub",
        "rtsp://me:99/Tr0ub@dor99/door",
        "http://me:x@nvr/v?pwd=Tr0ub@dor99",
    ],
)
def test_a_malformed_url_is_refused_without_being_quoted(url):
    with pytest.raises(InputError, match=r"^source 1: ") as refusal:
        name_sources(url)
    assert "Tr0ub" not in str(refusal.value)
    assert "dor99" not in str(refusal.value)


def test_a_url_is_not_quoted_where_only_files_will_do():
    with pytest.raises(InputError, match=r"^this takes files and folders, and no URL$"):
        find_named([Path("rtsp://me:Tr0ub@h/door")], [".mp4"])


def test_a_password_in_another_encoding_keeps_its_bytes():
    assert read_url("rtsp://a:caf\udce9@127.0.0.1/", "rtsp") == "rtsp://a:caf%E9@127.0.0.1/"


def test_a_key_from_the_environment_is_hidden_in_a_path(monkeypatch):
    monkeypatch.setenv("KEY", "open/sesame")
    ((name, url),) = name_sources("rtsp://127.0.0.1/live/${KEY}.sdp").items()
    assert url == "rtsp://127.0.0.1/live/open%2Fsesame.sdp"
    assert re.fullmatch(r"127\.0\.0\.1/live/[0-9a-f]{4}", name)
