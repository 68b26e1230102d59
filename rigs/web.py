"""A folder served on loopback, and a proxy."""

import ssl
import threading
import time
from contextlib import contextmanager, suppress
from functools import partial
from http.client import HTTPConnection, HTTPException
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer


class Files(SimpleHTTPRequestHandler):
    def log_message(self, *arguments):
        pass


class Proxy(Files):
    """Passes what lies under /cameras on to the port `directory`.

    `meddle(method, path)` gives the seconds by which to hold the answer back, or None to lose both.
    """

    meddle = staticmethod(lambda method, path: 0)

    def do_GET(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        if not self.path.startswith("/cameras/"):
            return self.send_error(404)
        if (seconds := self.meddle(self.command, self.path)) is None:
            return None
        with suppress(OSError, HTTPException):
            try:
                site = HTTPConnection("127.0.0.1", int(self.directory), timeout=30)
                site.request(self.command, self.path.removeprefix("/cameras"), body, self.headers)
                answer = site.getresponse()
            except OSError:
                return self.send_error(502)
            content = answer.read()
            site.close()
            time.sleep(seconds)
            self.send_response_only(answer.status)
            for header in answer.getheaders():
                self.send_header(*header)
            self.end_headers()
            self.wfile.write(content)
        return None

    do_PUT = do_PATCH = do_POST = do_DELETE = do_GET  # noqa: N815


@contextmanager
def serving(folder, certificate=None, handler=Files):
    """Yield its URL. The key of a `certificate` lies beside it."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(handler, directory=folder)) as server:
        if certificate:
            context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
            context.load_cert_chain(certificate, certificate.with_suffix(".key"))
            server.socket = context.wrap_socket(server.socket, server_side=True)
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        try:
            yield f"http{'s' * bool(certificate)}://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()
