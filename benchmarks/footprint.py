"""The `detect` command's time to its first result, and its peak memory on short and long video.

python benchmarks/footprint.py DATA MODEL
"""

import argparse
import os
import statistics
import subprocess
import sys
import time
from pathlib import Path

from scenes import ffmpeg, scene


def first_result(call):
    began = time.perf_counter()
    with subprocess.Popen(call, stdout=subprocess.PIPE) as process:
        assert process.stdout.readline()
        seconds = time.perf_counter() - began
        process.terminate()
    return seconds


def peak_megabytes(call, out, frames):
    _, status, usage = os.wait4(subprocess.Popen([*call, "--out", out]).pid, 0)
    assert status == 0
    with out.open() as lines:
        assert sum(1 for _ in lines) == frames
    return usage.ru_maxrss / 1024


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="holds people/")
    parser.add_argument("model", type=Path)
    parser.add_argument("--work", type=Path, default=Path("runs/detect"))
    given = parser.parse_args()
    detect = [sys.executable, "-m", "whenwhere", "detect", "--model", given.model]
    for height in (720, 1080):
        video = scene(given.data, given.work, "PETS", height).video
        first, *later = (first_result([*detect, video]) for _ in range(6))
        print(f"{height}p: first result in {first:.2f} s, then {statistics.median(later):.2f} s")
        peaks = []
        for frames in (500, 10_000):
            looped = given.work / "looped.mp4"
            ffmpeg("-stream_loop", -1, "-i", video, "-frames:v", frames, "-c", "copy", looped)
            peaks.append(peak_megabytes([*detect, looped], given.work / "found.jsonl", frames))
        short, long = peaks
        print(f"{height}p: {short:.1f} MB at 500 frames, {long:.1f} MB at 10,000")


if __name__ == "__main__":
    main()
