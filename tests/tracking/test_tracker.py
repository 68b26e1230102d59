from dataclasses import replace
from itertools import count, pairwise

import cv2
import numpy as np
import pytest

import whenwhere
from rigs.squares import SIDE, backdrop, encode, save_finder, scene
from whenwhere.errors import InputError
from whenwhere.records import NO_TRACK, Detections
from whenwhere.tracking.key_frames import KeyFramePolicy, KeyFrames
from whenwhere.tracking.motion import MotionFrame
from whenwhere.video.sources import read_arrays


@pytest.fixture(scope="module")
def model(finder):
    return whenwhere.load(finder)


@pytest.fixture(scope="module")
def remembering(tmp_path_factory):
    return whenwhere.load(save_finder(tmp_path_factory.mktemp("memory"), memory=True))


def walk(frames=40, step=3):
    return [scene((20 + step * i, 60 + i)) for i in range(frames)]


def keys(frames):
    return [frame.index for frame in frames if frame.inferred]


def tracks(frames):
    return [frame.objects.tracks.tolist() for frame in frames]


def summary(frames):
    return [
        (f.inferred, f.objects.boxes.tolist(), f.objects.scores.tolist(), f.objects.tracks.tolist())
        for f in frames
    ]


@pytest.mark.parametrize("every_frame", [False, True])
def test_boxes_stay_on_a_moving_object(model, every_frame):
    # It turns between key frames, where a straight line would miss it.
    corners = [(20 + 5 * i, 60 + 6 * abs(i % 8 - 4)) for i in range(40)]
    frames = list(model.detect([scene(corner) for corner in corners], every_frame=every_frame))
    assert tracks(frames) == [[1]] * 40
    found = np.concatenate([frame.objects.boxes for frame in frames])
    assert found == pytest.approx(np.hstack([corners, np.add(corners, SIDE)]), abs=1.5)
    assert len(keys(frames)) == 40 if every_frame else len(keys(frames)) < 14


@pytest.mark.parametrize("shape", [(384, 640), (640, 250), (101, 333)])
def test_boxes_are_in_the_frames_own_pixels(model, shape):
    scale = max(shape) / 320
    ground = backdrop(size=(round(shape[1] / scale), round(shape[0] / scale)))
    [frame] = model.detect(cv2.resize(scene((40, 50), ground=ground), shape[::-1]))
    assert (frame.height, frame.width) == shape
    assert frame.objects.boxes / scale == pytest.approx(np.array([[40, 50, 72, 82]]), abs=1)


@pytest.mark.parametrize("rate", [7, 10, 24, 25, 60])
@pytest.mark.slow
def test_the_gap_is_a_fifth_of_a_second_while_anything_moves(model, rate):
    # The network sees nothing in these frames, and the speck is two pixels wide.
    images = [backdrop() for _ in range(70)]
    for i, image in enumerate(images):
        image[100:102, 10 + 3 * i : 12 + 3 * i] ^= 128
    gaps = np.diff(keys(model.detect(images, rate=rate)))
    assert set(gaps) == {int(0.2 * rate)}


def test_the_gap_holds_at_a_variable_rate(model, tmp_path):
    times = np.cumsum(np.tile([0.01, 0.02, 0.15, 0.04, 0.11], 8))
    frames = list(model.detect(encode(tmp_path / "a.mp4", walk(), times)))
    assert max(b - a for a, b in pairwise(times[keys(frames)])) <= 0.5 + 1e-3
    assert len(keys(frames)) < 30


def test_the_gap_stretches_for_a_steady_walker_until_something_else_moves(model):
    images = [scene((20 + i, 30)) for i in range(100)]
    for i, image in enumerate(images[60:]):
        image[120:180, 10 + 5 * i : 70 + 5 * i] = 255
    found = keys(model.detect(images))
    assert max(np.diff([key for key in found if key < 60])) == 12
    assert max(np.diff([key for key in found if key >= 60])) == 5


def test_what_only_stirs_is_looked_at_once_a_second_and_sooner_once_it_goes(model):
    images = [scene((50 + 4 * max(i - 90, 0), 50)) for i in range(120)]
    for image in images[::2]:
        image[60:68, 60:68, 0] -= 40
    found = keys(model.detect(images))
    assert np.diff([key for key in found if key <= 90])[-2:].tolist() == [24, 24]
    assert min(key for key in found if key > 90) <= 95


def test_leaving_the_picture_does_not_shrink_the_gap(model):
    images = [scene(), *(scene((180 + 6 * i, 50)) for i in range(18))]
    images += [np.roll(images[-1], 8 * i, axis=1) for i in range(1, 5)]
    for i, image in enumerate(images[-4:], 1):
        image[:, : 8 * i] = backdrop()[:, : 8 * i]
    for i in range(40):
        images.append(scene())
        images[-1][120:180, 10 + 5 * i : 70 + 5 * i] = 255
    assert set(np.diff([key for key in keys(model.detect(images)) if key > 30])) == {5}


def test_a_still_scene_is_looked_at_once_a_second_despite_noise(model):
    noise = np.random.default_rng(0).normal(0, 3, (80, 192, 320, 3))
    frames = list(model.detect((scene((50, 50)) + noise).clip(0, 255).astype(np.uint8)))
    assert keys(frames) == [0, 1, 26, 51, 76]
    assert tracks(frames) == [[1]] * 80


