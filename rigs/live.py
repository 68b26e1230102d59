"""Real servers on loopback, cameras whose scene a test sets, and `watch` as a process."""

import base64
import email.policy
import getpass
import hashlib
import json
import os
import re
import signal
import socket
import subprocess
import sys
import threading
import time
from contextlib import suppress
from fractions import Fraction
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import av
import httpx
import numpy as np
import yaml
from aiosmtpd.controller import Controller
from paho.mqtt.client import CallbackAPIVersion, Client

PASSWORD = "s3c@r#e/t%41"
RATE = 10


def until(condition, seconds=40):
    """What `condition` gives, once that is true."""
    for _ in range(20 * seconds):
        if result := condition():
            return result
        time.sleep(0.05)
    raise AssertionError(f"still not so after {seconds} s")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


class Server:
    """A program that listens on `port`, and can be killed and started again."""

    def start(self):
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        self.process = subprocess.Popen(self.call, **quiet)
        until(self._answers)
        return self

    def kill(self, *_):
        self.process.kill()
        self.process.wait()

    def _answers(self):
        assert self.process.poll() is None, f"{self.call} has ended"
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0

    __enter__, __exit__ = start, kill


class MediaMtx(Server):
    """RTSP alone. Anyone may publish, and reading takes the password."""

    def __init__(self, folder, **more):
        self.port, config = free_port(), folder / "mediamtx.yml"
        digest = base64.b64encode(hashlib.sha256(PASSWORD.encode()).digest()).decode()
        settings = dict.fromkeys(["rtmp", "hls", "webrtc", "srt"], False) | {
            "rtspAddress": f"127.0.0.1:{self.port}",
            "rtspTransports": ["tcp"],
            "authInternalUsers": [
                {"user": "any", "permissions": [{"action": "publish"}]},
                {"user": "viewer", "pass": f"sha256:{digest}", "permissions": [{"action": "read"}]},
            ],
            "paths": {"all_others": None},
        }
        config.write_text(yaml.safe_dump(settings | more))
        self.call = ["mediamtx", config]

    def url(self, path, password="${CAMERA_PASSWORD}"):
        return f"rtsp://viewer:{password}@127.0.0.1:{self.port}/{path}"

    def publish(self, path):
        address = f"rtsp://127.0.0.1:{self.port}/{path}"
        return av.open(address, "w", "rtsp", container_options={"rtsp_transport": "tcp"})


class Mosquitto(Server):
    """It keeps what a subscriber has missed, also when it is killed."""

    def __init__(self, folder, more=""):
        self.port, config = free_port(), folder / "mosquitto.conf"
        config.write_text(
            f"listener {self.port} 127.0.0.1\nallow_anonymous true\nuser {getpass.getuser()}\n"
            f"persistence true\npersistence_location {folder}/\n"
            f"autosave_on_changes true\nautosave_interval 1\n{more}\n"
        )
        self.call, self.url = ["mosquitto", "-c", config], f"mqtt://127.0.0.1:{self.port}"


class Ntfy(Server):
    """It keeps its messages when it is killed. Without `pictures`, it refuses attachments."""

    def __init__(self, folder, pictures=True):
        self.port, config = free_port(), folder / "ntfy.yml"
        self.web, self.url = f"http://127.0.0.1:{self.port}", f"ntfy://127.0.0.1:{self.port}/door"
        settings = {
            "listen-http": f"127.0.0.1:{self.port}",
            "base-url": self.web,
            "cache-file": f"{folder}/ntfy.db",
            "visitor-request-limit-exempt-hosts": "127.0.0.1",
        }
        config.write_text(
            yaml.safe_dump(
                settings | {"attachment-cache-dir": f"{folder}/ntfy"} if pictures else settings
            )
        )
        self.call = ["ntfy", "serve", "--config", config]

    def messages(self, topic="door"):
        return list(map(json.loads, httpx.get(f"{self.web}/{topic}/json?poll=1").iter_lines()))


class MailServer:
    def __init__(self):
        self.mails, self.port = [], free_port()
        self.url = f"mailto://127.0.0.1:{self.port}?from=site@example.org&to=anna@example.org"

    async def handle_DATA(self, server, session, envelope):  # noqa: N802
        self.mails.append(email.message_from_bytes(envelope.content, policy=email.policy.default))
        return "250 OK"

    def __enter__(self):
        self._controller = Controller(self, "127.0.0.1", self.port, server_hostname="localhost")
        self._controller.start()
        return self

    def __exit__(self, *_):
        self._controller.stop()


