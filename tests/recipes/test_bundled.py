import importlib
import subprocess
from pathlib import Path

import cv2
import numpy as np
import pytest
from pycocotools.coco import COCO

RECIPE = Path(__file__).parents[2] / "recipes" / "bundled"
NOTHING = np.empty((0, 5))


@pytest.fixture
def recipe(monkeypatch):
    monkeypatch.syspath_prepend(RECIPE)
    return importlib.import_module("assemble")


def scene(seed, size=(200, 100)):
    blobs = np.random.default_rng(seed).integers(0, 256, (8, 8, 3), np.uint8)
    return cv2.resize(blobs, size, interpolation=cv2.INTER_CUBIC)


def publish(recipe, clones, name, pictures, **fields):
    """A repository of YOLO labels, with one box in the left half of each picture."""
    clone = clones / "owner" / name
    for folder in ("images", "labels"):
        (clone / folder).mkdir(parents=True)
    for stem, pixels in pictures.items():
        cv2.imwrite(str(clone / "images" / f"{stem}.jpg"), pixels)
        (clone / "labels" / f"{stem}.txt").write_text("0 0.25 0.5 0.5 0.5\n")
    git = ["git", "-C", clone, "-c", "user.name=a", "-c", "user.email=a@example.org"]
    for command in (["init", "-q"], ["add", "."], ["commit", "-qm", "data"]):
        subprocess.run(git + command, check=True)
    notes = dict.fromkeys(("about", "credit", "licence"), "")
    return recipe.Source(name=name, repository=f"owner/{name}", commit="HEAD", **notes, **fields)


def test_test_split_holds_no_copy_of_a_training_picture_and_only_its_own_class(recipe, tmp_path):
    train = {"a.rf.1": scene(0), "a.rf.2": scene(1), "b": scene(2)}
    test = {"mirrored": scene(2, (90, 120))[:, ::-1], "new": scene(3, (1280, 640))}
    classes = {"0": "handgun"}
    sources = {
        "one": publish(recipe, tmp_path, "one", train, classes=classes),
        "two": publish(recipe, tmp_path, "two", test, classes=classes, split="test"),
    }
    samples = recipe.choose(sources, tmp_path, tmp_path / "work")
    assert {Path(sample.origin).stem for sample in samples} == {"a.rf.1", "b", "new"}

    samples[-1].boxes = recipe.scored(samples[-1], sources["two"])
    recipe.write(samples, sources, tmp_path / "data")
    coco = COCO(tmp_path / "data" / "instances_test.json")
    boxes = {
        coco.cats[a["category_id"]]["name"]: (a["bbox"], a["iscrowd"]) for a in coco.anns.values()
    }
    masks = dict.fromkeys(("person", "hand", "phone"), ([0, 0, 640, 320], 1))
    assert boxes == {"handgun": ([0, 80, 320, 160], 0), **masks}


def fill(recipe, own, nanodet, owl):
    sample = recipe.Sample.model_construct(boxes=[recipe.Box(*box) for box in own])
    kinds = ("person", "hand", "handgun", "phone", "rifle", "knife")
    opinions = (
        dict.fromkeys(kinds, NOTHING) | {kind: np.array(rows) for kind, rows in opinion.items()}
        for opinion in (nanodet, owl or {})
    )
    quick, slow = opinions
    return [box[:3] for box in recipe.filled(sample, quick, None if owl is None else slow)]


def test_hands_that_no_teacher_looked_for_are_not_background(recipe):
    body = (0.1, 0.1, 0.5, 0.9)
    boxes = fill(recipe, [("person", body)], {"person": [[*body, 0.9]]}, None)
    assert boxes == [("person", body, False), ("hand", body, True)]


@pytest.mark.parametrize(
    ("kind", "masked"), [("handgun", [False]), ("rifle", [True]), ("knife", []), ("hand", [True])]
)
def test_only_a_clear_handgun_is_taught_as_one(recipe, kind, masked):
    weapon = (0.2, 0.2, 0.4, 0.3)
    boxes = fill(recipe, [("weapon", weapon)], {}, {kind: [[*weapon, 0.4]]})
    assert [box[2] for box in boxes if box[0] == "handgun"] == masked


