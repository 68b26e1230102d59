import pytest

import whenwhere
from whenwhere.errors import InputError
from whenwhere.evaluation.objects import score_model
from whenwhere.models.folder import locate


def test_the_bundled_detector_has_four_classes_memory_and_at_most_15_mb():
    model = whenwhere.load()
    assert model.labels == ("person", "hand", "handgun", "phone")
    assert model.folder == locate("default")
    assert '"temporal": "light"' in (model.folder / "config.json").read_text()
    assert sum(file.stat().st_size for file in model.folder.iterdir()) <= 15e6


def test_a_path_called_default_is_not_the_bundled_detector(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(InputError, match="no such model folder"):
        locate("./default")


def test_it_finds_people_in_a_street_that_it_never_saw(shared_data):
    truth = shared_data / "people/TUD-Stadtmitte.gt.txt"
    assert score_model(truth, whenwhere.load()).ap50 > 0.5
