"""Training along each person's track."""

from pathlib import Path

import numpy as np
import pytest

import whenwhere
from whenwhere.activities.scoring import Scorer
from whenwhere.datasets.activity_formats import read_activities
from whenwhere.datasets.annotations import ActivityLabels
from whenwhere.errors import InputError
from whenwhere.features.arrays import Features
from whenwhere.features.details import DETAILS
from whenwhere.features.sightings import COLUMNS, RATE, describe
from whenwhere.records import Segment
from whenwhere.train.activities.cast import Cast, Track
from whenwhere.train.activities.data import gather_corpus
from whenwhere.train.activities.presets import PRESETS
from whenwhere.train.activities.training import train_activities
from whenwhere.train.activities.verdict import choose
from whenwhere.train.options import Training

STEPS, WIDTH = 40, 1.78
SPANS = {f"v{i}": range(5 + 2 * i, 17 + 2 * i) for i in range(8)}
NAMELESS = ActivityLabels.of(
    segments=[Segment(v, "act", s.start / RATE, s.stop / RATE) for v, s in SPANS.items()]
)


def person(left=0.8, spreads=range(0), phones=range(0)):
    """Stands, holds out both arms over the steps `spreads`, and holds a phone over `phones`."""
    rows = np.tile([left, 0.3, left + 0.15, 0.8, WIDTH, 1, 0, 0, *[0] * DETAILS], (STEPS, 1))
    rows[spreads, :8] += -0.18, 0, 0.18, 0, 0, 0, 0, 0.2
    rows[phones, -7] = 0.9
    return rows


def train(folder, people, truth=NAMELESS, view="auto", epochs=40):
    """The whole view shows nothing."""
    casts = {v: Cast(STEPS, tuple(Track(0, rows) for rows in own)) for v, own in people.items()}
    files = {video: [cast.blank()] for video, cast in casts.items()}
    corpus = gather_corpus(truth, files, RATE, Path(), None, casts)
    how = folder, Training(epochs=epochs), False, view
    return train_activities(corpus, PRESETS["per-frame"], *how)


def scores(folder, rows):
    scorer = Scorer(folder)
    rows = rows if scorer.config.details else rows[:, :COLUMNS]
    return scorer.scores(Features.open(describe(rows)))[:, 0]


def one_of_three(act):
    return {
        video: [person(**{act: span} if who == i % 3 else {}) for who in range(3)]
        for i, (video, span) in enumerate(SPANS.items())
    }


@pytest.mark.slow
def test_it_learns_who_acts_and_says_that_it_follows_people(tmp_path, caplog):
    with caplog.at_level("INFO", "whenwhere"):
        config = train(tmp_path, one_of_three("spreads"))
    assert (config.per_person, config.details) == (True, False)
    assert "Chose the model of each person." in caplog.text
    actor, bystander = scores(tmp_path, person(spreads=range(20, 32))), scores(tmp_path, person())
    assert actor[22:30].min() > 0.7
    assert max(actor[:15].max(), bystander.max()) < 0.3


@pytest.mark.slow
def test_details_are_kept_where_the_box_tells_nothing(tmp_path):
    truth = ActivityLabels.of(segments=NAMELESS.segments)
    for video in ("v1", "v3", "v5"):
        truth.videos[video].split = "val"
    assert train(tmp_path, one_of_three("phones"), truth, "person", epochs=200).details
    actor = scores(tmp_path, person(phones=range(20, 32)))
    assert actor[22:30].min() > 0.7 > 0.3 > actor[:15].max()


@pytest.mark.slow
def test_labels_that_name_the_person_teach_who_of_two_acts(tmp_path):
    """Both are there throughout, so spans alone could not tell the wide one from the narrow."""
    wide, narrow, rows = person(0.3, spreads=range(STEPS)), person(1.2), []
    for video in SPANS:
        for second in range(1, 8):
            for who, (own, action) in enumerate([(wide, 2), (narrow, 1)]):
                box = ",".join(f"{side:.3f}" for side in own[0, :4] / [WIDTH, 1, WIDTH, 1])
                rows.append(f"{video},{second:04},{box},{action},{who}\n")
    (labels := tmp_path / "ava.csv").write_text("".join(rows))
    people = dict.fromkeys(SPANS, (wide, narrow))
    train(tmp_path / "m", people, read_activities(labels), "person", epochs=80)
    assert scores(tmp_path / "m", narrow).min() > 0.7 > 0.3 > scores(tmp_path / "m", wide).max()
    with pytest.raises(InputError, match="finds none of the labelled people"):
        train(tmp_path / "n", dict.fromkeys(SPANS, (person(0.8),)), read_activities(labels))


@pytest.mark.slow
def test_what_happens_with_no_one_in_view_is_left_to_the_whole_view(tmp_path):
    empty = dict.fromkeys(SPANS, ())
    with pytest.raises(InputError, match="no person is in view for most of"):
        train(tmp_path, empty, view="person")
    assert not train(tmp_path, empty, epochs=1).per_person


def test_a_model_that_sees_more_must_lead_by_more_than_chance():
    assert choose({"box": 0.7, "whole": 0.85}, videos=4) == 0
    assert choose({"box": 0.7, "details": 0.82, "whole": 0.85}, videos=40) == 1
    assert choose({"box": None, "whole": None}, videos=0) == 0


def test_settings_of_the_whole_view_are_refused_for_people(tmp_path):
    with pytest.raises(InputError, match="following each person takes `videos`"):
        whenwhere.train_activities(tmp_path / "m", videos=tmp_path, view="person", preset="tgm1")


def test_a_model_trained_on_a_few_falls_finds_none_on_a_crowded_street(shared_data, tmp_path):
    falls, street = shared_data / "falls", shared_data / "people/PETS09-S2L1.mp4"
    given = {"videos": falls / "videos", "labels": falls / "segments.csv", "view": "person"}
    model = whenwhere.train_activities(tmp_path / "m", **given)
    (site := tmp_path / "site.yaml").write_text(
        "models: {activities: m}\nrules: [{name: fall, activity: falling}]"
    )
    events = whenwhere.replay(site, [street, falls / "videos/s4_fall_03.mp4"])
    assert [event.video for event in events] == ["s4_fall_03"]
    assert "falling" not in {segment.label for segment in model.activities(street)}
