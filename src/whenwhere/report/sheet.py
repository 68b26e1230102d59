"""A contact sheet: pictures of one size in a grid, each above its caption."""

from collections.abc import Sequence
from pathlib import Path

import cv2
import numpy as np

from whenwhere.records import Pixels
from whenwhere.video.writer import write_image

LINE = 16
GUTTER = 4


def write_sheet(tiles: Sequence[tuple[Pixels, str]], columns: int, path: Path) -> None:
    height, width, _ = tiles[0][0].shape
    down = height + GUTTER + LINE * max(len(caption.splitlines()) for _, caption in tiles)
    across, columns = width + GUTTER, min(columns, len(tiles))
    sheet = np.full((down * -(-len(tiles) // columns), across * columns, 3), 255, np.uint8)
    for place, (pixels, caption) in enumerate(tiles):
        top, left = place // columns * down, place % columns * across
        sheet[top : top + height, left : left + width] = pixels
        for number, line in enumerate(caption.splitlines(), 1):
            corner = left, top + height + number * LINE - 3
            cv2.putText(sheet, line, corner, cv2.FONT_HERSHEY_SIMPLEX, 0.42, 0, 1, cv2.LINE_AA)
    write_image(path, sheet)
