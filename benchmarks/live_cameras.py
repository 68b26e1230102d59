"""How many 720p cameras `watch` holds, and how soon it alerts, beside an Ultralytics loop.

    python benchmarks/live_cameras.py DATA --ours 8 32 --peer 8 16 --peer-python peer/bin/python \
        --peer-model yolo26n_openvino_model

The cameras are those of live_load.py. A delay ends when the alert comes from Mosquitto. The servers
and the cameras run on the same cores.
"""

import argparse
import os
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import quote

import numpy as np
from live_load import BUSY, cameras, delay_cells, film, measure, percentile

sys.path.insert(0, str(Path(__file__).parents[1]))
from rigs.live import PASSWORD, MediaMtx, Mosquitto, Subscriber, Watching, until, write_site

LIMIT_SECONDS = 1.0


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


def trial(watcher, count, options):
    films = [{f"c{i}": film(options.data, options.work, i, 720)} for i in range(count)]
    with TemporaryDirectory() as scratch, ExitStack() as stack:
        server, broker = (stack.enter_context(s(Path(scratch))) for s in (MediaMtx, Mosquitto))
        home = stack.enter_context(Subscriber(broker))
        appearances = stack.enter_context(cameras(server, films))
        urls = {f"c{i}": server.url(f"c{i}", quote(PASSWORD, safe="")) for i in range(count)}
        process, counts = stack.enter_context(watcher(options, urls, broker, Path(scratch)))
        time.sleep(2)
        # A few cameras give few alerts, so they are watched for longer.
        seconds = max(options.seconds, 10 * options.visits / (count - BUSY))
        window = measure(process, counts, seconds)
    delays = window.delays(appearances, [(each["camera"], each["heard"]) for each in home.alerts])
    analysed, inferred = window.shares / count
    held = percentile(delays, 95) <= LIMIT_SECONDS and np.isfinite(delays).all()
    return (
        f"| {watcher.__name__} | {count} | {delay_cells(delays)} | {analysed:.0%} | {inferred:.0%} "
        f"| {window.cores:.2f} | {window.megabytes:.0f} | {'yes' if held else 'no'} |"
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
    print("| Set-up | Cameras | Alerts | Median | 95th | Analysed | Inferred | Cores | MB | Held |")
    print("|---|--:|--:|--:|--:|--:|--:|--:|--:|---|")
    for watcher, counts in ((ours, options.ours), (peer, options.peer)):
        for count in counts:
            print(trial(watcher, count, options), flush=True)


if __name__ == "__main__":
    main()
