"""Small label files and footage for tests, and labels as plain rows to compare."""

import json

import av
import cv2
import numpy as np

from whenwhere.datasets.box_formats import read_boxes


def write(folder, files):
    """Write text, JSON or an image for each name, and return the first one's path."""
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        if isinstance(content, np.ndarray):
            cv2.imencode((folder / name).suffix, content)[1].tofile(folder / name)
        else:
            text = content if isinstance(content, str) else json.dumps(content)
            (folder / name).write_bytes(text.encode())
    return folder / next(iter(files))


def picture(seed=0, size=(100, 50)):
    coarse = np.random.default_rng(seed).integers(0, 256, (6, 8, 3), np.uint8)
    return cv2.resize(coarse, size)


def film(path, frames, rate=25, size=(100, 50)):
    """A video whose frame `i` has the brightness `4 * i`."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with av.open(path, "w") as container:
        stream = container.add_stream("libx264", rate, {"crf": "5"})
        stream.width, stream.height = size
        for index in range(frames):
            pixels = np.full((*size[::-1], 3), 4 * index % 256, np.uint8)
            container.mux(stream.encode(av.VideoFrame.from_ndarray(pixels, "rgb24")))
        container.mux(stream.encode())
    return path


def read(path):
    return read_boxes(path)


def box_rows(labels):
    return sorted(
        (name, box.frame, box.label, *(round(side, 3) for side in box[2:6]))
        for name, clip in labels.clips.items()
        for box in clip.boxes()
    )


def segment_rows(labels):
    return sorted((s.video, s.label, round(s.start, 6), round(s.end, 6)) for s in labels.segments)
