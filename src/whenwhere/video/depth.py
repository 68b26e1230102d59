"""Pixels of more than 8 bits, as the 8 that a network takes."""

from typing import Any

import av
import cv2
import numpy as np
from numpy.typing import NDArray

from whenwhere.records import Pixels


def is_raw(frame: av.VideoFrame) -> bool:
    """Whether it holds a sensor's numbers. Colour video of 10 or 12 bits is made to be shown."""
    components = frame.format.components
    return components[0].bits > (8 if len(components) == 1 else 12)


def eight_bits(rgb: NDArray[Any]) -> Pixels:
    """Thermal and scientific cameras use a sliver of their range, which is stretched."""
    if rgb.dtype == np.uint8:
        return rgb
    # A few dead or hot pixels must not set the range, unless they are all that there is to see.
    sample = np.nan_to_num(rgb[:: 1 + len(rgb) // 512, :: 1 + len(rgb) // 512]).astype(float)
    low, high = np.percentile(sample, [0.1, 99.9])
    if low == high:
        low, high = sample.min(), sample.max()
    if rgb.dtype == np.uint16 and not 0 < high - low < 1 << 15:
        return np.asarray(rgb >> 8, np.uint8)
    gain = 255 / (high - low or 1)
    return np.asarray(cv2.addWeighted(rgb, gain, rgb, 0, -low * gain, dtype=cv2.CV_8U))
