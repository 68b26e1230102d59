"""The benchmarks' footage: public scenes as 720p and 1080p H.264 at 25 fps, with their truth."""

import subprocess
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from whenwhere.files import atomic
from whenwhere.video.reader import probe

SOURCES = {
    "TUD": "people/TUD-Stadtmitte",
    "PETS": "people/PETS09-S2L1",
    "Still": "clips/one-by-one-person-detection",
    "Empty": "clips/one-by-one-person-detection",
}
# The still scene before anyone enters, played twelve times.
EMPTY = "trim=end_frame=40,loop=11:40,setpts=N/25/TB,"


@dataclass(frozen=True)
class Scene:
    name: str
    video: Path
    frames: int
    truth: Path | None


def ffmpeg(*arguments):
    subprocess.run(["ffmpeg", "-v", "error", "-y", *map(str, arguments)], check=True)


def scene(data, work, name, height):
    """Every frame is kept, stretched to 16:9. Encoded files are reused."""
    source, width = data / f"{SOURCES[name]}.mp4", height * 16 // 9
    video = work / f"{name}-{height}p.mp4"
    if not video.exists():
        with atomic(video) as scratch:
            scale = EMPTY * (name == "Empty") + f"scale={width}:{height},setsar=1"
            ffmpeg("-r", 25, "-i", source, "-vf", scale, "-c:v", "libx264", "-crf", 23, scratch)
    original, labels, truth = probe(source), source.with_suffix(".gt.txt"), None
    if labels.exists():
        rows, truth = np.loadtxt(labels, delimiter=","), video.with_suffix(".gt.txt")
        factors = [width / original.width, height / original.height] * 2
        rows[:, 2:6] = (rows[:, 2:6] - [1, 1, 0, 0]) * factors + [1, 1, 0, 0]
        np.savetxt(truth, rows, "%g", ",")
    return Scene(f"{name} {height}p", video, probe(video).frames, truth)
