"""Training along each person's track, from labels that name no one."""

from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest

import whenwhere
from whenwhere.activities.scoring import Scorer
from whenwhere.datasets.annotations import ActivityLabels
from whenwhere.errors import InputError
from whenwhere.features.arrays import Features
from whenwhere.features.sightings import RATE, describe
from whenwhere.records import Segment
from whenwhere.train.activities.cast import prefers_people
from whenwhere.train.activities.data import gather_corpus
from whenwhere.train.activities.presets import PRESETS
from whenwhere.train.activities.training import train_activities
from whenwhere.train.options import Training

STEPS = 40


def person(spreads=range(0)):
    """Stands, and holds out both arms over the steps `spreads`."""
    rows = np.tile([0.8, 0.3, 0.95, 0.8, 1.78, 1, 0, 0], (STEPS, 1))
    rows[spreads, 0], rows[spreads, 2], rows[spreads, 7] = 0.62, 1.13, 0.2
    return rows


@pytest.fixture
def room(tmp_path):
    """In each video one of three people spreads their arms. The whole view shows nothing."""
    spans = {f"v{i}": range(5 + 2 * i, 17 + 2 * i) for i in range(8)}
    cast = {
        video: [(0, person(span if who == i % 3 else range(0))) for who in range(3)]
        for i, (video, span) in enumerate(spans.items())
    }
    np.save(blank := tmp_path / "blank.npy", np.ones((STEPS, 2)))
    segments = [Segment(v, "spread", s.start / RATE, s.stop / RATE) for v, s in spans.items()]
    files = dict.fromkeys(spans, (blank,))
    corpus = gather_corpus(ActivityLabels.of(segments=segments), files, RATE, Path(), None)

    def train(cast=cast, view="auto", epochs=40):
        how = tmp_path / "m", Training(epochs=epochs), False, cast, view
        return train_activities(corpus, PRESETS["per-frame"], *how)

    return SimpleNamespace(train=train, model=tmp_path / "m", empty={video: [] for video in cast})


@pytest.mark.slow
def test_it_learns_who_acts_and_says_that_it_follows_people(room, caplog):
    with caplog.at_level("INFO", "whenwhere"):
        assert room.train().per_person
    assert "Following each person" in caplog.text
    actor, bystander = (
        Scorer(room.model).scores(Features.open(describe(rows)))[:, 0]
        for rows in (person(range(20, 32)), person())
    )
    assert actor[22:30].min() > 0.7
    assert max(actor[:15].max(), bystander.max()) < 0.3


@pytest.mark.slow
def test_what_happens_with_no_one_in_view_is_left_to_the_whole_view(room):
    with pytest.raises(InputError, match="no person is in view for most of"):
        room.train(room.empty, "person")
    assert not room.train(room.empty, epochs=1).per_person


def test_the_whole_view_must_lead_by_more_than_chance():
    assert prefers_people(0.7, 0.85, videos=4)
    assert not prefers_people(0.7, 0.85, videos=40)


def test_settings_of_the_whole_view_are_refused_for_people(tmp_path):
    with pytest.raises(InputError, match="following each person takes `videos`"):
        whenwhere.train_activities(tmp_path / "m", videos=tmp_path, view="person", preset="tgm1")
