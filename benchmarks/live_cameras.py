"""How many 720p cameras `watch` holds, and how soon it alerts, beside an Ultralytics loop.

    python benchmarks/live_cameras.py DATA --ours 8 32 --peer 8 16 --peer-python peer/bin/python \
        --peer-model yolo26n_openvino_model

Two cameras show a busy street. Each of the others shows an empty room, in which a person is seen
for 2 s of every 10. A delay runs from when that person's first frame is sent to MediaMTX until the
alert comes from Mosquitto. The servers and the cameras run on the same cores.
"""

import argparse
import heapq
import os
import subprocess
import sys
import threading
import time
from contextlib import ExitStack, contextmanager
from fractions import Fraction
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import quote

import av
import numpy as np
import psutil
from scenes import SOURCES, ffmpeg

sys.path.insert(0, str(Path(__file__).parents[1]))
from rigs.live import PASSWORD, RATE, MediaMtx, Mosquitto, Subscriber, Watching, until, write_site

BUSY = 2
EMPTY_FRAMES, PERSON_FRAMES = 80, 20
LIMIT_SECONDS = 1.0
ROOM = (
    f"[0]trim=end_frame=40,loop=1:40,setpts=N/{RATE}/TB[a];"
    f"[0]trim=start_frame=68:end_frame={68 + PERSON_FRAMES},setpts=N/{RATE}/TB[b];[a][b]concat,"
)


def footage(data, work):
    """As a camera sends it: H.264 at 2 Mbit/s, with no B-frames and a key frame every 2 s."""
    films = {}
    for name, cut in (("TUD", ""), ("PETS", ""), ("Still", ROOM)):
        films[name] = path = work / f"{name}.mp4"
        if not path.exists():
            ffmpeg(
                *("-r", RATE, "-i", data / f"{SOURCES[name]}.mp4", "-frames:v", 300),
                *("-filter_complex", f"{cut}scale=1280:720,setsar=1", "-r", RATE),
                *("-c:v", "libx264", "-preset", "veryfast", "-bf", 0, "-b:v", "2M"),
                *("-g", 2 * RATE, "-sc_threshold", 0, path),
            )
    return films


@contextmanager
def cameras(server, films):
    """Loop each camera's films in step, which `films` has by their streams' names.

    Yields when each person's first frame was sent.
    """
    appearances, running, outputs = [], True, [[] for _ in films]

    def send():
        # Neither the cameras' frames nor the visits fall together.
        phases = np.random.default_rng(0).random(len(films)) / RATE + time.time()
        due = sorted((phase, i, 0) for i, phase in enumerate(phases))
        while running:
            moment, i, number = heapq.heappop(due)
            time.sleep(max(moment - time.time(), 0))
            for out, stream, packets in outputs[i]:
                place = (number + i * 37) % len(packets)
                packet = av.Packet(packets[place])
                packet.stream, packet.time_base = stream, Fraction(1, RATE)
                packet.pts = packet.dts = number
                packet.is_keyframe = packets[place].is_keyframe
                out.mux(packet)
            if i >= BUSY and place == EMPTY_FRAMES:
                appearances.append((f"c{i}", moment))
            heapq.heappush(due, (moment + 1 / RATE, i, number + 1))

    with ExitStack() as stack:
        for i, paths in enumerate(films):
            for name, path in paths.items():
                with av.open(str(path)) as source:
                    out = stack.enter_context(server.publish(name))
                    stream = out.add_stream_from_template(source.streams.video[0])
                    outputs[i].append((out, stream, [p for p in source.demux(video=0) if p.size]))
                    out.start_encoding()
        (sender := threading.Thread(target=send)).start()
        try:
            yield appearances
        finally:
            running = False
            sender.join()


