"""What memory is worth on real video: AP50 as `detect` runs, on clean and on spoilt copies.

    python benchmarks/memory.py DATA/people MODEL CONTROL --out runs/memory

Faults come in bursts over about two fifths of the time, or with `--lasting` never let up. FFmpeg's
filters and encoder make them, and share no code with training's. The copies are kept in `--out`.
"""

import argparse
from collections.abc import Iterable, Iterator
from dataclasses import replace
from fractions import Fraction
from itertools import cycle, groupby
from pathlib import Path

import av
import numpy as np
from numpy.random import Generator

import whenwhere
from whenwhere.datasets.boxes import BoxLabels
from whenwhere.datasets.loading import read_box_labels
from whenwhere.records import Pixels
from whenwhere.video.frame import VideoFrame, scale
from whenwhere.video.reader import read_frames
from whenwhere.video.writer import write_video

FAULTS = ("dark", "shake", "defocus", "compression", "glare", "occlusion")
CLEAN_SECONDS, BURST_SECONDS, LASTING_SECONDS = (0.5, 2.0), (0.3, 1.5), (3.0, 6.0)
# Noise and blocks are sized in pixels, so they are made at one height whatever the video's own.
HEIGHT = 480


def filtered(frames: list[Pixels], *filters: tuple[str, str]) -> Iterator[Pixels]:
    height, width = frames[0].shape[:2]
    graph = av.filter.Graph()
    source = graph.add_buffer(width=width, height=height, format="rgb24", time_base=Fraction(1))
    graph.link_nodes(source, *(graph.add(*each) for each in filters), graph.add("buffersink"))
    graph.configure()
    for frame in frames:
        graph.push(av.VideoFrame.from_ndarray(frame))
        yield graph.pull().to_ndarray(format="rgb24")


def gain(factor: float) -> tuple[str, str]:
    return "lutrgb", ":".join(f"{channel}=val*{factor}" for channel in "rgb")


def compressed(frames: list[Pixels], quantiser: int) -> Iterator[Pixels]:
    encoder, decoder = av.CodecContext.create("libx264", "w"), av.CodecContext.create("h264", "r")
    encoder.height, encoder.width = frames[0].shape[:2]
    encoder.pix_fmt, encoder.time_base, encoder.thread_count = "yuv420p", Fraction(1, 25), 1
    encoder.options = {"qp": str(quantiser), "preset": "veryfast", "bf": "0"}
    inputs = [*map(av.VideoFrame.from_ndarray, frames), None]
    packets = [packet for frame in inputs for packet in encoder.encode(frame)]
    for packet in [*packets, None]:
        yield from (frame.to_ndarray(format="rgb24") for frame in decoder.decode(packet))


def occluded(frames: list[Pixels], rng: Generator) -> Iterator[Pixels]:
    """Something near the lens, as high as the picture, crosses it."""
    width = frames[0].shape[1]
    wide, grey = rng.uniform(0.15, 0.3) * width, f"{rng.integers(20, 120):02x}"
    path = np.linspace(0, width - wide, len(frames))[:: rng.choice([-1, 1])]
    for frame, left in zip(frames, path, strict=True):
        bar = f"x={left:.0f}:y=0:w={wide:.0f}:h=ih:t=fill:c=0x{grey * 3}"
        yield from filtered([frame], ("drawbox", bar))


def spoil(frames: list[Pixels], fault: str, rng: Generator) -> Iterable[Pixels]:
    match fault:
        case "dark":
            noise = f"alls={rng.integers(10, 25)}:allf=t:all_seed={rng.integers(1, 2**31)}"
            return filtered(frames, gain(rng.uniform(0.12, 0.3)), ("noise", noise))
        case "shake":
            blur = f"angle={rng.uniform(0, 180)}:radius={rng.uniform(5, 12)}"
            return filtered(frames, ("dblur", blur))
        case "defocus":
            return filtered(frames, ("gblur", f"sigma={rng.uniform(2, 4.5)}:steps=3"))
        case "compression":
            return compressed(frames, rng.integers(44, 52))
        case "glare":
            return filtered(frames, gain(rng.uniform(2.5, 4.5)))
        case _:
            return occluded(frames, rng)


def stretches(lasting: bool, rng: Generator) -> Iterator[tuple[str | None, float]]:
    """Faults, or None, with their seconds. Each kind gets its turn."""
    for fault in cycle(rng.permutation(FAULTS).tolist()):
        if not lasting:
            yield None, rng.uniform(*CLEAN_SECONDS)
        yield fault, rng.uniform(*(LASTING_SECONDS if lasting else BURST_SECONDS))


def write_spoilt(video: Path, copy: Path, lasting: bool, rng: Generator) -> None:
    plan, fault, end = stretches(lasting, rng), None, 0.0

    def stretch_at(time: float) -> tuple[str | None, float]:
        nonlocal fault, end
        while time >= end:
            fault, seconds = next(plan)
            end += seconds
        return fault, end

    size = next(read_frames(video)).size
    working = 2 * round(size[0] * HEIGHT / size[1] / 2), HEIGHT
    with write_video(copy, size) as write:
        for (kind, _), group in groupby(read_frames(video), lambda p: stretch_at(p.time)):
            pictures = list(group)
            frames = (picture.rgb() for picture in pictures)
            if kind:
                frames = spoil([scale(frame, working) for frame in frames], kind, rng)
            for picture, frame in zip(pictures, frames, strict=True):
                write(VideoFrame.of(frame), picture.time, picture.duration)


def spoilt_copies(truth: BoxLabels, folder: Path, seed: int, lasting: bool) -> BoxLabels:
    clips = {}
    for name, clip in truth.clips.items():
        copy = folder / f"{'lasting' if lasting else 'bursts'}-{seed}" / f"{name}.mp4"
        if not copy.exists():
            write_spoilt(clip.video, copy, lasting, np.random.default_rng([seed, *name.encode()]))
        clips[name] = replace(clip, video=copy)
    return replace(truth, clips=clips)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="videos with boxes")
    parser.add_argument("models", nargs="+")
    parser.add_argument("--out", type=Path, required=True)
    parser.add_argument("--seeds", type=int, default=1, help="spoilt copies to average over")
    parser.add_argument("--lasting", action="store_true")
    options = parser.parse_args()

    truth = read_box_labels(options.data)
    if not all(clip.video for clip in truth.clips.values()):
        parser.error(f"{options.data} holds images; only videos can be spoilt")
    copies = [spoilt_copies(truth, options.out, i, options.lasting) for i in range(options.seeds)]
    print("| Model | Video | Clean AP50 | Spoilt AP50 |\n|---|---|--:|--:|")
    for model_name in options.models:
        model, rows = whenwhere.load(model_name), []
        for name in truth.clips:
            scenes = (labels.select([name]) for labels in (truth, *copies))
            clean, *spoilt = (100 * whenwhere.evaluate_objects(s, model=model).ap50 for s in scenes)
            rows.append((clean, np.mean(spoilt)))
            print(f"| {model_name} | {name} | {clean:.1f} | {np.mean(spoilt):.1f} |", flush=True)
        print("| {} | mean | {:.1f} | {:.1f} |".format(model_name, *np.mean(rows, axis=0)))


if __name__ == "__main__":
    main()
