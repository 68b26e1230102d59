"""Decoding a whole video by its labels' routine."""

import itertools
import json

import numpy as np
import pytest
from activities.made_up import write_labels, write_set

import whenwhere
from whenwhere.activities.routine import UNSEEN, follow_routine
from whenwhere.errors import InputError
from whenwhere.models.activities import Routine
from whenwhere.train.activities.data import read_corpus
from whenwhere.train.activities.routine import learn_routine

ROUTINE = Routine(
    durations=(10, 10, 5),
    changes=((0, 9, 1), (1, 0, 9), (9, 1, 0)),
    shares=(0.5, 0.5),
    firmness=(0.9, 0.9),
    least_steps=20,
    most_steps=40,
)


def drawn(*parts):
    return np.concatenate([np.tile(scores, (steps, 1)) for steps, scores in parts])


def leaders(scores):
    return "".join("ab-"[k] for k in np.column_stack([scores, 1 - scores.sum(axis=1)]).argmax(1))


def test_scores_are_the_sums_over_every_possible_sequence():
    evidence = np.random.default_rng(0).dirichlet(np.ones(3), 5)
    expected = np.zeros((5, 3))
    for states in itertools.product(range(3), repeat=5):
        chance = evidence[range(5), states].prod()
        for a, b in itertools.pairwise(states):
            next_share = (ROUTINE.changes[a][b] + UNSEEN) / (10 + 2 * UNSEEN)
            leaving = 1 / ROUTINE.durations[a]
            chance *= 1 - leaving if a == b else leaving * next_share
        expected[range(5), states] += chance
    expected /= expected.sum(axis=1, keepdims=True)
    assert follow_routine(evidence[:, :2], ROUTINE) == pytest.approx(expected[:, :2], abs=1e-5)


def test_doubt_goes_to_the_missing_class_but_only_in_a_video_of_the_usual_length():
    sure, doubtful = (0.95, 0.03), (0.62, 0.36)
    whole, longer = (drawn((n, sure), (5, (0, 0)), (n, doubtful)) for n in (10, 30))
    assert leaders(follow_routine(whole, ROUTINE)).endswith("b" * 8)
    assert "b" not in leaders(follow_routine(longer, ROUTINE))


@pytest.mark.parametrize(
    ("scores", "leader"), [((0, 0), "-"), ((0.2, 0.2), "-"), ((0.97, 0.02), "a")]
)
def test_the_routine_invents_nothing_in_an_empty_video_or_against_a_sure_network(scores, leader):
    assert leaders(follow_routine(drawn((30, scores)), ROUTINE)) == 30 * leader


def test_a_routine_is_counted_from_the_labels_and_clips_of_one_activity_have_none(tmp_path):
    write_set(tmp_path)
    spans = ("a", 0, 5), ("b", 5, 8), ("a", 10, 15), ("b", 15, 30)
    write_labels(tmp_path, [(f"v{i}", *span) for i in range(6) for span in spans])
    routine = learn_routine(read_corpus(tmp_path / "features", 4, tmp_path / "labels.csv").clips)
    assert routine.changes == ((0, 12, 0), (0, 0, 6), (6, 0, 0))
    assert routine.durations == (20, 36, 8)
    assert routine.shares == pytest.approx((10 / 28, 18 / 28), abs=1e-3)
    write_labels(tmp_path, [(f"v{i}", "ab"[i % 2], 0, 30) for i in range(6)])
    assert not learn_routine(read_corpus(tmp_path / "features", 4, tmp_path / "labels.csv").clips)


@pytest.mark.slow
def test_the_default_offline_model_decodes_by_its_routine_and_refuses_a_damaged_one(tmp_path):
    write_set(tmp_path)
    data = {"features": tmp_path / "features", "rate": 4, "labels": tmp_path / "labels.csv"}
    model = whenwhere.train_activities(tmp_path / "m", **data, epochs=30, set={"layers": 1})
    rows = write_set(tmp_path / "new", videos=1, seed=1)
    found = model.activities(tmp_path / "new" / "features")
    assert [(s.video, s.label, s.start, s.end) for s in found] == rows
    config = json.loads((path := tmp_path / "m" / "config.json").read_text())
    assert config["causal"]["routine"] is None
    config["offline"]["routine"]["changes"][0].pop()
    path.write_text(json.dumps(config))
    with pytest.raises(InputError, match="routine is not one of 3 labels"):
        whenwhere.detect_activities(tmp_path / "new" / "features", tmp_path / "m")
