"""The ways in which a camera spoils a run of frames. Each takes and gives (T, H, W, 3) RGB.

Sizes are in pixels of the network's input.
"""

import math
from collections.abc import Callable
from fractions import Fraction

import av
import cv2
import numpy as np
from numpy.random import Generator

from whenwhere.records import Floats, Pixels
from whenwhere.train.objects.augmentation import compress


def dim(clip: Pixels, rng: Generator) -> Pixels:
    """Little light, with the sensor's grain, some of which the camera's own gain brings up."""
    light, grain = math.exp(rng.uniform(-2.4, -0.7)), rng.uniform(2, 11)
    lift, coloured = (1 / light) ** max(rng.uniform(-1, 0.7), 0), rng.random() < 0.5
    noise = rng.standard_normal((*clip.shape[:3], 3 if coloured else 1), np.float32)
    dark = _bytes((clip * np.float32(light) + grain * noise) * lift)
    for frame in dark if rng.random() < 0.6 else ():
        compress(frame, int(rng.integers(50, 90)))
    return dark


def shake(clip: Pixels, rng: Generator) -> Pixels:
    """Motion blur, whose length and direction wander."""
    length, angle = rng.uniform(5, 20), rng.uniform(0, math.pi)
    frames = []
    for frame in clip:
        angle += rng.normal(0, 0.2)
        reach = length * rng.uniform(0.35, 0.65) * np.array([math.cos(angle), math.sin(angle)])
        half = int(abs(reach).max()) + 1
        streak = np.zeros((2 * half + 1,) * 2, np.float32)
        start, end = np.rint([half - reach, half + reach]).astype(int).tolist()
        cv2.line(streak, start, end, 1)
        frames.append(cv2.filter2D(frame, -1, streak / streak.sum()))
    return np.stack(frames)


def defocus(clip: Pixels, rng: Generator) -> Pixels:
    """A lens that hunts for focus spreads each point over a disc."""
    distances, (first, last) = np.hypot(*np.mgrid[-7:8, -7:8]), rng.uniform(1.5, 6.5, 2)
    frames = []
    for frame, radius in zip(clip, np.linspace(first, last, len(clip)), strict=True):
        disc = (radius + 0.5 - distances).clip(0, 1)
        frames.append(cv2.filter2D(frame, -1, disc / disc.sum()))
    return np.stack(frames)


def starve(clip: Pixels, rng: Generator) -> Pixels:
    """Too few bits for H.264, which smears what moves."""
    encoder = av.CodecContext.create("libx264", "w")
    assert isinstance(encoder, av.VideoCodecContext)
    encoder.height, encoder.width = clip.shape[1:3]
    encoder.pix_fmt, encoder.time_base, encoder.thread_count = "yuv420p", Fraction(1, 5), 1
    encoder.options = {"qp": str(rng.integers(36, 50)), "preset": "superfast", "bf": "0"}
    frames = [av.VideoFrame.from_ndarray(frame) for frame in clip]
    packets = [packet for frame in (*frames, None) for packet in encoder.encode(frame)]
    decoder = av.CodecContext.create("h264", "r")
    decoded = (frame for packet in (*packets, None) for frame in decoder.decode(packet))
    return np.stack([frame.to_ndarray(format="rgb24") for frame in decoded]).astype(np.uint8)


def dazzle(clip: Pixels, rng: Generator) -> Pixels:
    """Exposure that jumps up, with some flare, and drifts."""
    first, last = rng.uniform(1.8, 5, 2)
    gains = np.geomspace(first, last, len(clip), dtype=np.float32)
    return _bytes(clip * gains[:, None, None, None] + max(rng.uniform(-40, 40), 0))


def occlude(clip: Pixels, rng: Generator) -> Pixels:
    """Something large passes in front. It never stays, or the network would invent people."""
    side = clip.shape[2]
    width, height = side * rng.uniform(0.15, 0.55), side * rng.uniform(0.7, 4)
    y, tilt, softness = rng.uniform(0.2, 0.8) * side, rng.normal(0, 12), rng.uniform(0.3, 4)
    speed = width * rng.uniform(0.35, 1.2) * rng.choice([-1, 1])
    colour = (rng.uniform(0, 200) + rng.normal(0, 15, 3)).astype(np.float32)
    path, frames = rng.uniform(0, side) + speed * np.arange(len(clip)), []
    for frame, x in zip(clip, path, strict=True):
        cover = np.zeros(clip.shape[1:3], np.float32)
        cv2.ellipse(cover, ((x % side, y), (width, height), tilt), 1, -1)
        share = cv2.GaussianBlur(cover, (0, 0), softness)[..., None]
        frames.append(frame * (1 - share) + colour * share)
    return _bytes(np.stack(frames))


FAULTS: tuple[Callable[[Pixels, Generator], Pixels], ...] = (
    dim,
    shake,
    defocus,
    starve,
    dazzle,
    occlude,
)


def spoil(clip: Pixels, rng: Generator) -> Pixels:
    return FAULTS[rng.integers(len(FAULTS))](clip, rng)


def _bytes(levels: Floats) -> Pixels:
    return np.asarray((levels + 0.5).clip(0, 255), np.uint8)
