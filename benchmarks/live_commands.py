"""`replay` and `watch --check` on a small input and on ten times as much, start-up included.

    python benchmarks/live_commands.py DATA

The baseline for `replay` is `detect` on the same street, and that for `--check` is `ffprobe` on
the same cameras, all at once.
"""

import argparse
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import quote

from live_cameras import PASSWORD, MediaMtx, Mosquitto, cameras, footage, write_site
from scenes import ffmpeg

WHENWHERE = sys.executable, "-m", "whenwhere"
RULES = [{"name": "person", "object": "person", "for": 0.4}]


def timed(*calls):
    began = time.perf_counter()
    running = [subprocess.Popen([*map(str, call)], stdout=subprocess.DEVNULL) for call in calls]
    assert {process.wait() for process in running} == {0}
    return f"{time.perf_counter() - began:.1f} s"


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("data", type=Path)
    parser.add_argument("--work", type=Path, default=Path("runs/live"))
    options = parser.parse_args()
    options.work.mkdir(parents=True, exist_ok=True)
    films = footage(options.data, options.work)
    print("| Command | Input | Time | Baseline |\n|---|---|--:|--:|")
    with TemporaryDirectory() as scratch:
        folder = Path(scratch)
        for seconds in (6, 60):
            video, site = folder / "street.mp4", write_site(folder, rules=RULES)
            ffmpeg("-stream_loop", -1, "-i", films["PETS"], "-t", seconds, "-c", "copy", video)
            ours = timed([*WHENWHERE, "replay", site, video])
            print(f"| `replay` | {seconds} s | {ours} | {timed([*WHENWHERE, 'detect', video])} |")
        with MediaMtx(folder) as server, Mosquitto(folder) as broker, cameras(server, films, 20):
            for count in (2, 20):
                urls = {
                    f"c{i}": server.url(f"c{i}", quote(PASSWORD, safe="")) for i in range(count)
                }
                site = write_site(folder, cameras=urls, rules=RULES, notify={"mqtt": broker.url})
                ours = timed([*WHENWHERE, "watch", site, "--check"])
                probe = "ffprobe", "-v", "fatal", "-rtsp_transport", "tcp"
                baseline = timed(*([*probe, url] for url in urls.values()))
                print(f"| `watch --check` | {count} cameras | {ours} | {baseline} |")


if __name__ == "__main__":
    main()
