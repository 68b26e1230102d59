"""The training videos' own scenes with nothing happening, for a model of the whole view."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np

from whenwhere.features.arrays import Features
from whenwhere.features.cache import FeatureCache
from whenwhere.features.extraction import Extractor, FeatureStream
from whenwhere.records import Detections, Floats, Frame, Pixels
from whenwhere.train.activities.data import Example
from whenwhere.train.activities.scenes import early_frame
from whenwhere.video.frame import VideoFrame

STEPS, HEIGHT = 15, 240
# There is a decoy for every so many training videos, up to a limit.
VIDEOS_A_DECOY, MOST_DECOYS = 4, 16


def make_decoys(videos: Sequence[Path], cache: FeatureCache, classes: int) -> list[Example]:
    """Each is a frozen frame with no boxes, in changing light, from a noisy and unsteady camera.

    A recipe that sees the picture itself gets none, since a frozen frame may show its classes.
    """
    if any(backbone.input != "changes" for backbone in cache.recipe.backbones):
        return []
    extractor, rng, decoys = Extractor(cache.recipe, cache.graphs), np.random.default_rng(0), []
    for index in rng.permutation(len(videos))[::VIDEOS_A_DECOY][:MOST_DECOYS]:
        image = early_frame(videos[index])
        picture = image.rgb((max(HEIGHT * image.size[0] // image.size[1], 1), HEIGHT))
        rows = np.array(list(_features(picture, FeatureStream(extractor), rng)))
        targets, known = np.zeros((len(rows), classes), bool), np.ones(len(rows), bool)
        decoys.append(Example("", Features.open(rows), range(len(rows)), targets, known))
    return decoys


def _features(picture: Pixels, stream: FeatureStream, rng: np.random.Generator) -> Iterator[Floats]:
    grain, flicker, tremor = rng.random(3) ** 2 * (4, 0.03, 0.5)
    light, rate = rng.uniform(0.6, 1.1), 10
    for index in range(2 * STEPS):
        light *= np.exp(rng.normal(0, flicker))
        shaken = np.roll(picture, rng.normal(0, tremor, 2).round().astype(int), (0, 1))
        noise = grain * rng.standard_normal((*picture.shape[:2], 1), np.float32)
        image = VideoFrame.of(
            (light * shaken + noise).clip(0, 255).astype(np.uint8), "", index, rate
        )
        nothing = Frame("", "", index, image.time, *image.size, True, Detections.empty())
        yield from stream.push(image, nothing)
