"""Validation on places that training has not seen."""

from dataclasses import replace

import cv2
import numpy as np
from activities.made_up import write_set

from rigs.squares import encode
from whenwhere.train.activities.data import NEW_SCENES, SAME_SCENES, UNKNOWN_SCENES, read_corpus
from whenwhere.train.activities.scenes import find_scenes, hold_out_scenes


def test_a_room_is_known_again_in_other_light_and_with_someone_in_it(tmp_path):
    rooms = np.random.default_rng(0).integers(0, 255, (2, 5, 8, 3), np.uint8)
    hall, yard = (cv2.resize(room, (160, 96)) for room in rooms)
    visited = cv2.rectangle(hall // 2, (20, 20), (36, 80), (0, 0, 0), -1)
    pictures = {"hall": hall, "yard": yard, "visited": visited}
    scenes = find_scenes({n: encode(tmp_path / f"{n}.mp4", [p] * 2) for n, p in pictures.items()})
    assert scenes["hall"] == scenes["visited"] != scenes["yard"]


def test_a_scene_with_the_only_example_of_a_class_stays_in_training():
    classes = {f"v{i}": ["walk"] for i in range(9)} | {"v0": ["walk", "fall"]}
    scenes = {f"v{i}": min(i // 2, 2) for i in range(9)}
    assert {frozenset(hold_out_scenes(classes, scenes, seed, 0.2)) for seed in range(9)} == {
        frozenset({"v2", "v3"})
    }


def test_the_split_says_whether_its_scenes_are_new(tmp_path):
    write_set(tmp_path)
    corpus = read_corpus(tmp_path / "features", 4, tmp_path / "labels.csv")
    assert corpus.split(0, 0).caveat == UNKNOWN_SCENES
    one, three = ({f"v{i}": i % count for i in range(6)} for count in (1, 3))
    assert replace(corpus, scenes=one).split(0, 0).caveat == SAME_SCENES
    _, held, caveat = replace(corpus, scenes=three).split(0, 0)
    assert (len(held), len({three[clip.video] for clip in held}), caveat) == (2, 1, NEW_SCENES)
