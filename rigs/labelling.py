"""`whenwhere label` as a process, and the requests by which its page acts."""

import re
import signal
import subprocess
import sys
from uuid import uuid4

import httpx


class Labelling:
    """The command. It keeps its port when it is started again."""

    def __init__(self, *arguments, **options):
        self.arguments, self.options, self.port = list(map(str, arguments)), options, 0

    def start(self):
        # Tests that run as a background job would pass on their deafness to Ctrl-C.
        call = "env", "--default-signal=INT", sys.executable, "-m", "whenwhere", "label"
        call += (*self.arguments, "--port", str(self.port))
        self.process = subprocess.Popen(call, stdout=subprocess.PIPE, text=True, **self.options)
        self.url, self.port = re.search(r"http://\S+:(\d+)", self.process.stdout.readline()).group(
            0, 1
        )
        return self

    def stop(self, how=signal.SIGKILL):
        self.process.send_signal(how)
        self.process.communicate(timeout=60)
        return self.process.returncode

    __enter__ = start

    def __exit__(self, *_):
        if self.process.poll() is None:
            self.stop()


class User:
    """Sends what the page would. An action that is refused raises its cause."""

    def __init__(self, url):
        self.web = httpx.Client(base_url=f"{url}/api", headers={"Connection": "close"}, timeout=300)
        self.folder = self.get("review")["id"]

    def get(self, path, **query):
        return self.web.get(path, params=query).raise_for_status().json()

    def marks(self, state=None):
        """In the gallery's order."""
        marks = [mark for video in self.get("review")["videos"] for mark in video["marks"]]
        marks.sort(key=lambda mark: mark["rank"] or 0)
        return [mark for mark in marks if state in (None, mark["state"])]

    def boxes(self, mark):
        """By frame."""
        track = self.get("video", name=mark["video"])["tracks"][mark["id"]]
        return dict(zip(track["frames"], track["boxes"], strict=True))

    def do(self, verb, mark=None, **fields):
        """Gives the `video` and `id` of the mark that it made or changed."""
        action = {"do": verb, "key": str(uuid4())} | fields
        action |= {"video": mark["video"], "id": mark["id"]} if mark else {}
        answer = self.web.post("actions", params={"folder": self.folder}, json=action)
        if answer.is_error:
            raise ValueError(answer.json()["detail"])
        return {"video": answer.json()["videos"][0]["name"], "id": answer.json()["id"]}
