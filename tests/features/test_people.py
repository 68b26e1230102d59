"""Who counts as present."""

import numpy as np
import pytest

from whenwhere.features.people import People
from whenwhere.records import Detections, Frame

SOMEONE = Detections(np.array([[9.0, 9, 30, 80]]), np.ones(1), np.array(["person"]), np.array([1]))


@pytest.mark.parametrize(("seen", "waited"), [(1, 0), (2, 0), (3, 20), (9, 20)])
def test_a_missed_person_is_waited_for_unless_they_were_seen_only_for_a_moment(seen, waited):
    people, present = People(), 0
    for step in range(40):
        found = SOMEONE[np.array([step < seen])]
        people.see(Frame("room", "room", step, step / 5, 160, 90, True, found))
        present += len(people.present)
    assert present == seen + waited
