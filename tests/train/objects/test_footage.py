import numpy as np
import pytest

from whenwhere.train.objects.frame_cache import IGNORE


def test_each_stored_frame_has_its_own_pixels_time_and_boxes(labelled, stored, tmp_path):
    for cache in stored(labelled(tmp_path / "data", videos=2), size=48):
        assert (cache.size, len(cache)) == ((48, 32), 30)
        for row in (0, 7, 29):
            image = cache.image(row)
            assert np.median(image) == pytest.approx(2 * row, abs=1)
            assert cache.times[row] == pytest.approx(row / 30)
            boxes = cache.boxes(row)
            rows, columns = np.nonzero(image[..., 0] > 160)
            drawn = [columns.min(), rows.min(), columns.max() + 1, rows.max() + 1]
            assert [*boxes[:, :2].min(0), *boxes[:, 2:4].max(0)] == pytest.approx(drawn, abs=0.6)


def test_an_unlabelled_frame_is_ignored_rather_than_empty(labelled, stored, tmp_path):
    [cache] = stored(labelled(tmp_path / "data", videos=1, every=5))
    assert cache.frames[cache.checked].tolist() == [0, 5, 10, 15, 20, 25]
    assert cache.boxes(3).tolist() == [[0, 0, 96, 64, IGNORE]]
    assert len(cache.boxes(5)) == 2


def test_thinning_keeps_the_labelled_frames_first(labelled, stored, tmp_path):
    [cache] = stored(labelled(tmp_path / "data", videos=1, every=5), pixels=10 * 96 * 64)
    assert len(cache) <= 10
    assert cache.frames[cache.checked].tolist() == [0, 5, 10, 15, 20, 25]
