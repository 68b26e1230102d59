"""How soon a message with a picture reaches ntfy, from 1080p cameras with a 360p second stream.

    python benchmarks/live_messages.py DATA --cameras 8 16
    python benchmarks/live_messages.py DATA --cameras 8 --trial-rules
    python benchmarks/live_messages.py DATA --cameras 16 --one-stream     # the control

The cameras are those of live_load.py, and the rule is `object: person, for: 0.4`. A delay ends
when a subscriber has the message. All servers share the cores.
"""

import argparse
import json
import re
import sys
import threading
import time
from contextlib import ExitStack, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx
import numpy as np
import yaml
from live_load import cameras, delay_cells, film, measure

sys.path.insert(0, str(Path(__file__).parents[1]))
from rigs.live import MediaMtx, Ntfy, Watching, until, write_site
from whenwhere.live.first_site import first_site
from whenwhere.video.reader import probe


def subscribe(ntfy, heard):
    with suppress(httpx.HTTPError), httpx.stream("GET", f"{ntfy.web}/door/json", timeout=None) as r:
        for message in map(json.loads, r.iter_lines()):
            if "attachment" in message and message["title"].startswith("Person"):
                heard.append((re.search(r"c\d+", message["title"])[0], time.time()))


def trial(count, options):
    heights = {"detect": 1080} if options.one_stream else {"detect": 360, "record": 1080}
    films = [
        {f"c{i}-{role}": film(options.data, options.work, i, heights[role]) for role in heights}
        for i in range(count)
    ]
    rules = yaml.safe_load(first_site(""))["rules"]
    with TemporaryDirectory() as scratch, ExitStack() as stack:
        folder, heard = Path(scratch), []
        server, ntfy = (stack.enter_context(each(folder)) for each in (MediaMtx, Ntfy))
        threading.Thread(target=subscribe, args=[ntfy, heard], daemon=True).start()
        appearances = stack.enter_context(cameras(server, films))
        site = write_site(
            folder,
            cameras={
                f"c{i}": {role: server.url(f"c{i}-{role}") for role in heights}
                for i in range(count)
            },
            models={"objects": options.model},
            rules=rules if options.trial_rules else [{"name": "v", "object": "person", "for": 0.4}],
            notify={"apprise": ntfy.url},
        )
        watch = stack.enter_context(Watching(site))

        def analysed():
            return np.array([c["analysed"] for c in watch.web.get("/api/status").json()["cameras"]])

        until(lambda: analysed().all())
        time.sleep(6)
        window = measure(watch.process, analysed, options.seconds)
        watch.stop()
        files = [list(folder.glob(f"events/media/*.{kind}"))[:40] for kind in ("jpg", "mp4")]
        full = [np.mean([probe(file).height == 1080 for file in each]) for each in files]
    return (
        f"| {count} | {delay_cells(window.delays(appearances, heard))} "
        f"| {window.shares.mean():.0%}, {window.shares.min():.0%} | {full[0]:.0%}, {full[1]:.0%} "
        f"| {window.cores:.2f} | {window.megabytes:.0f} |"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("data", type=Path)
    parser.add_argument("--cameras", type=int, nargs="*", default=[8, 16])
    parser.add_argument("--one-stream", action="store_true", help="detect on the 1080p stream")
    parser.add_argument("--trial-rules", action="store_true", help="all those of `watch URL`")
    parser.add_argument("--model", default="default")
    parser.add_argument("--seconds", type=float, default=40)
    parser.add_argument("--work", type=Path, default=Path("runs/live"))
    options = parser.parse_args()
    print("| Cameras | Messages | Median | 95th | Analysed, least | 1080p jpg, mp4 | Cores | MB |")
    print("|--:|--:|--:|--:|--:|--:|--:|--:|")
    for count in options.cameras:
        print(trial(count, options), flush=True)


if __name__ == "__main__":
    main()
