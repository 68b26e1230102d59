"""A detector that looks again at each person, enlarged, for what they hold."""

from dataclasses import dataclass, field, replace

import numpy as np

from whenwhere.detectors.background import BackgroundCheck
from whenwhere.detectors.crops import MIRRORED, CloseUp, squares
from whenwhere.detectors.evidence import Evidence
from whenwhere.detectors.holding import NOBODY, holders, in_hand
from whenwhere.detectors.protocol import Detector, State
from whenwhere.detectors.suppression import suppress
from whenwhere.detectors.turned_look import TurnedLook
from whenwhere.geometry import best_pairs, box_iou, centres, lengths, nearness, sides
from whenwhere.models.detector import DetectorConfig, SecondLookConfig
from whenwhere.records import Bools, Detections, Floats, Ints
from whenwhere.video.frame import VideoFrame

# The budgets for video, in looks for each second of it.
USUAL_LOOKS, EAGER_LOOKS = 2.0, 10.0
MOST_SAVED_LOOKS = 3.0
# Someone who has just appeared counts as having waited this long.
HEAD_START_SECONDS = 1.0
# Fainter boxes are no sightings.
FAINT_SCORE = 0.1
LEAST_ENLARGEMENT = 1.25
# In video, no look is spent on a person so small that a hand would be about four pixels.
LEAST_PERSON_PIXELS = 48
# Hands are mostly above a person's middle. This is the height of a crop's centre, from the top.
CROP_CENTRE = 0.42
# A weapon's score is raised to one of these powers, so one that no hand holds must be surer.
IN_HAND, ON_PERSON, ALONE = 1.0, 1.3, 2.0
# With this share of a weapon's threshold in evidence, its holder is looked at sooner.
SUSPICION = 0.25
SAME_THING = 0.3
# How far a person may have gone, in their own lengths: at once, and in each second.
STEP, RUNNING = 0.3, 1.5


@dataclass(frozen=True, slots=True)
class _State:
    """`looked` is when each of the `people` last had a look, and `budget` how many are left."""

    time: float
    memory: State | None = None
    people: Floats = field(default_factory=lambda: np.zeros((0, 4)))
    looked: Floats = field(default_factory=lambda: np.zeros(0))
    budget: float = 0.0
    evidence: Evidence = field(default_factory=Evidence)