@contextmanager
def ours(options, urls, broker, folder):
    """Yields the process, and a function that counts frames analysed and frames inferred."""
    site = write_site(
        folder,
        cameras=urls,
        models={"objects": options.model},
        rules=[{"name": "person", "object": "person", "for": 0.4, "score": options.score}],
        notify={"mqtt": broker.url},
    )

    def status():
        return watch.web.get("/api/status").json()["cameras"]

    with Watching(site) as watch:
        until(lambda: all(camera["analysed"] for camera in status()))
        yield watch.process, lambda: np.sum([(c["analysed"], c["inferred"]) for c in status()], 0)


@contextmanager
def peer(options, urls, broker, folder):
    script = Path(__file__).with_name("live_peer.py")
    call = [options.peer_python, script, options.peer_model, folder, broker.port, options.score]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([*map(str, call), *urls.values()], **pipes) as process:

        def counts():
            print(file=process.stdin, flush=True)
            return np.full(2, int(process.stdout.readline()))

        try:
            counts()
            yield process, counts
        finally:
            process.kill()


def trial(watcher, count, films, options):
    with TemporaryDirectory() as scratch, ExitStack() as stack:
        server, broker = (stack.enter_context(s(Path(scratch))) for s in (MediaMtx, Mosquitto))
        home = stack.enter_context(Subscriber(broker))
        scenes = [("TUD", "PETS", "Still")[min(i, BUSY)] for i in range(count)]
        streams = [{f"c{i}": films[scene]} for i, scene in enumerate(scenes)]
        appearances = stack.enter_context(cameras(server, streams))
        urls = {f"c{i}": server.url(f"c{i}", quote(PASSWORD, safe="")) for i in range(count)}
        process, counts = stack.enter_context(watcher(options, urls, broker, Path(scratch)))
        time.sleep(2)
        usage = psutil.Process(process.pid)
        usage.cpu_percent()
        began, before = time.time(), counts()
        # A few cameras give few alerts, so they are watched for longer.
        time.sleep(max(options.seconds, 10 * options.visits / (count - BUSY)))
        ended, frames, cores = time.time(), counts() - before, usage.cpu_percent() / 100
        megabytes = usage.memory_info().rss / 1e6
        time.sleep(2)
    delays = [
        min(
            (a["heard"] - t for a in home.alerts if a["camera"] == name and 0 < a["heard"] - t < 5),
            default=np.inf,
        )
        for name, t in appearances
        if began <= t < ended
    ]
    median, p95 = np.percentile(delays, [50, 95], method="inverted_cdf")
    analysed, inferred = frames / (count * RATE * (ended - began))
    held = p95 <= LIMIT_SECONDS and np.isfinite(delays).all()
    return (
        f"| {watcher.__name__} | {count} | {np.isfinite(delays).sum()} of {len(delays)} "
        f"| {median:.2f} | {p95:.2f} | {analysed:.0%} | {inferred:.0%} | {cores:.2f} "
        f"| {megabytes:.0f} | {'yes' if held else 'no'} |"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("data", type=Path)
    parser.add_argument("--model", default="default")
    parser.add_argument("--score", type=float, default=0.4)
    parser.add_argument("--ours", type=int, nargs="*", default=[8], help="counts of cameras")
    parser.add_argument("--peer", type=int, nargs="*", default=[], help="counts of cameras")
    parser.add_argument("--peer-python")
    parser.add_argument("--peer-model", help="an OpenVINO export for 384x640")
    parser.add_argument("--seconds", type=float, default=20, help="the least for each count")
    parser.add_argument("--visits", type=int, default=20, help="the least for each count")
    parser.add_argument("--work", type=Path, default=Path("runs/live"))
    options = parser.parse_args()
    if options.model != "default":
        options.model = os.path.realpath(options.model)
    options.work.mkdir(parents=True, exist_ok=True)
    films = footage(options.data, options.work)
    print("| Set-up | Cameras | Alerts | Median | 95th | Analysed | Inferred | Cores | MB | Held |")
    print("|---|--:|--:|--:|--:|--:|--:|--:|--:|---|")
    for watcher, counts in ((ours, options.ours), (peer, options.peer)):
        for count in counts:
            print(trial(watcher, count, films, options), flush=True)


if __name__ == "__main__":
    main()
