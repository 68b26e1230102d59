"""Having FFmpeg verify a server's certificate, which by itself it does not."""

import os
import socket
import ssl
from contextlib import suppress
from itertools import chain
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

PORTS = {"https": 443, "rtmps": 443, "rtsps": 322}


def tls_options(url: str, trusted: Path | None, timeout: float) -> dict[str, str]:
    """`trusted` is a PEM file that takes the place of the system's authorities."""
    options = {"tls_verify": "1"}
    # The FFmpeg in PyAV's wheels looks for the system's only where its build machine had them.
    if authorities := trusted or ssl.get_default_verify_paths().cafile:
        options["ca_file"] = str(authorities)
        if urlsplit(url).scheme in PORTS and (trusted or "SSL_CERT_FILE" in os.environ):
            with suppress(OSError):  # FFmpeg then meets the same fault.
                options |= _own_name(url, Path(authorities), timeout)
    return options


def _own_name(url: str, trusted: Path, timeout: float) -> dict[str, str]:
    """A certificate that is itself trusted may bear any name: a camera's seldom has its address."""
    context, parts = ssl.create_default_context(cafile=trusted), urlsplit(url)
    context.check_hostname, context.verify_flags = False, ssl.VERIFY_X509_PARTIAL_CHAIN
    with (
        socket.create_connection(
            (parts.hostname, parts.port or PORTS[parts.scheme]), timeout
        ) as tcp,
        context.wrap_socket(tcp, server_hostname=parts.hostname) as tls,
    ):
        pem = ssl.DER_cert_to_PEM_cert(tls.getpeercert(binary_form=True) or b"")
        fields: dict[str, Any] = tls.getpeercert() or {}
    if "".join(pem.split()) not in "".join(trusted.read_text("latin-1").split()):
        return {}
    pairs = [*fields.get("subjectAltName", ()), *chain(*fields["subject"])]
    names = [name for kind, name in pairs if kind in ("DNS", "IP Address", "commonName")]
    return {"verifyhost": names[0]} if names else {}
