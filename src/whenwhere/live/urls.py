"""The URLs of a site, with the passwords in them."""

import os
import re
from urllib.parse import quote, urlsplit

_VARIABLE = re.compile(r"\$\{(\w+)\}")
_ENCODED = re.compile(r"(?:[\w.~!$&'()*+,;=:-]|%[0-9A-Fa-f]{2})*", re.ASCII)


def expand(text: str) -> str:
    """Put the environment's values in the place of `${NAME}`, percent-encoded inside a URL."""

    def value(found: re.Match[str]) -> str:
        if not (given := os.environ.get(found[1])):
            raise ValueError(f"{found[0]} is not set; export it, or add it to the EnvironmentFile")
        return quote(given, safe="") if "://" in text[: found.start()] else given

    return _VARIABLE.sub(value, text)


def read_url(text: str, *schemes: str) -> str:
    """A URL whose password may be written as it is, encoded, or as `${NAME}`.

    No message holds any of it, since a malformed URL does not show where its password lies.
    """
    if "://" not in text:
        text = _VARIABLE.sub(lambda found: expand(found[0]), text)
    scheme, _, rest = text.strip().partition("://")
    if scheme.lower() not in schemes:
        raise ValueError(
            f"must be a URL that starts with {' or '.join(s + '://' for s in schemes)}"
        )
    login, _, address = rest.rpartition("@")
    if re.match(r"[^/]*:\d+[/?]|[^:/]*[/?]|[^/@]*@[^/@]*[.:][^/@]*/", login):
        raise ValueError("it is unclear which @ ends the password; write any other @ as %40")
    login = "".join(_encode(part) for part in re.split(r"(\$\{\w+\})", login))
    url = expand(f"{scheme.lower()}://{login}{'@' * bool(login)}{address}")
    try:
        complete = bool((urlsplit(url).hostname or "").encode("idna")) and urlsplit(url).port != 0
    except ValueError:
        complete = False
    if not complete:
        raise ValueError(f"needs a host and perhaps a port, as in {schemes[0]}://192.0.2.7:8000")
    return url


def _encode(text: str) -> str:
    return text if _VARIABLE.fullmatch(text) or _ENCODED.fullmatch(text) else quote(text, safe=":")
