"""Reading a URL, which may hold secrets, and deciding what of it may be shown."""

import hashlib
import os
import re
from pathlib import Path
from urllib.parse import quote, urlsplit

from whenwhere.errors import InputError

STREAM_SCHEMES = "rtsp", "rtsps", "rtmp", "rtmps", "http", "https"

_VARIABLE = re.compile(r"\$\{(\w+)\}")
_ENCODED = re.compile(r"(?:[\w.~!$&'()*+,;=:-]|%[0-9A-Fa-f]{2})*", re.ASCII)
# Up to the first parameter after what can only be a host. An @ past that ends no login.
_TO_PARAMETERS = re.compile(
    r"""(?: [^:/?@]+
          | (?:[^/?]*@)? (?: [\w-]+(?:\.[\w-]+)+ | localhost | \[[\w:.%]+\] | \$\{\w+\} ) (?::\d+)?
        ) (?=[/?]) [^@]*? [/?&;] \w+ =""",
    re.VERBOSE,
)
# A login that might as well be a host and a path.
_UNCLEAR = re.compile(r"[^/]*:\d+[/?]|[^:/]*[/?]|[^/@]*@[^/@#]*[.:][^/@#]*/|.*@.*[/?].*=")
_TOKEN = re.compile(r"(?=.*\d)(?=.*[a-z])[a-z\d]{16,}", re.IGNORECASE)


class _KeyedUrl(str):
    """Its path has `keys` that were kept out of sight in the environment."""

    keys: list[str]


def is_url(source: object) -> bool:
    """Whether it is meant as one, however malformed, and so may hold a password."""
    if not isinstance(source, str):
        return False
    return "://" in source or bool(re.match(r"\w\w+:/|[^/\\]{2,}:.*@", source))


def expand(text: str) -> str:
    """Put the environment's values in the place of `${NAME}`, percent-encoded inside a URL."""

    def value(found: re.Match[str]) -> str:
        if not (given := os.environ.get(found[1])):
            raise InputError(f"{found[0]} is not set; export it, or add it to the EnvironmentFile")
        return quote(os.fsencode(given), "") if "://" in text[: found.start()] else given

    return _VARIABLE.sub(value, text)


def read_url(text: str, *schemes: str) -> str:
    """The standard form of a URL whose password is written as it is, encoded, or as `${NAME}`.

    No message holds any of it, since a malformed URL does not show where its password lies.
    """
    if "://" not in text:
        text = _VARIABLE.sub(lambda found: expand(found[0]), text)
    scheme, _, rest = text.strip().partition("://")
    if scheme.lower() not in schemes:
        raise InputError(
            f"must be a URL that starts with {' or '.join(s + '://' for s in schemes)}"
        )
    head = _TO_PARAMETERS.match(rest)
    login, at, _ = (head[0] if head else rest).rpartition("@")
    if _UNCLEAR.match(login):
        raise InputError("it is unclear which @ ends the password; write any other @ as %40")
    address = rest.removeprefix(login + at)
    login = "".join(_encode(part) for part in re.split(r"(\$\{\w+\})", login))
    url = expand(f"{scheme.lower()}://{login}{'@' * bool(login)}{address}")
    try:
        complete = bool((urlsplit(url).hostname or "").encode("idna")) and urlsplit(url).port != 0
    except ValueError:
        complete = False
    if not complete:
        raise InputError(f"needs a host and perhaps a port, as in {schemes[0]}://192.0.2.7:8000")
    if not (variables := list(_VARIABLE.finditer(address.partition("/")[2]))):
        return url
    keyed = _KeyedUrl(url)
    keyed.keys = [expand(f"://{found[0]}").removeprefix("://") for found in variables]
    return keyed


def public_name(source: Path | str) -> str:
    """A file, or a URL from `read_url`, as it may appear in results and messages.

    A URL loses its login and parameters. A key in its path gives way to a digest, which tells
    streams apart and is too short to tell the key.
    """
    if isinstance(source, Path):
        return str(source)
    url = urlsplit(source)
    parts = re.split(r"[&;]|[\w-]+=", url.path, maxsplit=1)[0].split("/")
    # An RTMP path is an application and then a key, or the key alone.
    first_key = min(2, len(parts) - 1) if url.scheme.startswith("rtmp") else len(parts)
    keys = source.keys if isinstance(source, _KeyedUrl) else []
    for i, part in enumerate(parts):
        if part and (i >= first_key or _TOKEN.fullmatch(part) or any(key in part for key in keys)):
            parts[i] = hashlib.sha256(os.fsencode(part)).hexdigest()[:4]
    return f"{url.scheme}://{url.netloc.rpartition('@')[2]}{'/'.join(parts)}"


def _encode(text: str) -> str:
    return (
        text
        if _VARIABLE.fullmatch(text) or _ENCODED.fullmatch(text)
        else quote(os.fsencode(text), ":")
    )
