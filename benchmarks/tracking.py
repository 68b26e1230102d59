"""Our tracks of people beside ByteTrack's and BoT-SORT's, as Ultralytics implements them.

    python benchmarks/tracking.py SCENES --peer-python PYTHON

SCENES holds NAME.mp4 with NAME.gt.txt. `detect` runs at its defaults, with key frames. The peers
get our detector's boxes on every frame, faint ones included. Each runs with its own settings, and
with its thresholds moved to our model's. Their results are kept in --work and used again.
"""

import argparse
import json
import subprocess
from collections import defaultdict
from contextlib import ExitStack
from pathlib import Path

import numpy as np

import whenwhere
from whenwhere.files import atomic
from whenwhere.models.folder import model_digest
from whenwhere.video.reader import read_frames

PEERS = {"ByteTrack": "bytetrack", "BoT-SORT": "botsort"}
FAINTEST = 0.1  # The peers' `track_low_thresh`.


def save_boxes(model, video, out):
    """Rows of frame, corners, score and class, before our tracker has touched them."""
    tracker, rows = model.objects.tracker(["person"], FAINTEST, every_frame=True), []
    for picture in read_frames(video):
        tracker.push(picture)
        seen = tracker.seen[tracker.seen.labels == "person"]
        rows += [(picture.index, *b, s, 0) for b, s in zip(seen.boxes, seen.scores, strict=True)]
    with atomic(out) as scratch:
        np.save(scratch, np.array(rows, np.float32).reshape(-1, 7))


def peer_tracks(python, video, boxes, setups):
    """Each set-up's file of tracks."""
    folders = {name: boxes.parent / "-".join(map(str, s.values())) for name, s in setups.items()}
    outs = {name: folder / f"{video.stem}.txt" for name, folder in folders.items()}
    if not all(out.exists() for out in outs.values()):
        with ExitStack() as stack:
            jobs = {str(stack.enter_context(atomic(outs[name]))): setups[name] for name in outs}
            script = Path(__file__).with_name("tracking_peer.py")
            call = [python, script, video, boxes, json.dumps(jobs)]
            subprocess.run(call, check=True, stdout=subprocess.DEVNULL)
    return outs


def print_row(scene, tracker, each):
    means = np.mean([(s.hota, s.idf1, s.mota) for s in each], axis=0)
    sums = np.sum([(s.switches, s.tracks, s.objects) for s in each], axis=0)
    cells = [scene, tracker, *(f"{100 * mean:.1f}" for mean in means), *map(str, sums)]
    print("|", " | ".join(cells), "|", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scenes", type=Path)
    parser.add_argument("--model", default="default")
    parser.add_argument("--peer-python", required=True)
    parser.add_argument("--work", type=Path, default=Path("runs/tracking"))
    given = parser.parse_args()
    model, results = whenwhere.load(given.model), defaultdict(list)
    config = model.objects.config
    start = config.class_thresholds["person"]
    ours = {"new_track_thresh": start, "track_high_thresh": config.sustained.get("person", start)}
    setups = {}
    for name, peer in PEERS.items():
        setups[name] = {"tracker_type": peer}
        setups[f"{name}, our thresholds"] = setups[name] | ours
    print("| Scene | Tracker | HOTA | IDF1 | MOTA | Switches | Tracks | People |")
    print("|---|---|--:|--:|--:|--:|--:|--:|")
    for video in sorted(given.scenes.glob("*.mp4")):
        boxes = given.work / model_digest(model.folder)[:12] / f"{video.stem}.npy"
        if not boxes.exists():
            save_boxes(model, video, boxes)
        found = {"`detect`": whenwhere.detect(video, model)}
        found |= peer_tracks(given.peer_python, video, boxes, setups)
        for name, tracks in found.items():
            scores = whenwhere.evaluate_tracks(video.with_suffix(".gt.txt"), predictions=tracks)
            results[name].append(scores)
            print_row(video.stem, name, [scores])
    for name, each in results.items():
        print_row("Mean, or sum", name, each)


if __name__ == "__main__":
    main()
