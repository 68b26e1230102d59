"""How soon a message with a picture reaches ntfy, from 1080p cameras with a 360p second stream.

    python benchmarks/live_messages.py DATA --cameras 8 16
    python benchmarks/live_messages.py DATA --cameras 8 16 --one-stream     # the control

The scenes are those of live_cameras.py, and the rule is the tutorial's. A delay runs from when a
person's first frame is sent until a subscriber has the message. All servers share the cores.
"""

import argparse
import json
import sys
import threading
import time
from contextlib import ExitStack, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx
import numpy as np
import psutil
from live_cameras import BUSY, ROOM, cameras
from scenes import SOURCES, ffmpeg

sys.path.insert(0, str(Path(__file__).parents[1]))
from rigs.live import RATE, MediaMtx, Ntfy, Watching, until, write_site
from whenwhere.video.reader import probe

SCENES = {"TUD": "", "PETS": "", "Still": ROOM}
STREAMS = {"detect": ("640:360", "500k"), "record": ("1920:1080", "4M")}


def film(options, scene, role):
    """H.264 with no B-frames, and a key frame every 2 s."""
    path, (size, bits) = options.work / f"{scene}-{role}.mp4", STREAMS[role]
    if not path.exists():
        ffmpeg(
            *("-r", RATE, "-i", options.data / f"{SOURCES[scene]}.mp4", "-frames:v", 300),
            *("-filter_complex", f"{SCENES[scene]}scale={size},setsar=1", "-r", RATE),
            *("-c:v", "libx264", "-preset", "veryfast", "-bf", 0, "-b:v", bits),
            *("-g", 2 * RATE, "-sc_threshold", 0, path),
        )
    return path


def subscribe(ntfy, heard):
    with suppress(httpx.HTTPError), httpx.stream("GET", f"{ntfy.web}/door/json", timeout=None) as r:
        for message in map(json.loads, r.iter_lines()):
            if "attachment" in message:
                heard.append((message["title"], time.time()))


def trial(count, options):
    roles = ["record"] if options.one_stream else list(STREAMS)
    scenes = [list(SCENES)[min(i, BUSY)] for i in range(count)]
    films = [
        {f"c{i}-{role}": film(options, scene, role) for role in roles}
        for i, scene in enumerate(scenes)
    ]
    with TemporaryDirectory() as scratch, ExitStack() as stack:
        folder, heard = Path(scratch), []
        server, ntfy = (stack.enter_context(each(folder)) for each in (MediaMtx, Ntfy))
        threading.Thread(target=subscribe, args=[ntfy, heard], daemon=True).start()
        appearances = stack.enter_context(cameras(server, films))
        site = write_site(
            folder,
            cameras={
                f"c{i}": {
                    key: server.url(f"c{i}-{r}") for key, r in zip(STREAMS, roles, strict=False)
                }
                for i in range(count)
            },
            models={"objects": options.model},
            rules=[{"name": "visitor", "object": "person", "for": 0.4}],
            notify={"apprise": ntfy.url},
        )
        watch = stack.enter_context(Watching(site))

        def analysed():
            return np.array([c["analysed"] for c in watch.web.get("/api/status").json()["cameras"]])

        until(lambda: analysed().all())
        time.sleep(6)
        usage = psutil.Process(watch.process.pid)
        usage.cpu_percent()
        began, before = time.time(), analysed()
        time.sleep(options.seconds)
        ended, frames, cores = time.time(), analysed() - before, usage.cpu_percent() / 100
        megabytes = usage.memory_info().rss / 1e6
        time.sleep(3)
        watch.stop()
        files = [list(folder.glob(f"events/media/*.{kind}"))[:40] for kind in ("jpg", "mp4")]
        full = [np.mean([probe(file).height == 1080 for file in each]) for each in files]
    delays = [
        min(
            (at - t for text, at in heard if f" {name}," in text and 0 < at - t < 9), default=np.inf
        )
        for name, t in appearances
        if began <= t < ended
    ]
    median, p95 = np.percentile(delays, [50, 95], method="inverted_cdf")
    shares = frames / (RATE * (ended - began))
    return (
        f"| {count} | {np.isfinite(delays).sum()} of {len(delays)} | {median:.2f} | {p95:.2f} "
        f"| {shares.mean():.0%}, {shares.min():.0%} | {full[0]:.0%}, {full[1]:.0%} "
        f"| {cores:.2f} | {megabytes:.0f} |"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("data", type=Path)
    parser.add_argument("--cameras", type=int, nargs="*", default=[8, 16])
    parser.add_argument("--one-stream", action="store_true", help="detect on the 1080p stream")
    parser.add_argument("--model", default="default")
    parser.add_argument("--seconds", type=float, default=40)
    parser.add_argument("--work", type=Path, default=Path("runs/live"))
    options = parser.parse_args()
    options.work.mkdir(parents=True, exist_ok=True)
    print("| Cameras | Messages | Median | 95th | Analysed, least | 1080p jpg, mp4 | Cores | MB |")
    print("|--:|--:|--:|--:|--:|--:|--:|--:|")
    for count in options.cameras:
        print(trial(count, options), flush=True)


if __name__ == "__main__":
    main()
