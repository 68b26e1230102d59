import tracemalloc

import numpy as np
import pytest

from whenwhere.activities.scoring import score_in_chunks
from whenwhere.errors import InputError
from whenwhere.features.arrays import Features, find_features

ROWS = np.arange(12.0).reshape(4, 3)


@pytest.mark.parametrize(
    "saved", [ROWS.astype(">f2"), ROWS.astype("u1"), np.asfortranarray(ROWS), ROWS[:, None, None]]
)
def test_every_usual_layout_reads_the_same(tmp_path, saved):
    np.save(tmp_path / "a.npy", saved)
    np.testing.assert_array_equal(Features.open(tmp_path / "a.npy").read(range(1, 4)), ROWS[1:])


@pytest.mark.parametrize(
    ("saved", "message"),
    [
        (ROWS[0], r"shape \(3,\)"),
        (ROWS[:0], r"a.npy"),
        (ROWS.reshape(2, 2, 3), "not T x D"),
        (ROWS.astype(object), "not a whole .npy file of numbers"),
        (np.where(ROWS == 7, np.nan, ROWS), "step 2 holds nan"),
        (ROWS * 1e300, "step 0 holds inf"),
    ],
)
def test_what_is_not_features_is_refused_by_name(tmp_path, saved, message):
    np.save(tmp_path / "a.npy", saved)
    with pytest.raises(InputError, match=message):
        Features.open(tmp_path / "a.npy").read(range(4))


@pytest.mark.parametrize("kept", [0, 20, -8])
def test_a_half_written_file_is_refused(tmp_path, kept):
    path = tmp_path / "a.npy"
    np.save(path, ROWS)
    path.write_bytes(path.read_bytes()[:kept])
    with pytest.raises(InputError, match="not a whole"):
        Features.open(path)


def test_transposed_features_and_raw_video_get_the_way_out(tmp_path):
    with pytest.raises(InputError, match="transposed"):
        Features.open(ROWS.T).require((3,), "the model")
    (tmp_path / "a.mp4").touch()
    with pytest.raises(InputError, match=r"is a video.*\.npy"):
        find_features([tmp_path / "a.mp4"])


def test_rgb_and_flow_folders_are_read_side_by_side(tmp_path):
    for stream, rows in {"rgb": ROWS, "flow": -ROWS[:3, :2]}.items():
        (tmp_path / stream / "day").mkdir(parents=True)
        np.save(tmp_path / stream / "day" / "a.npy", rows)
    features = Features.open(*find_features([tmp_path])["day/a"])
    np.testing.assert_array_equal(
        features.read(range(features.length)), np.c_[ROWS[:3], -ROWS[:3, :2]]
    )
    with pytest.raises(InputError, match=r"4 steps, but .* 1 steps"):
        Features.open(ROWS, ROWS[:1])


def test_scoring_holds_only_a_chunk_of_a_long_file(tmp_path):
    np.save(tmp_path / "a.npy", np.ones((40_000, 64), "f4"))
    features = Features.open(tmp_path / "a.npy")
    tracemalloc.start()
    scores = score_in_chunks(lambda rows: rows.sum(1), (9, 9), features, range(40_000))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert scores.shape == (40_000,)
    assert peak < (tmp_path / "a.npy").stat().st_size / 5
