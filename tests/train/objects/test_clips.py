from dataclasses import replace

import numpy as np
import pytest

from whenwhere.models.detector import DetectorConfig
from whenwhere.train.objects.anchors import COCO_LEVELS
from whenwhere.train.objects.augmentation import Augmentation, draw_tiles, draw_turn, warp
from whenwhere.train.objects.clips import Clips

CONFIG = DetectorConfig(labels=("square", "ring"), levels=COCO_LEVELS, size=96, padding=0)
GEOMETRY = Augmentation(mosaic=0, mixup=0, erasing=0, blur=0, hsv=(0, 0, 0))
NOTHING = replace(GEOMETRY, flip=0, scale=1, rotation=0, shear=0, perspective=0)


@pytest.fixture
def caches(labelled, stored, tmp_path):
    return stored(labelled(tmp_path / "data"))


def batch(caches, settings, gap_seconds=0.2, crop=64, length=4):
    clips = Clips(caches, CONFIG, settings, crop, 2, length, gap_seconds)
    pixels, targets = clips.batch(np.arange(24) % len(clips), np.random.default_rng(0))
    return pixels.numpy().astype(int), targets.numpy()


def assert_boxes_fit_the_shapes(pixels, targets):
    assert len(targets) > 20
    for place, frame in enumerate(pixels.reshape(-1, *pixels.shape[2:])):
        unexplained = frame[..., 0] > 160
        for *box, label, _ in targets[targets[:, 5] == place]:
            left, top, right, bottom = np.rint(box).astype(int)
            unexplained[max(top - 2, 0) : bottom + 2, max(left - 2, 0) : right + 2] = False
            if label >= 0:
                assert np.mean(frame[top:bottom, left:right] > 160) > 0.55
        assert not unexplained.any()


@pytest.mark.parametrize("mosaic", [0, 1])
def test_boxes_follow_their_objects_through_all_geometry(caches, mosaic):
    assert_boxes_fit_the_shapes(*batch(caches, replace(GEOMETRY, mosaic=mosaic)))


def test_a_still_becomes_a_clip_that_moves(stills, stored, tmp_path):
    pixels, targets = batch(stored(stills(tmp_path / "data", 3)), GEOMETRY)
    assert_boxes_fit_the_shapes(pixels, targets)
    assert np.mean((pixels[:, 0] != pixels[:, -1]).any(axis=(1, 2, 3))) > 0.9


def frozen(caches):
    """Videos in which nothing changes."""
    return [
        replace(cache, spans=cache.spans[[9] * 30], labelled=cache.labelled[9:10] * 30)
        for cache in caches
    ]


def test_geometry_colour_mosaic_and_mixup_are_drawn_once_for_a_clip(caches):
    pixels, _ = batch(frozen(caches), Augmentation(mixup=0.5, erasing=0, blur=0))
    assert (pixels == pixels[:, :1]).all()
    assert len(np.unique(pixels[:, 0], axis=0)) == len(pixels)


@pytest.mark.parametrize("technique", ["erasing", "blur", "noise"])
def test_erasing_blur_and_noise_are_drawn_for_each_frame(caches, technique):
    pixels, _ = batch(frozen(caches), replace(GEOMETRY, **{technique: 1}))
    assert np.mean((pixels[:, 1:] != pixels[:, :-1]).any(axis=(2, 3, 4))) > 0.9


def test_a_first_frame_is_never_erased(caches):
    pixels, targets = batch(frozen(caches), replace(GEOMETRY, erasing=1), length=2)
    firsts = targets[targets[:, 5] % 2 == 0] / [1, 1, 1, 1, 1, 2]
    assert_boxes_fit_the_shapes(pixels[:, :1], firsts)


def test_mixup_keeps_the_boxes_of_both_clips(caches):
    pixels, targets = batch(caches, replace(NOTHING, mixup=1), crop=256)
    assert np.median(np.bincount(targets[:, 5].astype(int))) == 4
    assert np.median(pixels.max(axis=(2, 3, 4))) < 200


