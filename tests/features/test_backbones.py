import numpy as np
import pytest

from rigs.squares import backdrop, number_of, numbered
from whenwhere.features import backbones
from whenwhere.features.backbones import BackboneStream
from whenwhere.models.recipe import BackboneConfig
from whenwhere.video.sources import read_arrays


def rows_of(graph, images, stride, **settings):
    backbone = BackboneConfig(model="", weights="", mean=(), deviation=(), **settings)
    stream = BackboneStream(backbone, lambda inputs: {"features": graph(inputs["frames"])})
    pictures = list(read_arrays(images))
    steps = [pictures[i : i + stride] for i in range(0, len(pictures), stride)]
    return np.array([row for step in steps for row in stream.take(step)] + stream.finish())


@pytest.mark.parametrize("steps", [1, 4, 5, 6, 23])
def test_chunks_give_the_numbers_of_one_pass_and_stay_short(monkeypatch, steps):
    def graph(frames):
        assert len(frames) <= 3 + 2 * 2
        return np.convolve([number_of(step) for step in frames], [1, 2, 3, 4, 5])[2:-2]

    monkeypatch.setattr(backbones, "CHUNK_STEPS", 3)
    found = rows_of(graph, numbered(steps), 1, input="rgb", size=16, context=2)
    assert found.tolist() == np.convolve(range(steps), [1, 2, 3, 4, 5])[2:-2].tolist()


def test_flow_is_the_shift_in_twentieths_and_is_stacked_earliest_first():
    images = [np.roll(backdrop(size=(64, 48)), s, (1, 0)) for s in [(0, 0), (2, 0), (2, -1)]]
    settings = {"input": "flow", "scale": 48, "size": 32, "frames": 3}
    [found] = rows_of(lambda frames: np.median(frames, (2, 3)), images, 3, **settings)
    np.testing.assert_allclose(20 * found, [(0, 0), (2, 0), (0, -1)], atol=0.1)
