"""`detect` over a small and a large folder on all cores, beside one video after another.

python benchmarks/archives.py DATA MODEL
"""

import argparse
import shutil
import subprocess
import sys
import time
from pathlib import Path

from scenes import ffmpeg, scene


def seconds(*arguments):
    began = time.perf_counter()
    call = [sys.executable, "-m", "whenwhere", *map(str, arguments)]
    subprocess.run(call, check=True, capture_output=True)
    return time.perf_counter() - began


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="holds people/")
    parser.add_argument("model")
    parser.add_argument("--videos", type=int, nargs="+", default=[4, 40])
    parser.add_argument("--frames", type=int, default=50, help="in each video")
    parser.add_argument("--work", type=Path, default=Path("runs/detect"))
    given = parser.parse_args()
    work, source = given.work / "archive", scene(given.data, given.work, "PETS", 720).video
    print(
        "| Videos | One after another, s | All cores, s | Gain | Rerun, s |\n|--:|--:|--:|--:|--:|"
    )
    for count in given.videos:
        shutil.rmtree(work, ignore_errors=True)
        (work / "videos").mkdir(parents=True)
        ffmpeg("-i", source, "-frames:v", given.frames, "-c", "copy", work / "clip.mp4")
        for number in range(count):
            shutil.copyfile(work / "clip.mp4", work / "videos" / f"{number}.mp4")
        detect = "detect", work / "videos", "--model", given.model, "--out"
        serial = seconds(*detect, work / "serial.jsonl", "--workers", 1)
        parallel, rerun = (seconds(*detect, work / "parallel.jsonl") for _ in range(2))
        assert (work / "serial.jsonl").read_bytes() == (work / "parallel.jsonl").read_bytes()
        print(
            f"| {count} | {serial:.1f} | {parallel:.1f} | {serial / parallel:.2f} | {rerun:.1f} |"
        )


if __name__ == "__main__":
    main()
