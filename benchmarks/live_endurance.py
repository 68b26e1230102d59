"""Whether `watch` loses an event when things are killed, and whether it grows over time.

    python benchmarks/live_endurance.py kill --rounds 20
    python benchmarks/live_endurance.py soak --minutes 30

Both use small frames and a finder of red squares, so the true events are known.
"""

import argparse
import random
import re
import resource
import signal
import sqlite3
import sys
import time
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import psutil

sys.path.insert(0, str(Path(__file__).parents[1]))
from rigs.live import (
    Camera,
    MailServer,
    MediaMtx,
    Mosquitto,
    Ntfy,
    Receiver,
    Subscriber,
    Watching,
    until,
    write_site,
)
from rigs.squares import backdrop, save_finder, scene


class Bench:
    """A site with all its servers. Each camera's stream stands for its second stream too."""

    def __init__(self, stack, names, **settings):
        enter = stack.enter_context
        self.folder = folder = Path(enter(TemporaryDirectory()))
        self.rtsp, self.broker = enter(MediaMtx(folder)), enter(Mosquitto(folder))
        self.home, self.hook = enter(Subscriber(self.broker)), enter(Receiver())
        self.ntfy, self.post = enter(Ntfy(folder)), enter(MailServer())
        self.cameras = [enter(Camera(self.rtsp, name, scene())) for name in names]
        site = write_site(
            folder,
            cameras={
                name: dict.fromkeys(["detect", "record"], self.rtsp.url(name)) for name in names
            },
            models={"objects": save_finder(folder)},
            rules=[{"name": "red", "object": "square", "for": 0.4}],
            notify={
                "mqtt": self.broker.url,
                "webhook": self.hook.url,
                "apprise": [self.ntfy.url, self.post.url],
            },
            **settings,
        )
        self.watch = enter(Watching(site))

    def look(self, frames):
        """Wait until the first camera has had this many more analysed."""
        name = self.cameras[0].path
        start = self.watch.camera(name)["analysed"]
        until(lambda: self.watch.camera(name)["analysed"] >= start + frames)