@pytest.mark.parametrize(("gap_seconds", "longest"), [(0, 1), (0.2, 5)])
def test_clips_run_forwards_with_the_gaps_of_key_frames(caches, gap_seconds, longest):
    pixels, _ = batch(caches, NOTHING, gap_seconds, crop=256)
    grounds = np.array([[np.median(frame[frame > 0]) for frame in clip] for clip in pixels])
    # The ground of frame 0 is as black as the padding, so clips that reach it are left out.
    gaps = np.diff(np.rint(grounds[grounds.max(axis=1) < 100] / 2))
    assert gaps.min() >= 0
    assert np.percentile(gaps, 90) == pytest.approx(longest, abs=1)


@pytest.mark.parametrize("count", range(1, 14))
def test_tiles_cover_a_canvas_exactly_once(count):
    covered, tiles = np.zeros((96, 96)), draw_tiles(count, 96, np.random.default_rng(count))
    for left, top, right, bottom in tiles:
        covered[top:bottom, left:right] += 1
    assert len(tiles) == count
    assert (covered == 1).all()


def test_refitted_pictures_keep_their_boxes_and_specks_are_ignored(caches):
    settings = replace(GEOMETRY, mosaic=1, pictures=(2, 3, 5), refit=True)
    pixels, targets = batch(caches, settings, crop=96)
    assert_boxes_fit_the_shapes(pixels, targets)
    sides = (targets[:, 2:4] - targets[:, :2]).max(axis=1)
    assert np.ptp(np.log2(sides[targets[:, 4] >= 0])) > 2
    tiny = batch(caches, replace(settings, pictures=(13,)), crop=32)[1]
    assert (tiny[:, 4] < 0).mean() > 0.5


def test_a_coarse_copy_loses_fine_detail_but_stays_in_place():
    image = np.zeros((64, 64, 3), np.uint8)
    image[16:48, 16:48:2] = 254
    coarse = warp(image, np.eye(3), (64, 64), 0, coarse=True)
    assert (coarse[18:46, 18:46] == 127).all()
    assert np.argwhere(coarse[..., 0]).mean(axis=0).tolist() == [31.5, 31.5]


def test_a_pan_moves_a_video_in_which_nothing_changes(caches):
    pixels, targets = batch(frozen(caches), replace(NOTHING, pan=1))
    assert_boxes_fit_the_shapes(pixels, targets)
    assert np.mean((pixels[:, 0] != pixels[:, -1]).any(axis=(1, 2, 3))) > 0.9


def test_turned_pictures_keep_their_boxes(caches):
    pixels, targets = batch(caches, replace(GEOMETRY, mosaic=0.5, turn=1))
    assert_boxes_fit_the_shapes(pixels, targets)
    rng, turns = np.random.default_rng(0), set()
    for _ in range(12):
        (width, height), matrix = draw_turn(replace(GEOMETRY, turn=1), (6, 4), rng)
        upright = rng.integers(256, size=(height, width, 3), dtype=np.uint8)
        turned = warp(upright, matrix, (6, 4), 0)
        turns |= {k for k in range(4) if np.array_equal(turned, np.rot90(upright, k))}
    assert turns == {1, 2, 3}


def test_a_strong_shrink_averages_fine_detail_instead_of_aliasing():
    stripes = np.zeros((256, 256, 3), np.uint8)
    stripes[:, ::3] = 255
    small = warp(stripes, np.diag([1 / 9, 1 / 9, 1]), (24, 24), 0)
    assert abs(small.astype(int) - 85).max() < 25


def test_a_rare_class_fills_more_than_its_share_of_the_mosaics(caches):
    def only(cache, label):
        return replace(cache, labelled=tuple(b[b[:, 4] == label] for b in cache.labelled))

    uneven = [only(caches[0], 0), *[only(cache, 1) for cache in caches] * 4]
    chances = Clips(uneven, CONFIG, NOTHING, 64, 2, 1, 0).chances
    assert chances[:30].sum() == pytest.approx(4 / (4 + 16))