class SecondLook:
    """`first` sees the whole frame, and `close` sees people cut from it at full resolution.

    In a photo, everyone whom that would enlarge is looked at. In video, people take turns at
    `looks` a second, and small things are reported by the evidence that has added up for them.
    """

    def __init__(
        self,
        first: Detector,
        close: Detector,
        config: DetectorConfig,
        settings: SecondLookConfig,
        looks: float,
    ) -> None:
        self.labels = first.labels
        self._close, self._looks = CloseUp(close, settings.size), looks
        threshold = config.class_thresholds[settings.person]
        turned = TurnedLook(first, self._close, settings.person, threshold)
        self._first = BackgroundCheck(turned, config, settings.person)
        self._config, self._settings = config, settings

    def detect(self, image: VideoFrame, state: _State | None) -> tuple[Detections, _State | None]:
        settings, thresholds = self._settings, self._config.class_thresholds
        found, memory = self._first.detect(image, state.memory if state else None)
        people = found[found.labels == settings.person]
        people = people[people.scores >= SUSPICION * thresholds[settings.person]]
        worth = self._enlarged(image, people.boxes) & people.reach(thresholds) & (self._looks > 0)
        if image.still:
            closer = self._look(image, people.boxes[worth])
            return self._weighed(Detections.join(found, closer), people.boxes), None

        state = self._advanced(state, image.time, people.boxes)
        worth &= lengths(people.boxes) >= LEAST_PERSON_PIXELS
        owners = holders(state.evidence.things.boxes, people.boxes)
        chosen = self._choose(state, worth, owners)
        closer = self._look(image, people.boxes[chosen])
        # Hands that the whole frame shows are large and quick, and raise no alarm.
        small = found.among(settings.held)
        sightings = self._weighed(Detections.join(found[small], closer), people.boxes, found)
        sightings = sightings[sightings.scores >= FAINT_SCORE]
        sought = ~np.isin(owners, np.flatnonzero(worth & ~chosen))
        evidence = state.evidence.updated(image.time, sightings, sought, thresholds)
        state = replace(
            state,
            memory=memory,
            looked=np.where(chosen, image.time, state.looked),
            budget=state.budget - chosen.sum(),
            evidence=evidence,
        )
        return self._distinct(Detections.join(found[~small], evidence.things)), state

    def _enlarged(self, image: VideoFrame, people: Floats) -> Bools:
        """Whether a crop would show each person larger than the first look did."""
        first = self._config.longer_side(image.size) / max(image.size)
        spans = np.ptp(_squares(image, people)[:, ::2], axis=1)
        return np.asarray(self._settings.size / spans >= LEAST_ENLARGEMENT * first)

    def _advanced(self, state: _State | None, time: float, people: Floats) -> _State:
        """The state at `time`: things have moved with their people, and the budget has grown."""
        looked = np.full(len(people), time - HEAD_START_SECONDS)
        if state is None:
            budget = min(self._looks, MOST_SAVED_LOOKS)
            return _State(time, people=people, looked=looked, budget=budget)
        near = nearness(people, state.people, STEP + RUNNING * min(time - state.time, 1))
        rows, partners = best_pairs(near, near > 0)
        looked[rows] = state.looked[partners]
        # The extra row is that of `NOBODY`, whose things stay where they are.
        shifts = np.zeros((len(state.people) + 1, 2))
        shifts[partners] = centres(people[rows]) - centres(state.people[partners])
        evidence = state.evidence.moved(shifts[holders(state.evidence.things.boxes, state.people)])
        budget = min(state.budget + self._looks * (time - state.time), MOST_SAVED_LOOKS)
        return _State(time, None, people, looked, budget, evidence)

    def _choose(self, state: _State, worth: Bools, owners: Ints) -> Bools:
        """Those who have waited longest. One who may be armed gets about every other look."""
        things = state.evidence.things
        levels = SUSPICION * things.by_label(self._config.class_thresholds)
        suspect = things.among(self._settings.weapons) & (things.scores >= levels)
        everyone = np.arange(len(worth))
        urgency = np.where(np.isin(everyone, owners[suspect]), worth.sum(), 1)
        queue = np.argsort((state.looked - state.time) * urgency, kind="stable")
        # The small addition keeps rounding errors from putting a look off by a frame.
        return np.isin(everyone, queue[worth[queue]][: int(state.budget + 1e-6)])

    def _look(self, image: VideoFrame, people: Floats) -> Detections:
        """The small things in a crop around each person, in the frame's pixels."""
        if not len(people):
            return Detections.empty()
        looks = (self._look_through(image, square) for square in _squares(image, people))
        found = Detections.join(*looks)
        return found[found.among(self._settings.labels)]

    def _look_through(self, image: VideoFrame, square: Ints) -> Detections:
        """A photo has no next frame to confirm a weapon, so its mirror image has an equal say."""
        found = self._close.look(image, square)
        doubted = found.among(self._settings.weapons) & (found.scores >= FAINT_SCORE)
        if not (image.still and doubted.any()):
            return found
        weapons, again = found[doubted], self._close.look(image, square, MIRRORED)
        alike = weapons.labels[:, None] == again.labels
        fits = alike & (box_iou(weapons.boxes, again.boxes) > SAME_THING)
        rows, partners = best_pairs(fits * again.scores, fits)
        boxes, scores = weapons.boxes * weapons.scores[:, None], weapons.scores.copy()
        boxes[rows] += again.boxes[partners] * again.scores[partners, None]
        scores[rows] += again.scores[partners]
        weapons = replace(weapons, boxes=boxes / scores[:, None], scores=scores / 2)
        return Detections.join(found[~doubted], weapons)

    def _weighed(self, found: Detections, people: Floats, *others: Detections) -> Detections:
        """One box for each thing, with lower scores for weapons that no hand holds."""
        found = self._distinct(found)
        if not (weapons := found.among(self._settings.weapons)).any():
            return found
        seen = Detections.join(found, *others)
        hands = seen[(seen.labels == self._settings.hand) & (seen.scores >= 2 * FAINT_SCORE)]
        powers = np.where(holders(found.boxes, people) == NOBODY, ALONE, ON_PERSON)
        powers[in_hand(found.boxes, hands.boxes)] = IN_HAND
        powers[~weapons] = 1
        return replace(found, scores=found.scores**powers)

    def _distinct(self, found: Detections) -> Detections:
        return suppress(found, self._config.kinds, self._config.nms_overlap)


def _squares(image: VideoFrame, people: Floats) -> Ints:
    """A square as long as each person."""
    middles = people[:, :2] + sides(people) * (0.5, CROP_CENTRE)
    return squares(image.size, middles, lengths(people))