def kill(stack, rounds):
    """In each round a square appears, and all four are killed at random times near its alert."""
    bench, chance = Bench(stack, ["door"], faults={"offline": "off"}), random.Random(0)
    watch, (door,) = bench.watch, bench.cameras
    killers = [
        bench.rtsp.kill,
        bench.broker.kill,
        bench.ntfy.kill,
        lambda: watch.stop(signal.SIGKILL),
    ]

    def settle():
        door.image = scene()
        until(lambda: all(event["end"] and event["clip"] != "pending" for event in watch.events()))
        until(lambda: watch.web.get("/health").is_success)
        until(
            lambda: not any(n["waiting"] for n in watch.web.get("/api/status").json()["notifiers"])
        )

    for number in range(rounds):
        bench.look(5)
        door.image = scene((20 + 12 * (number % 20), 60))
        for killer in chance.sample(killers, 4):
            time.sleep(chance.uniform(0, 0.7))
            killer()
        for part in chance.sample([bench.rtsp, bench.broker, bench.ntfy, watch], 4):
            part.start()
        bench.look(12)
        settle()

    # Then no file may grow while an alert is raised, and after that `watch` is killed once more.
    room = resource.prlimit(watch.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(watch.process.pid, resource.RLIMIT_FSIZE, (0, room[1]))
    door.image = scene((100, 120))
    bench.look(12)
    print("Health while nothing can be written:", watch.web.get("/health").json())
    resource.prlimit(watch.process.pid, resource.RLIMIT_FSIZE, room)
    settle()
    watch.stop(signal.SIGKILL)
    watch.start()

    events = watch.events(limit=1000)
    stored = {event["id"] for event in events}
    places = {tuple(np.round(np.array(event["box"][:2]) / 12 - 2 / 3)) for event in events}
    print(f"True events: {rounds + 1}. Stored: {len(stored)}, at {len(places)} places.")
    print("With a clip:", sum(event["clip"] == "ready" for event in events))
    mails = [mail.get_body(["plain"]).get_content() for mail in bench.post.mails]
    texts = {"ntfy": [message["message"] for message in bench.ntfy.messages()], "mail": mails}
    heard = {name: re.findall(r"/events/(\w+)", " ".join(each)) for name, each in texts.items()}
    heard["MQTT"] = [alert["id"] for alert in bench.home.alerts]
    heard["webhook"] = [alert["id"] for alert in bench.hook.alerts]
    for name, alerts in heard.items():
        ids = set(alerts)
        print(
            f"{name}: {len(stored - ids)} lost, {len(ids - stored)} under an unknown id, "
            f"{len(alerts) - len(ids)} repeated under the same id"
        )
    with closing(sqlite3.connect(bench.folder / "events" / "events.sqlite")) as store:
        print("Integrity of the store:", *store.execute("PRAGMA integrity_check").fetchone())


def usage(process, folder):
    """The heap leaves out mapped files, which come and go with what else the computer does."""
    memory, media = process.memory_info(), 0
    for file in (folder / "media").iterdir():
        with suppress(FileNotFoundError):
            media += file.stat().st_size
    heap, store = memory.rss - memory.shared, (folder / "events.sqlite").stat().st_size
    counts = process.num_threads(), process.num_fds()
    return memory.rss / 1e6, heap / 1e6, *counts, media / 1e6, store / 1e6


def soak(stack, minutes):
    """Every 10 s, an event on each of two cameras, and one of them changes size.

    Every minute the broker, ntfy and the RTSP server are killed, and the site file and the mode
    change. A small cap keeps retention at work.
    """
    bench = Bench(stack, ["a", "b"], faults={"offline": 1}, storage={"max_gb": 0.01})
    watch, (a, b) = bench.watch, bench.cameras
    process, samples, began = psutil.Process(watch.process.pid), [], time.monotonic()
    grounds = [backdrop(size=size) for size in ((320, 192), (400, 240))]
    for cycle in range(6 * minutes):
        ground = grounds[cycle % 2]
        a.image, b.image = scene(), ground
        if cycle % 6 == 3:
            for server in (bench.rtsp, bench.broker, bench.ntfy):
                server.kill()
                time.sleep(0.5)
                server.start()
        if cycle % 6 == 5:
            waits = ("for: 0.4", "for: 0.5")[:: (-1) ** (cycle // 6)]
            watch.site.write_text(watch.site.read_text().replace(*waits))
            watch.web.put("/api/mode", json={"mode": ("home", "away")[cycle // 6 % 2]})
        time.sleep(max(began + 10 * cycle + 3 - time.monotonic(), 0))
        a.image, b.image = scene((100, 60)), scene((50, 50), ground=ground)
        time.sleep(2)
        a.image, b.image = scene(), ground
        for path in ("/metrics", "/api/frame.jpg?camera=b", "/api/events"):
            watch.web.get(path).raise_for_status()
        time.sleep(max(began + 10 * cycle + 10 - time.monotonic(), 0))
        samples.append(usage(process, bench.folder / "events"))
    status = watch.web.get("/api/status").json()
    connections = sum(camera["connections"] for camera in status["cameras"])
    print(f"{status['events']} events and {connections} connections.", status["notifiers"])
    print(sum("in force" in line for line in watch.log), "changes of the site file. Medians:")
    print("| Minutes | Resident MB | Of that, heap | Threads | Open files | Media MB | Store MB |")
    print("|---" + "|--:" * 6 + "|")
    for i, part in enumerate(np.array_split(np.array(samples), 6)):
        cells = " | ".join(
            f"{round(value, 2 if value < 1 else 1):g}" for value in np.median(part, axis=0)
        )
        print(f"| {i * minutes / 6:g} to {(i + 1) * minutes / 6:g} | {cells} |")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("test", choices=["kill", "soak"])
    parser.add_argument("--rounds", type=int, default=20)
    parser.add_argument("--minutes", type=int, default=30)
    options = parser.parse_args()
    with ExitStack() as stack:
        if options.test == "kill":
            kill(stack, options.rounds)
        else:
            soak(stack, options.minutes)
