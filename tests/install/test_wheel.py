import csv
import socket
from http.server import BaseHTTPRequestHandler
from pathlib import Path

import pytest

from rigs.live import Receiver
from whenwhere.report.demo import sample_video

SOURCE = Path(__file__).parents[2] / "src"

# OpenVINO's own reporter, with a receiver on loopback in the place of its maker's.
REPORT = """
import sys
from openvino_telemetry import Telemetry
reporter = Telemetry("test", "1", tid="0", backend="ga4", enable_opt_in_dialog=False)
reporter.backend.backend_url = sys.argv[1]
reporter.send_event("category", "action", "label")
reporter.force_shutdown(10)
"""


def files(folder):
    return {
        path.relative_to(folder)
        for path in folder.rglob("*")
        if path.is_file() and "__pycache__" not in path.parts
    }


def test_the_wheel_holds_the_source_types_weights_pages_and_licences(wheel):
    shipped = files(wheel / "whenwhere")
    assert shipped == files(SOURCE / "whenwhere")
    assert {"py.typed", "model.onnx", "page.js"} <= {path.name for path in shipped}
    assert "Apache License" in next(wheel.glob("*.dist-info/licenses/LICENSE")).read_text()
    assert "CC BY-SA 4.0" in (wheel / "whenwhere/models/default/README.md").read_text()


def test_demo_and_replay_run_on_the_base_install_and_open_no_connection(install):
    base = install()
    base.run("whenwhere", "demo", sample_video(), "--out", "demo")
    assert {path.suffix for path in (base.work / "demo").glob("[!.]*")} == {".mp4", ".csv", ".html"}
    rows = csv.DictReader(next(base.work.glob("demo/*.csv")).read_text().splitlines())
    assert "person" in {row["label"] for row in rows}
    (base.work / "site.yaml").write_text("rules: [{name: visitor, object: person}]")
    assert '"visitor"' in base.run("whenwhere", "replay", "site.yaml", sample_video()).stdout
    assert not base.hosts
    assert not files(base.home)


@pytest.mark.parametrize(
    ("extra", "call"),
    [
        ("demo", "demo"),
        ("live", "watch site.yaml"),
        ("train", "train objects . --out model"),
        ("cluster", "detect door.mp4 --out results --cluster auto"),
    ],
)
def test_a_missing_extra_is_named(install, extra, call):
    base = install()
    (base.work / "door.mp4").symlink_to(sample_video())
    [line] = base.run("whenwhere", *call.split(), status=2).stderr.splitlines()
    assert f"[{extra}]" in line


def test_the_cluster_extra_alone_calls_on_the_given_address_and_no_other(install):
    cluster = install("cluster")
    with socket.socket() as unanswered:
        unanswered.bind(("127.0.0.1", 0))
        address = "{}:{}".format(*unanswered.getsockname())
        call = "detect", sample_video(), "--out", "results", "--cluster", address
        assert "cannot join" in cluster.run("whenwhere", *call, status=2).stderr
    assert cluster.hosts == {"127.0.0.1"}


@pytest.mark.parametrize(("first", "hosts"), [("import whenwhere", set()), ("", {"127.0.0.1"})])
def test_openvino_reports_usage_unless_whenwhere_is_imported(install, first, hosts):
    base = install()
    with Receiver() as receiver:
        base.run("python", "-c", first + REPORT, receiver.url)
    assert base.hosts == hosts
    assert bool(receiver.alerts) == bool(files(base.home)) == bool(hosts)


def test_the_hub_is_asked_for_the_model_and_told_nothing_else(install):
    class Hub(BaseHTTPRequestHandler):
        def do_GET(self):
            self.server.alerts.append((self.path, self.headers["User-Agent"]))
            self.send_error(404)

        do_HEAD, log_message = do_GET, Receiver.Handler.log_message  # noqa: N815

    base = install()
    with Receiver() as hub:
        hub.RequestHandlerClass = Hub
        base.variables |= {"HF_ENDPOINT": f"http://127.0.0.1:{hub.server_port}", "AI_AGENT": "x"}
        base.run("whenwhere", "detect", sample_video(), "--model", "hf://owner/name", status=2)
    assert hub.alerts
    assert all("owner/name" in path and "agent/" not in client for path, client in hub.alerts)
    assert base.hosts == {"127.0.0.1"}
