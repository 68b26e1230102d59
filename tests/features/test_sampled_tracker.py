"""How often the detector runs on the frames that activities sample."""

import pytest

from rigs.squares import scene
from whenwhere.features.extraction import SampledTracker
from whenwhere.features.people import PeopleStream
from whenwhere.tracking.model import ObjectModel
from whenwhere.video.frame import VideoFrame
from whenwhere.video.reader import read_frames


@pytest.mark.parametrize(("calm", "share"), [(True, 0.5), (False, 1)])
def test_the_detector_rests_on_every_other_frame_only_while_all_is_calm(finder, calm, share):
    tracker = SampledTracker(ObjectModel(finder), calm=lambda boxes: calm)
    frames = [
        tracker.track(VideoFrame.of(scene((20 + 3 * i, 60)), "walk", i, 5)) for i in range(30)
    ][10:]
    assert sum(frame.inferred for frame in frames) == share * len(frames)
    lefts = [frame.objects.boxes[0, 0] for frame in frames]
    assert lefts == pytest.approx([lefts[0] + 3 * i for i in range(len(frames))], abs=4)


@pytest.mark.slow
def test_someone_who_is_going_down_is_looked_at_on_every_step(shared_data):
    def inferred(video, start, end):
        stream = PeopleStream()
        steps = [
            step for image in read_frames(shared_data / video) for step in stream.sample(image)
        ]
        return [step.frame.inferred for step in steps if start < step.frame.time < end]

    assert not all(inferred("people/TUD-Stadtmitte.mp4", 2, 5))
    assert all(inferred("falls/videos/s1_fall_14.mp4", 1, 2.6))
