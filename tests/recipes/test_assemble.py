import subprocess
from pathlib import Path

import choosing
import cv2
import numpy as np
import pytest
import teachers
from assemble import assemble
from label_file import read_labels
from opinions import Found, Opinion
from PIL import ExifTags, Image
from pycocotools.coco import COCO
from samples import Box, Sample, read_samples
from sources import CLASSES, WEAPON, Source, read_sources

HANDGUNS, PEOPLE = {"0": "handgun"}, {"0": "person"}


@pytest.fixture(autouse=True)
def teachers_that_see_a_dog(monkeypatch):
    def teacher(pictures):
        return [Opinion(dog=Found.of([[0.25, 0, 0.75, 0.2, 0.95]])) for _ in pictures]

    monkeypatch.setattr(teachers, "detr", lambda: teacher)
    monkeypatch.setattr(teachers, "owl", lambda lowest_score: teacher)


def scene(seed, size=(200, 100)):
    blobs = np.random.default_rng(seed).integers(0, 256, (8, 8, 3), np.uint8)
    return cv2.resize(blobs, size, interpolation=cv2.INTER_CUBIC)


def publish(clones, name, pictures, orientation=1, **fields):
    """A repository of YOLO labels, with one box in the left half of each picture."""
    clone = clones / "owner" / name
    for folder in ("images", "labels"):
        (clone / folder).mkdir(parents=True)
    tags = Image.Exif()
    tags[ExifTags.Base.Orientation] = orientation
    for stem, pixels in pictures.items():
        Image.fromarray(pixels).save(clone / "images" / f"{stem}.jpg", exif=tags, quality=95)
        (clone / "labels" / f"{stem}.txt").write_text("0 0.25 0.5 0.5 0.5\n")
    git = ["git", "-C", clone, "-c", "user.name=a", "-c", "user.email=a@example.org"]
    for command in (["init", "-q"], ["add", "."], ["commit", "-qm", "data"]):
        subprocess.run(git + command, check=True)
    notes = dict.fromkeys(("about", "credit", "licence"), "")
    return Source(name=name, repository=f"owner/{name}", commit="HEAD", **notes, **fields)


def run(clones, *sources, labels=None, out="data"):
    named = {source.name: source for source in sources}
    assemble(named, clones, labels or {}, clones / "work", clones / out)
    return clones / out


def boxes_in(folder, split):
    """For each picture's name, its boxes as class, rectangle and whether masked."""
    coco = COCO(folder / f"instances_{split}.json")
    return {
        image["file_name"]: [
            (coco.cats[a["category_id"]]["name"], a["bbox"], a["iscrowd"])
            for a in coco.imgToAnns[number]
        ]
        for number, image in coco.imgs.items()
    }


def name(source, stem):
    return f"{source.short_name(f'images/{stem}.jpg')}.jpg"


def test_test_split_holds_no_copy_of_a_training_picture_and_only_its_own_class(tmp_path):
    train = {"a.rf.1": scene(0), "a.rf.2": scene(1), "b": scene(2)}
    test = {"mirrored": scene(2, (90, 120))[:, ::-1], "new": scene(3, (1280, 640))}
    one = publish(tmp_path, "one", train, classes=HANDGUNS)
    two = publish(tmp_path, "two", test, classes=HANDGUNS, split="test")
    data = run(tmp_path, one, two)

    assert set(boxes_in(data, "train")) == {name(one, "a.rf.1"), name(one, "b")}
    masks = [(label, [0, 0, 1280, 640], 1) for label in CLASSES if label != "handgun"]
    assert boxes_in(data, "test") == {
        name(two, "new"): [("handgun", [0, 160, 640, 320], 0), *masks]
    }
    original = tmp_path / "owner" / "two" / "images" / "new.jpg"
    assert (data / "test" / name(two, "new")).read_bytes() == original.read_bytes()


def test_large_training_picture_is_stored_small_and_upright(tmp_path):
    upright = scene(0, (1400, 2800))
    source = publish(tmp_path, "one", {"a": np.rot90(upright)}, orientation=6, classes=PEOPLE)
    [sample] = read_samples(source, tmp_path, tmp_path / "work")
    with Image.open(sample.path) as stored:
        assert stored.size == sample.size == (320, 640)
        assert abs(np.array(stored, int) - cv2.resize(upright, (320, 640))).mean() < 3
    assert sample.boxes == [Box("person", (0, 0.25, 0.5, 0.75))]


