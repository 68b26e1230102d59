"""Fetching the parts of an HLS stream, of which FFmpeg would verify only the first server."""

import io
import re
import ssl
from base64 import b64encode
from collections.abc import Mapping
from http.client import HTTPException
from typing import BinaryIO
from urllib import request
from urllib.error import HTTPError, URLError
from urllib.parse import unquote, urljoin, urlsplit

import av

MAX_BYTES = 1 << 28
_PLAYLIST = b"#EXTM3U"
_ADDRESS = re.compile(r'^[^#\s].*?(?=\s*$)|(?<=URI=")[^"]+', re.MULTILINE)


class Fetcher:
    """PyAV's `io_open` for the stream at `url`. `tls` are FFmpeg's options for that server."""

    def __init__(self, url: str, tls: Mapping[str, str], timeout: float) -> None:
        self._first, self._tls, self._timeout = urlsplit(url), tls, timeout
        self._host = self._first.netloc.rpartition("@")[2]
        self._failed = False
        self._cookies, self._logins = (
            request.HTTPCookieProcessor(),
            request.HTTPPasswordMgrWithDefaultRealm(),
        )
        if self._first.username:
            login = unquote(self._first.username), unquote(self._first.password or "")
            self._logins.add_password(None, f"{self._first.scheme}://{self._host}/", *login)

    def __call__(self, url: str, flags: int, options: Mapping[str, str]) -> BinaryIO:
        # PyAV ends the stream with the first error, and would print any that came meanwhile.
        if self._failed:
            return io.BytesIO()
        self._failed = True
        try:
            body = self._fetch(url, options)
        except ssl.SSLError:  # A refused certificate is a ValueError too.
            raise
        except (HTTPException, ValueError):
            raise OSError(0, "a malformed answer or address") from None
        self._failed = False
        return io.BytesIO(body)

    def _fetch(self, url: str, options: Mapping[str, str]) -> bytes:
        parts = urlsplit(url.removeprefix("crypto+"))
        if parts.scheme not in ("http", "https"):
            raise OSError(0, "its playlist names what is not on the web")
        host, start = parts.netloc.rpartition("@")[2], int(options.get("offset", 0))
        headers = (
            {"Range": f"bytes={start}-{int(options['end_offset']) - 1}"}
            if "end_offset" in options
            else {}
        )
        ask = request.Request(parts._replace(netloc=host).geturl(), headers=headers)
        try:
            with self._opener(host).open(ask, timeout=self._timeout) as answer:
                body: bytes = answer.read(MAX_BYTES)
        except HTTPError as error:
            raise OSError(0, f"Server returned {error.code}") from None
        except URLError as error:
            raise error.reason if isinstance(error.reason, OSError) else error from None
        except TimeoutError:
            raise OSError(0, f"no answer in {self._timeout:g} s") from None
        if url.startswith("crypto+"):
            body = _decrypted(body, options["key"], options["iv"])
        elif body.startswith(_PLAYLIST):
            # After a redirect, only we know what the addresses count from.
            text = body.decode(errors="replace")
            body = _ADDRESS.sub(lambda found: urljoin(answer.url, found[0]), text).encode()
        return body

    def _opener(self, host: str) -> request.OpenerDirector:
        context = ssl.create_default_context(cafile=self._tls.get("ca_file"))
        context.verify_flags = ssl.VERIFY_X509_PARTIAL_CHAIN
        context.check_hostname = not (host == self._host and "verifyhost" in self._tls)
        return request.build_opener(
            request.HTTPSHandler(context=context),
            request.HTTPBasicAuthHandler(self._logins),
            request.HTTPDigestAuthHandler(self._logins),
            self._cookies,
        )


def _decrypted(body: bytes, key: str, iv: str) -> bytes:
    """By FFmpeg, whose "data" format is the bytes as they are."""
    url = f"crypto+data:application/octet-stream;base64,{b64encode(body).decode()}"
    with av.open(url, format="data", options={"key": key, "iv": iv}) as plain:
        return b"".join(map(bytes, plain.demux()))
