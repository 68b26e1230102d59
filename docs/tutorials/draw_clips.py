"""Draws the tutorial's footage and its labels: a ball that rolls, and now and then bounces."""

import math
import random
from pathlib import Path

import av
import cv2
import numpy as np

WIDTH, HEIGHT, RATE, SECONDS = 128, 96, 10, 8
boxes = ["video,frame,label,x,y,w,h"]
segments = ["video,label,start,end,split"]
splits = ["video,split"]

Path("yard/videos").mkdir(parents=True)
for number, split in enumerate(["train"] * 4 + ["val", "test"]):
    name, draw = f"clip{number}", random.Random(number)
    radius, start = draw.randint(8, 12), draw.randint(1, 4)
    place, pace = draw.uniform(0, 6), draw.uniform(0.4, 0.8)
    patches = np.random.default_rng(number).integers(40, 160, (6, 8, 3), np.uint8)
    ground = cv2.resize(patches, (WIDTH, HEIGHT))
    segments.append(f"{name},bouncing,{start},{start + 3},{split}")
    splits.append(f"{name},{split}")
    with av.open(f"yard/videos/{name}.mp4", "w") as video:
        stream = video.add_stream("libx264", RATE, width=WIDTH, height=HEIGHT)
        for frame in range(SECONDS * RATE):
            time = frame / RATE
            lift = 45 * abs(math.sin(math.pi * time)) if start <= time < start + 3 else 0
            x, y = round(64 + 48 * math.sin(place + pace * time)), round(78 - lift)
            picture = cv2.circle(ground.copy(), (x, y), radius, (255, 200, 0), cv2.FILLED)
            video.mux(stream.encode(av.VideoFrame.from_ndarray(picture, "rgb24")))
            boxes.append(f"{name},{frame},ball,{x - radius},{y - radius},{2 * radius},{2 * radius}")
        video.mux(stream.encode())

for name, rows in {"boxes": boxes, "segments": segments, "split": splits}.items():
    Path(f"yard/{name}.csv").write_text("\n".join(rows) + "\n")
