"""How the activity networks pad time, at a video's ends and within a batch.

They take features (B, T, D) and a mask (B, T) that is false on the steps that only fill a batch,
and return logits (B, T, K). Each has a `reach`: how many steps before and after can affect a
step's logits, or None if the whole video can.
"""

import torch
from torch import Tensor
from torch.nn import functional as F

Reach = tuple[int, int]


def filter_reach(length: int, causal: bool, dilation: int = 1) -> Reach:
    """The zeros that a filter needs on the left and on the right to keep a sequence's length."""
    before = length - 1 if causal else (length - 1) // 2
    return before * dilation, (length - 1 - before) * dilation


def chain(*reaches: Reach) -> Reach:
    """The reach of filters that follow one another."""
    return sum(before for before, _ in reaches), sum(after for _, after in reaches)


def convolve(x: Tensor, weight: Tensor, reach: Reach, dilation: int = 1, groups: int = 1) -> Tensor:
    """Filter the last axis of (B, C_in, D, T) with `weight` (C_out, C_in, L), keeping its length.

    Nothing may come between the padding and the convolution: unless OpenVINO can fuse the two, it
    fails to compile a long filter for sequences of unknown length.
    """
    weight = weight[:, :, None].to(memory_format=torch.channels_last)
    both = min(reach)
    if max(reach) > both:
        x = F.pad(x, (reach[0] - both, reach[1] - both))
    return F.conv2d(x, weight, None, 1, (0, both), (1, dilation), groups)


def blank(x: Tensor, mask: Tensor | None, time: int = 1) -> Tensor:
    """Zero the filler along the axis `time`, so that it looks like the padding past an end."""
    if mask is None:
        return x
    shape = [len(x)] + [1] * (x.ndim - 1)
    shape[time] = -1
    return x * mask.reshape(shape)
