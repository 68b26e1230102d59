"""Each tutorial's own code blocks, run with just the extras that it names."""

import csv
import json
import re
import shutil
from itertools import groupby
from pathlib import Path

import pytest
from huggingface_hub import constants, hf_hub_download
from live.conftest import need

from rigs.live import free_port
from rigs.squares import ffprobe

TUTORIALS = Path(__file__).parents[2] / "docs" / "tutorials"
BACKBONE = "timm/mobilenetv4_conv_small.e2400_r224_in1k"


def prepared(install, name):
    text = (TUTORIALS / name).read_text()
    return install(*re.search(r'pip install "\.\[(.*?)\]"', text)[1].split(",")), text


def follow(place, text):
    """What the blocks print. A `text` block must be among it, and YAML is saved by its comment."""
    blocks, printed = re.findall(r"^```(\w+)\n(.*?)^```", text, re.DOTALL | re.MULTILINE), ""
    steps = (block for block in blocks if block[0] != "text")
    for language, run in groupby(steps, lambda block: block[0]):
        code = "".join(code for _, code in run)
        if language == "yaml":
            (place.work / code.split()[1]).write_text(code)
        elif language == "sh":
            guard = "set -eo pipefail; trap 'kill $(jobs -p) 2>/dev/null || true' EXIT\n"
            printed += place.run("bash", "-c", guard + code).stdout
        else:
            printed += place.run(language, "-c", code).stdout
    assert all(shown in printed for language, shown in blocks if language == "text"), printed
    return printed


def test_a_camera_alerts_on_a_broker(install):
    need("mosquitto")
    need("mosquitto_sub")
    place, text = prepared(install, "camera-alert.md")
    follow(place, text.replace("1883", str(free_port())).replace("8750", str(free_port())))
    replayed = json.loads((place.work / "events.jsonl").read_text().splitlines()[0])
    alert = json.loads((place.work / "alert.json").read_text())
    for event in (replayed, alert):
        assert (event["rule"], event["camera"], event["label"]) == ("visitor", "door", "person")
    assert not alert["test"]
    clip = place.work / f"events/media/{alert['id']}.mp4"
    assert ffprobe(clip, "stream=width,height")["streams"] == [{"width": 640, "height": 272}]
    assert place.hosts == {"127.0.0.1"}


def test_labelled_videos_become_a_model_a_table_and_a_report(install):
    try:
        hf_hub_download(BACKBONE, "model.safetensors")
    except OSError:
        pytest.skip(f"{BACKBONE} cannot be downloaded")
    place, text = prepared(install, "own-classes.md")
    place.variables |= {"HF_HUB_CACHE": constants.HF_HUB_CACHE, "HF_HUB_OFFLINE": "1"}
    shutil.copy(TUTORIALS / "draw_clips.py", place.work)
    printed = follow(place, text)

    assert float(re.search(r"^ball +80 +(\S+)", printed, re.MULTILINE)[1]) > 70
    assert (place.work / "ball/mistakes.jpg").exists()
    *_, truth = csv.DictReader((place.work / "yard/segments.csv").read_text().splitlines())
    rows = list(csv.DictReader((place.work / "table.csv").read_text().splitlines()))
    assert {(row["video"], row["label"]) for row in rows} == {
        ("clip5", "ball"),
        ("clip5", "bouncing"),
    }
    [bouncing] = (row for row in rows if row["label"] == "bouncing")
    for edge in ("start", "end"):
        assert float(bouncing[edge]) == pytest.approx(float(truth[edge]), abs=0.7)
    assert "bouncing" in (place.work / "report.html").read_text()
    assert not place.hosts
    assert not (place.home / "intel").exists()


def test_the_layers_learn_in_a_model_of_ones_own(install):
    tgm, control = map(json.loads, follow(*prepared(install, "layers.md")).splitlines())
    assert tgm["frame_map"] > 0.9
    assert control["frame_map"] < 0.5
