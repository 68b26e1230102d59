"""The load that the camera benchmarks share, and what they measure under it.

Two cameras show a busy street. Each of the others shows an empty room, in which a person is seen
for 2 s of every 10. A delay runs from when that person's first frame is sent.
"""

import heapq
import sys
import threading
import time
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from fractions import Fraction
from pathlib import Path

import av
import numpy as np
import psutil
from scenes import SOURCES, ffmpeg

sys.path.insert(0, str(Path(__file__).parents[1]))
from rigs.live import RATE
from whenwhere.files import atomic

BUSY = 2
EMPTY_FRAMES, PERSON_FRAMES = 80, 20
ROOM = (
    f"[0]trim=end_frame=40,loop=1:40,setpts=N/{RATE}/TB[a];"
    f"[0]trim=start_frame=68:end_frame={68 + PERSON_FRAMES},setpts=N/{RATE}/TB[b];[a][b]concat,"
)
BIT_RATES = {360: "500k", 720: "2M", 1080: "4M"}


def film(data, work, camera, height):
    """What the camera of this number sends: H.264 with no B-frames, and a key frame every 2 s."""
    scene, cut = [("TUD", ""), ("PETS", ""), ("Still", ROOM)][min(camera, BUSY)]
    path = work / f"{scene}-{height}p.mp4"
    if not path.exists():
        work.mkdir(parents=True, exist_ok=True)
        with atomic(path) as scratch:
            ffmpeg(
                *("-r", RATE, "-i", data / f"{SOURCES[scene]}.mp4", "-frames:v", 300, "-r", RATE),
                *("-filter_complex", f"{cut}scale={height * 16 // 9}:{height},setsar=1"),
                *("-c:v", "libx264", "-preset", "veryfast", "-bf", 0, "-b:v", BIT_RATES[height]),
                *("-g", 2 * RATE, "-sc_threshold", 0, scratch),
            )
    return path


@contextmanager
def cameras(server, films):
    """Loop each camera's films in step, which `films` has by their streams' names.

    Yields when each person's first frame was sent.
    """
    appearances, running, outputs = [], True, [[] for _ in films]

    def send():
        # Neither the cameras' frames nor the visits fall together.
        phases = np.random.default_rng(0).random(len(films)) / RATE + time.time()
        due = sorted((phase, i, 0) for i, phase in enumerate(phases))
        while running:
            moment, i, number = heapq.heappop(due)
            time.sleep(max(moment - time.time(), 0))
            for out, stream, packets in outputs[i]:
                place = (number + i * 37) % len(packets)
                packet = av.Packet(packets[place])
                packet.stream, packet.time_base = stream, Fraction(1, RATE)
                packet.pts = packet.dts = number
                packet.is_keyframe = packets[place].is_keyframe
                out.mux(packet)
            if i >= BUSY and place == EMPTY_FRAMES:
                appearances.append((f"c{i}", moment))
            heapq.heappush(due, (moment + 1 / RATE, i, number + 1))

    with ExitStack() as stack:
        for i, paths in enumerate(films):
            for name, path in paths.items():
                with av.open(str(path)) as source:
                    out = stack.enter_context(server.publish(name))
                    stream = out.add_stream_from_template(source.streams.video[0])
                    outputs[i].append((out, stream, [p for p in source.demux(video=0) if p.size]))
                    out.start_encoding()
        (sender := threading.Thread(target=send)).start()
        try:
            yield appearances
        finally:
            running = False
            sender.join()


@dataclass(frozen=True)
class Window:
    """The time that is measured. `shares` are counts of frames, over those that one camera sent."""

    began: float
    ended: float
    shares: np.ndarray
    cores: float
    megabytes: float

    def delays(self, appearances, heard):
        """Until each visit is first heard of, or infinity. Both lists hold a camera and a time."""
        return [
            min((at - t for name, at in heard if name == camera and 0 < at - t < 9), default=np.inf)
            for camera, t in appearances
            if self.began <= t < self.ended
        ]


def measure(process, counts, seconds):
    """Then wait for the alerts of the last visits. `counts` gives counts of frames so far."""
    usage = psutil.Process(process.pid)
    usage.cpu_percent()
    began, before = time.time(), counts()
    time.sleep(seconds)
    ended, frames, cores = time.time(), counts() - before, usage.cpu_percent() / 100
    shares, megabytes = frames / (RATE * (ended - began)), usage.memory_info().rss / 1e6
    time.sleep(3)
    return Window(began, ended, shares, cores, megabytes)


def percentile(delays, rank):
    return np.percentile(delays, rank, method="inverted_cdf")


def delay_cells(delays):
    """How many visits were heard of, the median, and the 95th percentile."""
    heard = f"{np.isfinite(delays).sum()} of {len(delays)}"
    return f"{heard} | {percentile(delays, 50):.2f} | {percentile(delays, 95):.2f}"
