"""AVA's frame mAP, against a case that was worked out by hand."""

import pytest

import whenwhere
from whenwhere.errors import InputError

LEFT, RIGHT, ELSEWHERE = "0.1,0.1,0.4,0.9", "0.6,0.1,0.9,0.9", "0.45,0,0.55,0.2"
TRUTH = [f"a,0902,{LEFT},1,0", f"a,0902,{RIGHT},2,1", f"a,0903,{LEFT},1,0", "a,0904"]


def evaluate(folder, found, truth=TRUTH):
    for name, rows in ("truth.csv", truth), ("found.csv", found):
        (folder / name).write_text("\n".join(rows) + "\n")
    files = {"truth": folder / "truth.csv", "predictions": folder / "found.csv"}
    return whenwhere.evaluate_activities(**files, protocol="ava")


def test_only_the_best_box_on_the_one_who_acts_is_a_hit(tmp_path):
    found = [
        f"a,0100,{LEFT},1,0.99",  # Before the labelled time, so it does not count.
        f"a,0902,{RIGHT},1,0.9",  # The wrong person.
        f"a,0902,{LEFT},1,0.8",  # A hit.
        "a,0902,0.11,0.1,0.4,0.9,1,0.7",  # The same person again.
        f"a,0904,{ELSEWHERE},1,0.6",  # No one is there.
        f"a,0903,{LEFT},1,0.5",  # A hit.
        f"a,0902,{RIGHT},2,0.1",
    ]
    precisions = [each.frame_map for each in evaluate(tmp_path, found).classes.values()]
    assert precisions == pytest.approx([(1 / 2 + 2 / 5) / 2, 1])


def test_predictions_that_name_no_one_are_refused(tmp_path):
    with pytest.raises(InputError, match="predictions do not say who acts"):
        evaluate(tmp_path, ["a,0902,0,0,1,1,1,0.5"])