@pytest.mark.parametrize(("likeness", "kept"), [(None, 1), (1, 2)])
def test_fixed_camera_keeps_frames_that_differ_little_if_asked(tmp_path, likeness, kept):
    frames = {"a": scene(0), "b": scene(0)}
    frames["b"][:3, :3] = 0
    source = publish(tmp_path, "one", frames, split="test", likeness=likeness)
    assert len(boxes_in(run(tmp_path, source), "test")) == kept


def test_earlier_labels_give_the_same_set_without_the_teachers(tmp_path, monkeypatch):
    source = publish(tmp_path, "one", {"a": scene(0), "b": scene(1)}, classes=HANDGUNS)
    first = run(tmp_path, source)
    assert ("dog", [50, 0, 100, 20], 0) in boxes_in(first, "train")[name(source, "a")]
    assert "| 2 train | 2 handgun | 2 dog |" in (first / "SOURCES.md").read_text()

    monkeypatch.setattr(teachers, "detr", None)
    (tmp_path / "work" / "detr.jsonl").unlink()
    second = run(tmp_path, source, labels=read_labels(first / "labels.jsonl.gz"), out="again")
    for file in ("instances_train.json", "SOURCES.md"):
        assert (second / file).read_text() == (first / file).read_text()


def test_background_yields_to_the_test_unless_a_model_may_have_learnt_it(tmp_path):
    plenty = publish(tmp_path, "plenty", {"a": scene(0), "b": scene(1)}, background=True)
    test = publish(tmp_path, "test", {"a": scene(0), "c": scene(2)}, split="test")
    fresh = run(tmp_path, plenty, test)
    assert set(boxes_in(fresh, "train")) == {name(plenty, "b")}
    assert len(boxes_in(fresh, "test")) == 2

    listed = run(tmp_path, plenty, test, labels={("plenty", "images/a.jpg"): []}, out="listed")
    assert set(boxes_in(listed, "train")) == {name(plenty, "a")}
    assert set(boxes_in(listed, "test")) == {name(test, "c")}


@pytest.mark.parametrize("bystanders", [False, True])
def test_lying_people_are_only_in_the_fine_tuning_with_the_unknown_masked(tmp_path, bystanders):
    usual = publish(tmp_path, "usual", {"a": scene(0)})
    fields = {"classes": PEOPLE, "fine_tuning": True, "bystanders": bystanders}
    lying = publish(tmp_path, "lying", {"b": scene(1)}, **fields)
    data = run(tmp_path, usual, lying)

    assert set(boxes_in(data, "train")) == {name(usual, "a")}
    pictures = boxes_in(data / "fine-tuning", "train")
    assert set(pictures) == {name(usual, "a"), name(lying, "b")}
    boxes, body, whole = pictures[name(lying, "b")], [0, 25, 100, 50], [0, 0, 200, 100]
    assert [box for box in boxes if not box[2]] == [("person", body, 0)]
    assert ("hand", whole if bystanders else body, 1) in boxes
    assert ("car", whole, 1) in boxes
    assert (("person", whole, 1) in boxes) == bystanders


def test_rehearsal_is_the_same_each_time_and_has_the_rarest_class(monkeypatch):
    monkeypatch.setattr(choosing, "REHEARSED_AT_RANDOM", 5)
    monkeypatch.setattr(choosing, "REHEARSED_PER_CLASS", 2)
    samples = [
        Sample.model_construct(path=Path(str(number)), boxes=[Box(label, (0, 0, 1, 1))])
        for number, label in enumerate(["cat"] + ["person"] * 500)
    ]
    paths = [sample.path for sample in choosing.rehearsed(samples)]
    assert paths == [sample.path for sample in choosing.rehearsed(samples)]
    assert len(paths) == len(set(paths)) == 6
    assert samples[0].path in paths


def test_sources_name_known_classes_and_every_class_has_a_test():
    sources = read_sources(Path(choosing.__file__).with_name("sources.toml"))
    for source in sources:
        assert {*source.classes.values(), *source.showing} <= {*CLASSES, WEAPON}
        assert set(source.lacks) <= set(teachers.QUERIES)
    tested = {label for s in sources if s.split == "test" for label in s.classes.values()}
    assert tested == set(CLASSES)
