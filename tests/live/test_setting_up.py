"""Starting with no site file, changing one, and the cameras and models that it may name."""

import gc
import platform
import re
import subprocess
import sys
import weakref
from urllib.parse import quote

import cv2
import httpx
import numpy as np
import pytest
from live.test_watch import redness

from rigs.live import PASSWORD, Camera, Watching, until, write_site
from rigs.squares import encode, ffprobe, save_finder, scene
from whenwhere import Watch, replay
from whenwhere.live.site_file import read_site
from whenwhere.models.runtime import Runtime

pytestmark = pytest.mark.slow


@pytest.fixture(autouse=True)
def _password(monkeypatch):
    monkeypatch.setenv("CAMERA_PASSWORD", PASSWORD)


def look(watch, frames=10, camera="door"):
    seen = watch.camera(camera)["analysed"]
    until(lambda: watch.camera(camera)["analysed"] > seen + frames)


def test_a_url_alone_is_a_site_and_its_advice_is_a_file_of_the_same_rules(
    tmp_path, rtsp, command, monkeypatch
):
    url = rtsp.url("bare", quote(PASSWORD, safe=""))
    with Camera(rtsp, "bare", scene()):
        checked = command("watch", url, "--check", cwd=tmp_path).stdout
    assert "camera camera: 320x192; rules: person, vehicle, animal, weapon, fall" in checked
    refusal = command("watch", "rtps://viewer:hunter2@127.0.0.1/door", status=2).stderr
    assert refusal.startswith("camera: must be a URL that starts with rtsp://")

    watch = Watch(url)
    advice = watch._file.advice
    assert "s3c" not in advice
    (tmp_path / "site.yaml").write_text(advice.partition("\n\n")[2].replace("# ", ""))
    monkeypatch.setenv("CAMERA_URL", url)
    saved, _ = read_site(tmp_path / "site.yaml")
    assert (saved.cameras, saved.rules) == (watch.site.cameras, watch.site.rules)
    # Or a trial would remove, by the default limits, what a site file here keeps.
    assert watch.site.storage.folder.name != saved.storage.folder.name


def test_a_changed_file_is_taken_up_and_a_wrong_one_is_not(tmp_path, finder, rtsp, hook):
    def write(*rules, cameras=("door",), **more):
        urls, models = dict.fromkeys(cameras, rtsp.url("changed")), {"objects": finder}
        rules = [{"name": name, "object": label} for name, label in rules]
        return write_site(tmp_path, cameras=urls, models=models, rules=rules, **more)

    def status():
        return watch.web.get("/api/status").json()

    stays, goes, comes = (("stays", "square"), ("goes", "square"), ("comes", "square"))
    with Camera(rtsp, "changed", scene((100, 60))), Watching(write(stays, goes)) as watch:
        until(lambda: len(watch.events()) == 2)
        write(stays, ("goes", "sqare"))
        (problem,) = until(lambda: [each for each in status()["problems"] if "site.yaml" in each])
        assert re.search(r'earlier settings go on: .*line \d+: no object is called "sq', problem)
        write(stays, storage={"folder": "elsewhere"})
        until(lambda: "a new storage.folder needs a restart" in "".join(status()["problems"]))
        watch.site.unlink()
        until(lambda: "site.yaml: No such file" in "".join(status()["problems"]))
        assert watch.camera("door")["ongoing"] == ["stays", "goes"]

        write(stays, comes, cameras=("door", "yard"), notify={"webhook": hook.url})
        until(lambda: len(hook.alerts) >= 3 and not status()["problems"])
        look(watch)
        told = sorted((alert["camera"], alert["rule"]) for alert in hook.alerts)
        assert told == [("door", "comes"), ("yard", "comes"), ("yard", "stays")]
        ended = sorted((each["rule"], bool(each["end"])) for each in watch.events(camera="door"))
        assert ended == [("comes", False), ("goes", True), ("stays", False)]
        assert watch.camera("door")["connections"] == 1

        write(stays, web={"port": 0, "token": "a-made-up-token-for-tests"})
        until(lambda: watch.web.get("/api/status").status_code == 401)
        watch.web.headers["Authorization"] = "Bearer a-made-up-token-for-tests"
        assert all(event["end"] for event in watch.events(camera="yard"))
        assert watch.stop() == 0
    assert "Traceback" not in "".join(watch.log)


def test_a_camera_that_the_file_no_longer_has_gives_its_memory_back(tmp_path, finder, monkeypatch):
    def write(camera):
        return write_site(tmp_path, cameras={camera: film}, models={"objects": finder})

    monkeypatch.setattr("whenwhere.live.watch.RELEASE_SECONDS", 0.5)
    film = encode(tmp_path / "a.mp4", [scene()] * 9)
    gc.disable()  # As in a long run, where Python seldom comes to its oldest objects.
    try:
        with Watch(write("door")) as watch:
            until(lambda: httpx.get(f"{watch.url}/health", timeout=60).is_success)
            door = weakref.ref(watch.cameras["door"])
            write("yard")
            until(lambda: door() is None)
    finally:
        gc.enable()