def test_an_object_that_enters_a_still_scene_is_seen_and_confirmed_at_once(model):
    frames = list(model.detect([scene()] * 12 + [scene((50, 50))] * 8))
    assert keys(frames) == [0, 12, 13]
    assert tracks(frames) == [[]] * 12 + [[1]] * 8


def test_a_sighting_in_one_frame_is_not_carried_and_gets_no_id(model):
    frames = list(model.detect([scene()] * 12 + [scene((50, 50))] + [scene()] * 7))
    assert keys(frames)[:3] == [0, 12, 13]
    assert tracks(frames) == [[]] * 12 + [[NO_TRACK]] + [[]] * 7


def test_a_jump_that_flow_cannot_follow_brings_the_network_back(model):
    images = [scene((50, 50))] * 3 + [scene((200, 120))] * 3
    frames = list(model.detect(images))
    assert frames[3].inferred
    assert frames[3].objects.boxes[:, :2] == pytest.approx(np.array([[200, 120]]), abs=1)


def test_the_gap_shrinks_where_carried_boxes_keep_missing_and_grows_again():
    views = [MotionFrame.of(p, 64) for p in read_arrays([backdrop()] * 6)]
    schedule = KeyFrames(views[0])

    def gap_after(error):
        box = Detections(np.array([[0.0, 0, 30, 30]]), np.ones(1), np.array(["a"]), np.ones(1, int))
        for _ in range(10):
            schedule.note(views[0], 5, box, replace(box, boxes=box.boxes + error))
        return next(
            i for i in range(1, 6) if schedule.is_due(views[i], i, box.boxes, 0.0, KeyFramePolicy())
        )

    assert [gap_after(error) for error in (1, 12, 1)] == [5, 2, 5]


def test_a_short_dip_in_score_is_bridged(model):
    images = [scene((20 + 2 * i, 60), red=120 if 10 <= i < 20 else 200) for i in range(30)]
    assert not len(next(model.detect(images[15])).objects)
    assert tracks(model.detect(images)) == [[1]] * 30


def test_the_frame_after_a_flash_is_looked_at(model):
    images = walk(20)
    images[8] = np.full_like(images[8], 255)
    assert [len(frame.objects) for frame in model.detect(images)] == [1] * 8 + [0] + [1] * 11


def test_a_slow_fade_counts_as_motion(model):
    images = [np.full((48, 64, 3), 60 - i, np.uint8) for i in range(40)]
    assert max(np.diff(keys(model.detect(images)))) == 5


def test_a_cut_resets_memory_and_tracks(remembering):
    after = [scene((100, 100), ground=backdrop(7))] * 5
    frames, alone = list(remembering.detect(walk(13) + after)), list(remembering.detect(after))
    assert np.ptp(frames[11].objects.boxes[0, ::2]) > np.ptp(frames[0].objects.boxes[0, ::2])
    assert [row[:3] for row in summary(frames[13:])] == [row[:3] for row in summary(alone)]
    assert tracks(frames[13:]) == [[2]] * 5


@pytest.mark.parametrize("every_frame", [False, True])
@pytest.mark.slow
def test_an_earlier_clip_does_not_change_a_later_one(remembering, tmp_path, every_frame):
    first = encode(tmp_path / "a.mp4", [image[:160, :256].copy() for image in walk(12)])
    second, third = encode(tmp_path / "b.mp4", walk(12)), encode(tmp_path / "c.mp4", walk(12))
    together = summary(remembering.detect([first, second, third], every_frame=every_frame))
    assert (
        together[12:24]
        == together[24:]
        == summary(remembering.detect(second, every_frame=every_frame))
    )


def test_two_interleaved_streams_each_match_their_solo_run(remembering):
    a, b = walk(), walk(step=5)[::-1]
    both = list(zip(remembering.detect(a), remembering.detect(b), strict=True))
    for images, frames in zip((a, b), zip(*both, strict=True), strict=True):
        assert summary(frames) == summary(remembering.detect(images))


def test_min_score_only_filters(model):
    images = [scene((200, 20), red=110, ground=image) for image in walk()]
    usual, everything = list(model.detect(images)), list(model.detect(images, min_score=0.001))
    assert all(
        len(many.objects) > len(few.objects) for few, many in zip(usual, everything, strict=True)
    )
    assert keys(usual) == keys(everything)
    for few, many in zip(usual, everything, strict=True):
        assert (
            many.objects.boxes[many.objects.scores >= 0.25].tolist() == few.objects.boxes.tolist()
        )


def test_an_endless_source_is_read_lazily(model):
    made = count()
    frames = model.detect(scene((20 + i % 100, 60)) for i in made)
    assert [next(frames).index for _ in range(10)] == list(range(10))
    frames.close()
    assert next(made) < 50


def test_frames_before_a_bad_array_are_delivered(model):
    frames = []
    with pytest.raises(InputError, match="frame 9"):
        frames.extend(model.detect([*walk(9), np.zeros(3)]))
    assert len(frames) == 9


@pytest.mark.parametrize(
    "options", [{"min_score": 2}, {"min_score": np.nan}, {"size": 0}, {"size": 10**5}]
)
def test_options_out_of_range_are_refused(model, options):
    with pytest.raises(InputError, match="must be from"):
        model.detect(scene(), **options)
