"""The README's and each guide's code blocks, on short stand-ins for the footage that they name."""

import re
import shutil
import subprocess

import cv2
import pytest
import yaml
from detectors.test_hub_models import OWL, from_hub
from huggingface_hub import constants
from install.examples import BACKBONE, ROOT, blocks, follow, pattern

import whenwhere
from rigs.siglip import save_colour_embedder
from rigs.squares import backdrop
from whenwhere.datasets.activity_formats import read_activities
from whenwhere.live.site_file import read_site
from whenwhere.models.embeddings import DEFAULT_EMBEDDER
from whenwhere.models.hub import converted_folder
from whenwhere.report.demo import sample_video

pytestmark = pytest.mark.slow

GUIDES = ROOT / "docs" / "guides"


def guide(name, changes=()):
    text = (GUIDES / f"{name}.md").read_text()
    for shown, quicker in dict(changes).items():
        assert shown in text
        text = text.replace(shown, quicker)
    return text


def film(place, *names, start=3.1, seconds=1.6):
    """A part of the demo's clip. By default, it shows a person and a bicycle."""
    for name in names:
        (place.work / name).parent.mkdir(exist_ok=True)
        cut = "-ss", str(start), "-t", str(seconds), "-i", sample_video(), "-r", "10"
        subprocess.run(["ffmpeg", "-v", "error", *cut, place.work / name], check=True)


def draw_clips(place):
    place.run("python", ROOT / "docs/tutorials/draw_clips.py")
    shutil.copy(place.work / "yard/videos/clip5.mp4", place.work / "new.mp4")


def test_every_guide_has_a_test():
    assert all(f"test_{page.stem}" in globals() for page in GUIDES.iterdir())


def test_shown_output_must_match_but_for_its_numbers():
    shown = pattern('{"id": "door-1",  "start": 0.53, ...}')
    assert re.match(shown, '{"id": "door-12", "start": 4, "end": 5}')
    assert not re.match(shown, '{"id": "door-1", "begin": 0.53, "end": 5}')


def test_readme(install):
    place = install("demo")
    film(place, "door.mp4")
    shutil.copy(ROOT / "Makefile", place.work)
    (place.work / ".venv").symlink_to(place.prefix)
    for name in "pyproject.toml", "requirements.lock", ".venv/demo-installed":
        (place.work / name).touch()  # In this order, `make` takes the install for done.
    follow(place, (ROOT / "README.md").read_text())
    assert (place.work / "whenwhere-demo/bikes.html").exists()
    assert (place.work / "boxes.mp4").exists()


def test_detecting(install):
    from_hub(OWL)
    whenwhere.load(prompts=["a bollard"])  # Converts it, where the guide will look.
    place = install(beside=["pandas"])
    place.variables |= {"HF_ASSETS_CACHE": constants.HF_ASSETS_CACHE, "HF_HUB_OFFLINE": "1"}
    film(place, "street.mp4")
    film(place, "pavement.mp4", start=7.6, seconds=0.5)
    assert "pavement,a bollard," in follow(place, guide("detecting"))


def test_searching(install, monkeypatch):
    place = install()
    place.variables["HF_ASSETS_CACHE"] = str(place.home)
    monkeypatch.setattr(constants, "HF_ASSETS_CACHE", place.home)
    (embedder := converted_folder(DEFAULT_EMBEDDER)).mkdir(parents=True)
    save_colour_embedder(embedder)
    film(place, "archive/bikes.mp4", seconds=2.3)
    cv2.imwrite(place.work / "van.jpg", backdrop(0, (64, 48)))
    assert "bikes,bicycle," in follow(place, guide("searching"))
    assert (place.work / "hits.html").exists()


def test_cameras(install):
    place, text = install(), guide("cameras")
    film(place, "monday.mp4")
    follow(place, text.replace(",8\n", ",1.5\n").replace(",2.5,", ",1,"))
    whole, *parts = (yaml.safe_load(code) for kind, code in blocks(text) if kind == "yaml")
    for part in parts:
        changed = {key: whole[key] | new if key == "cameras" else new for key, new in part.items()}
        (site := place.work / "site.yaml").write_text(yaml.safe_dump(whole | changed))
        read_site(site, live=False)


def test_activities(install):
    from_hub(BACKBONE)
    place = install("train")
    place.variables |= {"HF_HUB_CACHE": constants.HF_HUB_CACHE, "HF_HUB_OFFLINE": "1"}
    film(place, "ward.mp4")
    draw_clips(place)
    drawn = "--videos yard/videos --labels yard/segments.csv --epochs 2 --no-causal --view whole"
    follow(place, guide("activities", {"--videos videos/ --labels segments.csv": drawn}))
    assert read_activities(place.work / "truth.csv").videos["kitchen"]
    assert (place.work / "moves/mistakes.png").exists()
    assert (place.work / "found.html").exists()


def test_training(install):
    place = install("train", "live")
    film(place, "footage/a.mp4")
    draw_clips(place)
    # The tutorial's test reviews in a browser. This one stops the page, and takes finished labels.
    stop = " > said & until grep -q Ctrl-C said; do ((SECONDS < 200)); sleep 0.2; done"
    changes = {
        "--out labels/\n": f"--out labels/{stop}; kill $!; wait $!; cat said\n",
        "drones/ --from default": "yard/ --from fast",
        "--minutes 3": "--epochs 1 --size 64",
    }
    follow(place, guide("training", changes))
    assert (place.work / "model/mistakes.jpg").exists()
    assert (place.work / "found/new.jsonl").exists()


def test_scoring(install):
    place = install()
    film(place, "street.mp4", "ward.mp4")
    rows = (f"{frame},1,200,20,100,200,1,-1,-1,-1\n" for frame in range(1, 11))
    (place.work / "street.gt.txt").write_text("".join(rows))
    follow(place, guide("scoring", {"ward,fall,2.5,8": "ward,fall,0.5,1"}))
    assert (place.work / "mistakes.html").exists()