def test_teacher_resumes_after_a_kill_in_mid_line(recipe, tmp_path):
    views = [recipe.View(tmp_path / f"{name}.jpg") for name in "ab"]
    for view in views:
        cv2.imwrite(str(view.path), scene(0))
    cache, asked = tmp_path / "opinions.jsonl", []

    def teacher(picture):
        asked.append(picture)
        return {"hand": np.array([[0, 0, 1, 1, 0.5]])}

    recipe.consult(lambda: teacher, views, cache)
    cache.write_bytes(cache.read_bytes()[:-9])
    for _ in range(2):
        opinions = recipe.consult(lambda: teacher, views, cache)
    assert len(asked) == 3
    assert opinions["b.jpg"]["hand"].tolist() == [[0, 0, 1, 1, 0.5]]


def drawn(recipe, path, pixels, boxes, split="train"):
    cv2.imwrite(str(path), pixels)
    thumbnail = cv2.resize(pixels[..., 0], (24, 24), interpolation=cv2.INTER_AREA)
    return recipe.Sample(
        source="drawn",
        origin=path.name,
        split=split,
        path=path,
        size=pixels.shape[1::-1],
        boxes=[recipe.Box(*box) for box in boxes],
        thumbnail=thumbnail.tobytes().hex(),
    )


def test_doubtful_hand_is_taught_only_where_a_second_teacher_sees_it(recipe, tmp_path, monkeypatch):
    hands = importlib.import_module("hands")
    pixels = np.zeros((200, 400, 3), np.uint8)
    pixels[40:60, 40:60] = 255
    sample = drawn(recipe, tmp_path / "a.png", pixels, [])

    def bright(view):
        x, y, width, height = cv2.boundingRect(view[..., 0])
        corners = np.divide([x, y, x + width, y + height], view.shape[1::-1] * 2)
        return {"hand": np.array([[*corners, float(width > 0)]])}

    monkeypatch.setattr(hands, "fingers", lambda: bright)
    empty = [0.6, 0.6, 0.7, 0.8, 0.1]
    owl = {"a.png": {"hand": np.array([empty, [0.075, 0.15, 0.175, 0.35, 0.08]])}}
    hands.confirm([sample], {"a.png": {"person": NOTHING}}, owl, tmp_path)
    halfway = [35 / 400, 35 / 200, 65 / 400, 65 / 200, 1]
    np.testing.assert_allclose(owl["a.png"]["hand"], [halfway, empty], atol=0.002)


def test_handgun_is_pasted_only_in_training_where_it_shows_and_is_boxed_there(
    recipe, tmp_path, monkeypatch
):
    monkeypatch.setattr(importlib.import_module("pasting"), "KINDS", {"handgun": (12, 1.75)})
    gun = np.full((200, 200, 3), 255, np.uint8)
    gun[30:75, 20:180] = gun[30:170, 135:180] = 0
    holder = [("person", (0.1, 0.0, 0.5, 1.0)), ("hand", (0.4, 0.25, 0.5, 0.35))]
    walls = {"lit": (200, "train"), "dark": (0, "train"), "unseen": (120, "test")}
    samples = [drawn(recipe, tmp_path / "gun.png", gun, [("handgun", (0.1, 0.15, 0.9, 0.85))])]
    for name, (light, split) in walls.items():
        wall = np.full((300, 300, 3), light, np.uint8)
        wall[:, :20] = 0
        samples.append(drawn(recipe, tmp_path / f"{name}.png", wall, holder, split))

    made = list(recipe.pasted(samples, set(), tmp_path / "pasted"))
    assert {sample.origin for sample in made} == {"lit.png"}
    for sample in made:
        label, corners, masked, _ = sample.boxes[-1]
        x1, y1, x2, y2 = np.multiply(corners, 300).round().astype(int)
        dark = cv2.imread(str(sample.path))[..., 0] < 100
        dark[:, :24] = False
        assert (label, masked) == ("handgun", False)
        assert dark[y1:y2, x1:x2].sum() == dark.sum() > 0.1 * (x2 - x1) * (y2 - y1)
        # It points away from its holder.
        assert x2 > 150