def test_a_parked_car_alerts_no_more_after_a_restart_but_a_second_does(tmp_path, rtsp):
    models, rules = (
        {"objects": save_finder(tmp_path, label="car")},
        [{"name": "c", "object": "car"}],
    )
    site = write_site(tmp_path, cameras={"door": rtsp.url("drive")}, models=models, rules=rules)
    with Camera(rtsp, "drive", scene((100, 60))) as drive, Watching(site) as watch:
        until(watch.events)
        look(watch, 45)
        watch.stop()
        watch.start()
        look(watch)
        drive.image = scene((100, 60), (240, 120))
        until(lambda: watch.events()[1:])
        assert [event["box"][0] for event in watch.events()] == pytest.approx([240, 100], abs=4)


def test_rules_span_detectors_and_a_camera_runs_only_those_that_its_rules_need(
    tmp_path, monkeypatch
):
    for label in "square", "parcel":
        (tmp_path / label).mkdir()
        save_finder(tmp_path / label, label=label)
    rules = [
        {"name": "parcel", "object": "Parcel"},
        {"name": "both", "object": "square", "near": "parcel", "cameras": ["door"]},
    ]
    cameras, models = dict.fromkeys(["door", "yard"], "0"), {"objects": ["square", "parcel/"]}
    site = write_site(tmp_path, cameras=cameras, models=models, rules=rules)
    film, run, ran = encode(tmp_path / "a.mp4", [scene((100, 60))] * 9), Runtime.run, set()
    monkeypatch.setattr(
        Runtime,
        "run",
        lambda self, path, *a, **k: ran.add(path.parent.name) or run(self, path, *a, **k),
    )
    assert ([e.label for e in replay(site, film, "yard")], ran) == (["parcel"], {"parcel"})
    events = replay(site, film, "door")
    assert [(each.rule, each.label) for each in events] == [
        ("parcel", "parcel"),
        ("both", "square"),
    ]
    assert events[0].track != events[1].track


def enlarged(image):
    """With stripes that the small stream cannot show."""
    large = cv2.resize(image, None, fx=2, fy=2)
    large[:, ::2] = large[:, ::2] * 0.75
    return large


def test_clips_snapshots_and_crops_are_the_large_streams_while_it_shows_the_same(
    tmp_path, finder, rtsp
):
    cameras = {"door": {"detect": rtsp.url("sub"), "record": rtsp.url("main")}}
    rules = [{"name": "red", "object": "square", "for": 1}]
    site = write_site(tmp_path, cameras=cameras, models={"objects": finder}, rules=rules)

    def visit(corner, shown_large):
        """The event, and the widths of its snapshot and clip."""
        count = len(get("events"))
        small.image, large.image = scene(corner), shown_large
        until(lambda: len(get("events")) > count)
        small.image, large.image = scene(), None if shown_large is None else enlarged(scene())
        until(lambda: get("events")[0]["clip"] == "ready")
        event = get("events")[0]
        files = [tmp_path / f"events/media/{event['id']}.{kind}" for kind in ("jpg", "mp4")]
        return event, [ffprobe(file, "stream=width")["streams"][0]["width"] for file in files]

    def get(path):
        return httpx.get(f"{watch.url}/api/{path}", timeout=60).json()

    with (
        Camera(rtsp, "sub", scene()) as small,
        Camera(rtsp, "main", enlarged(scene())) as large,
        Watch(site) as watch,
    ):
        camera = watch.cameras["door"]
        until(lambda: not get("status")["problems"] and camera.health().analysed > 10)
        assert camera._large._decoded is None
        event, widths = visit((100, 60), enlarged(scene((100, 60))))
        assert widths == [640, 640]
        np.testing.assert_allclose(event["box"], [200, 120, 264, 184], atol=8)
        assert any(redness(tmp_path / f"events/media/{event['id']}.mp4"))

        crops, take, camera.analysis.looks_closely = [], camera.analysis.take, True
        camera.analysis.take = lambda image: crops.append(image.crop(10, 20, 50, 40)) or take(image)
        until(lambda: (40, 80, 3) in [crop.shape for crop in crops])
        del camera.analysis.take

        assert visit((200, 100), enlarged(scene()))[1][0] == 320
        large.image = None
        until(lambda: "camera door, record: " in "".join(get("status")["problems"]))
        assert visit((20, 20), None)[1] == [320, 320]


@pytest.mark.skipif(platform.libc_ver()[0] != "glibc", reason="it reads glibc's own statistics")
def test_all_threads_share_the_one_heap_that_can_be_trimmed(tmp_path):
    site = write_site(tmp_path, cameras={"door": encode(tmp_path / "a.mp4", [scene()] * 9)})
    script = (
        "import ctypes, sys, whenwhere\n"
        "with whenwhere.Watch(sys.argv[1]): ctypes.CDLL(None).malloc_stats()"
    )
    run = subprocess.run([sys.executable, "-c", script, site], capture_output=True, text=True)
    assert re.findall(r"Arena \d+", run.stderr) == ["Arena 0"]
