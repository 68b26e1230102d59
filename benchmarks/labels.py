"""How long reading, `convert` and `eval` take for each format and protocol, at two sizes.

    python benchmarks/labels.py [--only WORD]...

The labels are made up. Each cell is CPU seconds, at the small size and at ten times that. The
command's time includes its start-up.
"""

import argparse
import json
import logging
import os
import resource
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import av
import numpy as np
from whenwhere.pipeline import evaluation_activities, evaluation_objects

from whenwhere.datasets import activity_formats, box_formats
from whenwhere.datasets.conversion import convert
from whenwhere.datasets.loading import media_of
from whenwhere.evaluation.protocols import PROTOCOLS

FRAMES, SIZE, TRACKS = 250, (320, 180), 12
# What is timed, the library's call and the same as a command.
Job = tuple[str, Callable[[], object], list[object]]
random = np.random.default_rng(1)


def make_boxes(folder: Path, videos: int) -> None:
    """Tracks that wander through short videos, and detections of three times as many boxes."""
    (folder / "boxes/videos").mkdir(parents=True)
    with av.open(first := folder / "boxes/videos/0.mp4", "w") as container:
        stream = container.add_stream("libx264", 25)
        stream.width, stream.height = SIZE
        for index in range(FRAMES):
            pixels = np.full((*SIZE[::-1], 3), index, np.uint8)
            container.mux(stream.encode(av.VideoFrame.from_ndarray(pixels, "rgb24")))
        container.mux(stream.encode())
    rows, lines = ["video,frame,label,x,y,w,h,track"], []
    for video in range(videos):
        if video:
            os.link(first, first.with_stem(str(video)))
        walk = random.normal(0, 0.5, (FRAMES, TRACKS, 2)).cumsum(0)
        for frame, places in enumerate((random.uniform(30, 110, (TRACKS, 2)) + walk).round(2)):
            found = []
            for track, (x, y) in enumerate(places.tolist()):
                rows.append(f"{video},{frame},class {track % 5},{x},{y},30.5,40,{track}")
                boxes = (random.normal(0, 3, (3, 4)) + np.array([x, y, x + 30, y + 40])).round(2)
                found += [
                    {"label": f"class {track % 5}", "score": round(random.random(), 5), "box": box}
                    for box in boxes.tolist()
                ]
            lines.append(json.dumps({"video": str(video), "frame": frame, "objects": found}))
    (folder / "boxes/boxes.csv").write_text("\n".join(rows))
    (folder / "found.jsonl").write_text("\n".join(lines))


def make_segments(folder: Path, videos: int) -> None:
    """Videos of 200 s with 50 segments of 40 classes, and three guesses at each segment."""
    true, found = ["video,label,start,end,video_duration"], ["video,label,start,end,score"]
    for video in range(videos):
        for start in random.uniform(5, 180, 50).round(2).tolist():
            name, end = f"v{video},act{random.integers(40)}", start + random.uniform(3, 9)
            true.append(f"{name},{start},{end:.2f},200")
            for early, late in random.uniform(-1.4, 1.4, (3, 2)):
                found.append(f"{name},{start + early:.2f},{end + late:.2f},{random.random():.4f}")
    (folder / "segments.csv").write_text("\n".join(true))
    (folder / "found.csv").write_text("\n".join(found))


def jobs(folder: Path) -> Iterator[Job]:
    def read_boxes(path: Path) -> object:
        return box_formats.read_boxes(path, media_of(path))

    boxes, segments = folder / "boxes", folder / "segments.csv"
    for kind, source, formats, read in (
        ("boxes", boxes, box_formats.WRITERS.keys() - {"coco-vid"}, read_boxes),
        ("segments", segments, activity_formats.WRITERS, activity_formats.read_activities),
    ):
        for name in sorted(formats):
            out = folder / f"{kind}-{name}"
            command = ["convert", source, f"{out}-again", "--to", name]
            yield f"{kind} {name}: convert to", partial(convert, source, out, name), command
            yield f"{kind} {name}: read", partial(read, out), []
    found = folder / "found.jsonl"
    command = ["eval", "objects", "--truth", boxes, "--predictions", found]
    yield "eval objects", partial(evaluation_objects.score_predictions, boxes, found), command
    found = folder / "found.csv"
    for name in PROTOCOLS:
        call = partial(evaluation_activities.score_predictions, segments, found, name)
        command = ["eval", "activities", "--truth", segments, "--predictions", found]
        yield f"eval activities: {name}", call, [*command, "--protocol", name]


def cpu_seconds(call: Callable[[], object]) -> float:
    def used() -> float:
        both = map(resource.getrusage, (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN))
        return sum(usage.ru_utime + usage.ru_stime for usage in both)

    start = used()
    call()
    return used() - start


def run(arguments: list[object]) -> None:
    call = [sys.executable, "-m", "whenwhere", *map(str, arguments)]
    subprocess.run(call, check=True, capture_output=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", action="append", help="Only the jobs whose names hold this.")
    words = parser.parse_args().only or [""]
    logging.disable()
    with tempfile.TemporaryDirectory() as small, tempfile.TemporaryDirectory() as large:
        for folder, scale in ((Path(small), 1), (Path(large), 10)):
            make_boxes(folder, 2 * scale)
            make_segments(folder, 100 * scale)
        print("| Job | Library | Command |\n|---|---|---|")
        for pair in zip(jobs(Path(small)), jobs(Path(large)), strict=True):
            names, calls, commands = zip(*pair, strict=True)
            if any(word in names[0] for word in words):
                columns = calls, [partial(run, command) for command in commands if command]
                cells = (" / ".join(f"{cpu_seconds(c):.2f}" for c in each) for each in columns)
                print("|", names[0], "|", " | ".join(cells), "|", flush=True)


if __name__ == "__main__":
    main()
