"""Footage with its answer drawn into it: a white square and a white ring drift over dark ground."""

import av
import cv2
import numpy as np
import pytest

from whenwhere.datasets.loading import read_box_labels
from whenwhere.train.objects.frame_cache import cache_frames


def scene(seed, frames):
    """Yield each frame, whose ground has twice its number as its level, and its boxes."""
    rng = np.random.default_rng(seed)
    sides = rng.integers(14, 22, 2)
    places = np.column_stack([rng.permutation([14, 58]), rng.integers(12, 30, 2)])
    speeds = rng.uniform(-0.3, 0.3, (2, 2))
    for t in range(frames):
        image, boxes = np.full((64, 96, 3), 2 * t, np.uint8), []
        corners = np.rint(places + t * speeds).astype(int).tolist()
        for label, (x, y), side in zip(["square", "ring"], corners, sides.tolist(), strict=True):
            image[y : y + side, x : x + side] = 255
            if label == "ring":
                cv2.circle(image, (x + side // 2, y + side // 2), side // 4, (2 * t,) * 3, -1)
            boxes.append(f"{label},{x},{y},{side},{side}")
        yield image, boxes


@pytest.fixture(scope="session")
def labelled():
    def write(folder, videos=4, frames=30, every=1, splits=()):
        (folder / "videos").mkdir(parents=True)
        rows = ["video,frame,label,x,y,w,h"]
        for number in range(videos):
            with av.open(folder / f"videos/é {number}.mp4", "w") as file:
                stream = file.add_stream("libx264", 30, {"crf": "8"}, width=96, height=64)
                for t, (image, boxes) in enumerate(scene(number, frames)):
                    file.mux(stream.encode(av.VideoFrame.from_ndarray(image)))
                    rows += [f"é {number},{t},{box}" for box in boxes if t % every == 0]
                file.mux(stream.encode())
        (folder / "boxes.csv").write_text("\n".join(rows), "utf-8")
        if splits:
            lines = [f"é {number},{split}" for number, split in enumerate(splits)]
            (folder / "split.csv").write_text("\n".join(["video,split", *lines]), "utf-8")
        return folder

    return write


@pytest.fixture(scope="session")
def stills():
    def write(folder, count):
        for name in ("images", "labels"):
            (folder / name).mkdir(parents=True)
        (folder / "data.yaml").write_text("train: images\nnames: [square, ring]\n")
        for number in range(count):
            [(image, boxes)] = scene(number, 1)
            name, lines = "abcdefghijklmnop"[number], []
            cv2.imwrite(folder / f"images/{name}.png", image)
            for label, box in enumerate(boxes):
                x, y, w, h = map(int, box.split(",")[1:])
                lines.append(f"{label} {(x + w / 2) / 96} {(y + h / 2) / 64} {w / 96} {h / 64}")
            (folder / f"labels/{name}.txt").write_text("\n".join(lines))
        return folder

    return write


@pytest.fixture
def stored(tmp_path):
    def store(data, size=96, pixels=np.inf):
        return cache_frames(read_box_labels(data), size, pixels, tmp_path)[0]

    return store