class Subscriber:
    """`alerts` are the events received, each with the time of its arrival as `heard`."""

    def __init__(self, broker):
        self.alerts, self.topics, self.history, ready = [], {}, [], threading.Event()
        self.client = Client(CallbackAPIVersion.VERSION2, f"test{id(self)}", clean_session=False)
        self.client.on_connect = lambda client, *_: client.subscribe("#", qos=1)
        self.client.on_subscribe, self.client.on_message = lambda *_: ready.set(), self._take
        self.client.reconnect_delay_set(0.2, 0.2)
        self.client.connect("127.0.0.1", broker.port)
        self.client.loop_start()
        until(ready.is_set)

    def _take(self, client, data, message):
        text = self.topics[message.topic] = message.payload.decode()
        self.history.append((message.topic, text))
        if message.topic.endswith("/events"):
            self.alerts.append(json.loads(text) | {"heard": time.time()})

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.client.disconnect()
        self.client.loop_stop()


class Receiver(ThreadingHTTPServer):
    """A webhook, which answers with `status(alert)` and `headers`."""

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            alert = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            status, self.server.asked_with = self.server.status(alert), self.headers
            (self.server.alerts if status == 200 else self.server.refused).append(alert)
            self.send_response(status)
            for header in self.server.headers.items():
                self.send_header(*header)
            self.end_headers()

        def log_message(self, *_):
            pass

    def __init__(self):
        super().__init__(("127.0.0.1", 0), self.Handler)
        self.alerts, self.refused, self.status = [], [], lambda alert: 200
        self.url, self.headers = f"http://127.0.0.1:{self.server_port}/alerts", {}
        threading.Thread(target=self.serve_forever, args=[0.05], daemon=True).start()

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()


class Camera(threading.Thread):
    """Films `image`, with a sensor's noise. It stalls while that is None, and connects anew when
    its size changes or the server was lost.
    """

    def __init__(self, server, path, image):
        super().__init__(daemon=True)
        self.server, self.path, self.image, self.running = server, path, image, True

    def run(self):
        while self.running:
            with suppress(av.FFmpegError, OSError), self.server.publish(self.path) as out:
                if (first := self.image) is not None:
                    self._film(out, first.shape)
            time.sleep(0.1)

    def _film(self, out, shape):
        options = {"preset": "ultrafast", "tune": "zerolatency", "g": "5", "threads": "1"}
        stream = out.add_stream("libx264", RATE, options)
        stream.height, stream.width = shape[:2]
        noise, number = np.random.default_rng().integers(0, 4, (7, *shape), np.uint8), 0
        while self.running and ((image := self.image) is None or image.shape == shape):
            if image is not None:
                frame = av.VideoFrame.from_ndarray(image.clip(0, 251) + noise[number % 7], "rgb24")
                frame.pts, frame.time_base = number, Fraction(1, RATE)
                out.mux(stream.encode(frame))
            number += 1
            time.sleep(1 / RATE - time.monotonic() % (1 / RATE))

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.running = False
        self.join()


def write_site(folder, **settings):
    path = folder / "site.yaml"
    path.write_text(
        yaml.safe_dump({"web": {"port": 0}} | json.loads(json.dumps(settings, default=str)))
    )
    return path


class Watching:
    """`whenwhere watch`. `log` gathers the messages of all its runs."""

    def __init__(self, site, token=None):
        self.site, self.log = site, []
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        # The server closes a connection after 5 s of rest, which may be just as it is used again.
        self.web = httpx.Client(headers=headers | {"Connection": "close"}, timeout=60)

    def start(self):
        # Tests that run as a background job would pass on their deafness to Ctrl-C.
        call = "env", "--default-signal=INT", sys.executable, "-m", "whenwhere", "watch", self.site
        environment, begun = os.environ | {"CAMERA_PASSWORD": PASSWORD}, len(self.log)
        self.process = subprocess.Popen(call, stderr=subprocess.PIPE, text=True, env=environment)
        self._reader = threading.Thread(target=self.log.extend, args=[self.process.stderr])
        self._reader.start()

        def announced():
            assert self._reader.is_alive(), "".join(self.log)
            return re.search(r"page is at (\S+)", "".join(self.log[begun:]))

        try:
            self.url = self.web.base_url = until(announced, 120)[1]
        except BaseException:
            self.process.kill()
            raise
        return self

    def stop(self, how=signal.SIGTERM):
        self.process.send_signal(how)
        status = self.process.wait(60)
        self._reader.join()
        return status

    def events(self, **filters):
        return self.web.get("/api/events", params=filters).raise_for_status().json()

    def camera(self, name):
        return next(c for c in self.web.get("/api/status").json()["cameras"] if c["name"] == name)

    def __exit__(self, *_):
        self.stop(signal.SIGKILL)
        self.web.close()

    __enter__ = start
