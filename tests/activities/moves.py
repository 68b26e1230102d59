"""Videos with the answer drawn into them: a red square that bobs, slides or rests."""

from itertools import pairwise

import numpy as np
import timm
import torch
from safetensors.torch import save_file

from rigs.squares import backdrop, encode, scene
from whenwhere.train.activities.recipes import DEFAULT_BACKBONE

PIXELS_A_SECOND = 100


def frames(script, times, seed=0):
    """`script` has a letter for each second: b for "bob", s for "slide", and a dot for rest."""
    ground, images = backdrop(seed), []
    for time in times:
        spent = [
            sum(np.clip(time - i, 0, 1) for i, c in enumerate(script) if c == move) for move in "sb"
        ]
        x, y = abs((PIXELS_A_SECOND * np.array(spent) + 40 * seed) % 240 - 120).astype(int)
        images.append(scene((80 + x, 20 + y), ground=ground))
    return images


def film(path, script, seed=0, rate=20):
    return encode(path, frames(script, np.arange(len(script) * rate) / rate, seed), rate=rate)


def spans(script):
    names, starts = {"b": "bob", "s": "slide"}, range(len(script))
    edges = [i for i in starts if i == 0 or script[i] != script[i - 1]] + [len(script)]
    return [
        (names[script[start]], start, end) for start, end in pairwise(edges) if script[start] != "."
    ]


def untrained(path, name=DEFAULT_BACKBONE):
    """Weights that need no download."""
    torch.manual_seed(0)
    save_file(timm.create_model(name, num_classes=3).state_dict(), path)
    return path
