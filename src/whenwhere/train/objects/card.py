"""What a model folder tells people: the card, a training batch and the worst mistakes."""

from collections.abc import Collection, Sequence
from pathlib import Path

import cv2
import numpy as np

from whenwhere.models.detector import DetectorConfig
from whenwhere.records import NO_TRACK, Detections, Floats, Pixels
from whenwhere.report.sheet import write_sheet
from whenwhere.train.objects.clips import Clips
from whenwhere.train.objects.stats import table
from whenwhere.train.objects.validation import Mistake, Outcome
from whenwhere.video.drawing import draw

TILE = 256
CARD = """\
---
license: {license}
pipeline_tag: object-detection
---

# A detector of {labels}

Run it with `whenwhere detect VIDEO --model FOLDER`.

A {architecture.scale} TYolov5 with the temporal module "{architecture.temporal}". {history}

## Data

{data}

## Validation

{results}

These figures come from a sample of {frames} validation frames, which also guided training.
For a fair figure, run `whenwhere eval objects` on other footage. The model has seen no other kind
of camera, place or weather than those in its data.

`curves.png` shows the course of training, `batch.jpg` what the network was shown (a clip's frames
run from left to right), and `mistakes.jpg` its surest false boxes and largest misses.
"""


def scores(outcome: Outcome, labelled: Collection[str]) -> str:
    rows = [("class", "AP50", "AP 50:95")]
    for label, ap in zip(outcome.labels, 100 * outcome.precisions(), strict=True):
        cells = ("unmeasured",) * 2 if np.isnan(ap[0]) else (f"{ap[0]:.1f}", f"{ap.mean():.1f}")
        if label in labelled:
            rows.append((label, *cells))
    return table(rows)


def card_text(
    config: DetectorConfig, history: str, data: str, results: Sequence[str], frames: int
) -> str:
    return CARD.format(
        license=config.license.lower(),
        labels=", ".join(config.labels),
        architecture=config.architecture,
        history=history,
        data=data,
        results="\n\n".join(results),
        frames=frames,
    )


def write_batch(clips: Clips, path: Path) -> None:
    rng, across = np.random.default_rng(0), max(8 // clips.length, 1)
    pixels, targets = clips.batch(rng.integers(len(clips), size=4 * across), rng)
    frames, rows = pixels.flatten(0, 1).numpy(), targets.numpy()
    tiles = []
    for place, frame in enumerate(frames):
        boxes = rows[(rows[:, 5] == place) & (rows[:, 4] >= 0)]
        labels = [clips.config.labels[int(label)] for label in boxes[:, 4]]
        tiles.append((_tile(frame, boxes[:, :4], labels), ""))
    write_sheet(tiles, across * clips.length, path)


def write_mistakes(outcome: Outcome, path: Path) -> None:
    tiles = [_close_up(mistake) for mistake in outcome.mistakes(12)]
    write_sheet(tiles or [(np.zeros((TILE, TILE, 3), np.uint8), "no mistakes")], 6, path)


def _close_up(mistake: Mistake) -> tuple[Pixels, str]:
    (cache, row), box, label, fault = mistake
    side = round(max(2.5 * max(box[2:] - box[:2]), 64))
    centre = (box[:2] + box[2:]) / 2
    patch = np.asarray(cv2.getRectSubPix(cache.image(row), (side, side), centre.tolist()), np.uint8)
    tile = _tile(patch, (box - np.tile(centre - side / 2, 2))[None], [label])
    return tile, f"{fault}\n{cache.name[-24:]}, frame {cache.frames[row]}"


def _tile(square: Pixels, boxes: Floats, labels: list[str]) -> Pixels:
    count, scaled = len(labels), boxes * TILE / len(square)
    objects = Detections(scaled, np.ones(count), np.array(labels, str), np.full(count, NO_TRACK))
    return draw(np.asarray(cv2.resize(square, (TILE, TILE))), objects)
