"""How long scoring takes, beside pycocotools and scikit-learn, on made-up test sets of two sizes.

    python benchmarks/scoring.py

Both sides go from the same files to the final figure, and must agree on it. Times are CPU
seconds. If hotcoco, a scorer in Rust, is installed, it is timed too.
"""

import contextlib
import io
import json
import tempfile
import time
from collections.abc import Callable
from functools import partial
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path

import numpy as np
from pycocotools.coco import COCO
from pycocotools.cocoeval import COCOeval
from sklearn.metrics import average_precision_score
from whenwhere.pipeline import evaluation_activities, evaluation_objects

hotcoco = find_spec("hotcoco") and import_module("hotcoco")
Score = Callable[[], float]
random = np.random.default_rng(0)


def boxes(folder: Path, images: int, classes: int) -> dict[str, Score]:
    """Seven objects and a hundred detections to an image, a third of them near an object."""
    true = np.hstack(
        [random.uniform(0, 500, (images * 7, 2)), random.uniform(20, 140, (images * 7, 2))]
    )
    kinds = random.integers(classes, size=len(true))
    near = np.arange(images).repeat(100) * 7 + random.integers(7, size=images * 100)
    close = random.random(len(near)) < 1 / 3
    found = abs(true[near] + random.normal(size=(len(near), 4)) * np.where(close, 6, 80)[:, None])
    guesses = np.where(close, kinds[near], random.integers(classes, size=len(near)))
    scores = random.random(len(near)) ** np.where(close, 1, 4)

    annotations = [
        {"id": i + 1, "image_id": i // 7, "category_id": kind, "bbox": box}
        | {"area": box[2] * box[3], "iscrowd": int(i % 100 == 0)}
        for i, (kind, box) in enumerate(zip(kinds.tolist(), true.round(2).tolist(), strict=True))
    ]
    columns = (guesses.tolist(), found.round(2).tolist(), scores.round(5).tolist())
    results = [
        {"image_id": i // 100, "category_id": kind, "bbox": box, "score": score}
        for i, (kind, box, score) in enumerate(zip(*columns, strict=True))
    ]
    document = {
        "info": {},
        "images": [{"id": i, "file_name": f"{i}.jpg"} for i in range(images)],
        "categories": [{"id": i, "name": f"class {i}"} for i in range(classes)],
        "annotations": annotations,
    }
    truth, predictions = folder / "truth.json", folder / "results.json"
    truth.write_text(json.dumps(document))
    predictions.write_text(json.dumps(results))

    def peer() -> float:
        with contextlib.redirect_stdout(io.StringIO()):
            reference = COCO(truth)
            scorer = COCOeval(reference, reference.loadRes(str(predictions)), "bbox")
            # We report no AP by object size, so the peer is spared that work too.
            scorer.params.areaRng, scorer.params.maxDets = scorer.params.areaRng[:1], [100]
            scorer.evaluate()
            scorer.accumulate()
        precisions = scorer.eval["precision"]
        return precisions[precisions >= 0].mean()

    def compiled_peer() -> float:
        reference = hotcoco.COCO(str(truth))
        scorer = hotcoco.COCOeval(reference, reference.load_res(str(predictions)), "bbox")
        scorer.evaluate()
        scorer.accumulate()
        precisions = np.asarray(scorer.eval["precision"])[..., 0, -1]
        return precisions[precisions >= 0].mean()

    return {
        "ours": lambda: evaluation_objects.score_predictions(truth, predictions).ap,
        "pycocotools": peer,
    } | ({"hotcoco": compiled_peer} if hotcoco else {})


def frames(folder: Path, videos: int, classes: int) -> dict[str, Score]:
    """Videos of 200 s with 90 segments each, scored at 3 steps a second, like MultiTHUMOS."""
    times, labels = (np.arange(600) + 0.5) / 3, [f"class {i}" for i in range(classes)]
    truth, rows = folder / "truth.csv", ["video,label,start,end"]
    for video in range(videos):
        scores = random.random((len(times), classes), np.float32)
        for kind, start in zip(
            random.integers(classes, size=90), random.integers(195, size=90), strict=True
        ):
            rows.append(f"{video},{labels[kind]},{start},{start + 3}")
            scores[3 * start : 3 * start + 9, kind] += 0.2
        np.savez(folder / f"{video}.npz", times=times, labels=labels, scores=scores**8 / 5)
    truth.write_text("\n".join(rows))

    def peer() -> float:
        scores = np.concatenate([np.load(folder / f"{i}.npz")["scores"] for i in range(videos)])
        targets = np.zeros((videos, len(times), classes), bool)
        for video, label, start, end in (
            row.split(",") for row in truth.read_text().split("\n")[1:]
        ):
            targets[
                int(video),
                slice(*times.searchsorted([float(start), float(end)])),
                labels.index(label),
            ] = True
        return average_precision_score(targets.reshape(scores.shape), scores)

    ours = partial(evaluation_activities.score_predictions, truth, folder, "frame")
    return {"ours": lambda: ours()["frame_map"], "scikit-learn": peer}


def timed(score: Score) -> tuple[float, float]:
    start = time.process_time()
    return score(), time.process_time() - start


def main() -> None:
    print("| Test set | Classes | Peer | Peer's time | Ours | Ratio | Difference in score |")
    print("|---|---|---|---|---|---|---|")
    for make, size, classes, name in (
        (boxes, 500, 80, "images"),
        (boxes, 5000, 80, "images"),
        (boxes, 5000, 1, "images"),
        (frames, 200, 65, "videos"),
        (frames, 2000, 65, "videos"),
    ):
        with tempfile.TemporaryDirectory() as folder:
            runs = {who: timed(score) for who, score in make(Path(folder), size, classes).items()}
        ours, seconds = runs.pop("ours")
        for peer, (theirs, peer_seconds) in runs.items():
            print(
                f"| {size:,} {name} | {classes} | {peer} | {peer_seconds:.2f} s "
                f"| {seconds:.2f} s | {peer_seconds / seconds:.1f}x | {abs(ours - theirs):.0e} |",
                flush=True,
            )


if __name__ == "__main__":
    main()
