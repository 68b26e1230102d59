"""`extract_features`, as a user calls it."""

from pathlib import Path

import numpy as np
import pytest
from activities.moves import film

import whenwhere
from whenwhere.errors import IncompleteError, InputError

pytestmark = pytest.mark.slow


@pytest.fixture(autouse=True)
def _in_a_folder_with_a_video(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    film(Path("in/a.mp4"), "b", rate=10)


def test_each_videos_file_is_returned_and_nothing_is_printed(video_model, capfd):
    [done] = whenwhere.extract_features("in/a.mp4", "out", recipe=whenwhere.load(video_model))
    assert (done.video, done.files) == ("a", (Path("out/a.npy").absolute(),))
    assert len(np.load("out/a.npy")) == 5
    Path("in/empty.mp4").touch()
    with pytest.raises(IncompleteError, match="the file is empty") as raised:
        whenwhere.extract_features("in", "out", recipe=str(video_model))
    assert raised.value.result == [done]
    assert capfd.readouterr() == ("", "")


def test_one_path_stands_for_the_weights_and_another_recipe_needs_overwrite(video_model):
    options = {"recipe": "no-detector", "weights": str(video_model.parent / "w.safetensors")}
    whenwhere.extract_features("in", "out", recipe=video_model)
    with pytest.raises(InputError, match="add `overwrite`"):
        whenwhere.extract_features("in", "out", **options)
    whenwhere.extract_features("in", "out", **options, overwrite=True)
    assert np.load("out/a.npy").shape == (5, 1280 + 29)
