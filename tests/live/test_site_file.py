import re
from pathlib import Path
from urllib.parse import unquote, urlsplit

import pytest

from whenwhere.errors import InputError
from whenwhere.live.site_file import read_site

SITE = """\
cameras:
  door: rtsp://viewer:hunter2@127.0.0.1:8554/door
  yard: rtsp://127.0.0.1:8554/yard
models: {objects: FINDER}
rules:
  - name: red
    object: square
    for: 0.4
notify: {mqtt: "mqtt://127.0.0.1:1883"}
storage: {folder: kept, keep_days: 14}
"""
# Written out, it would hold 2 ** 50 items.
BOMB = "[&a0 [x], " + ", ".join(f"&a{i + 1} [*a{i}, *a{i}]" for i in range(50)) + "]"


@pytest.fixture
def read(tmp_path, finder):
    def read(old="", new="", **options):
        assert old in SITE
        text = SITE.replace(old, new, 1).replace("FINDER", str(finder))
        (tmp_path / "site.yaml").write_text(text, **options)
        return read_site(tmp_path / "site.yaml")

    return read


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("for:", "fro:", 'line 8: no setting is called "fro"; did you mean "for"?'),
        ("for:", '"\\ud800":', 'no setting is called "?"'),
        ('1883"}', '1883", 0.5, 1}', "0.5: inside { }, put quotes around a value"),
        ("rules:", "Rules:", 'line 5: no setting is called "Rules"; did you mean "rules"?'),
        ("square", "gun", 'line 7: no object is called "gun"; this model finds square'),
        ("square", "sqare", 'line 7: no object is called "sqare"; did you mean "square"?'),
        ('1883"}', '1883", http://h/hunter2}', 'line 9: no setting is called "http://..."'),
        ("0.4", "30s", 'line 8: for: must be a plain number, such as 0.4, not "30s"'),
        ("for: 0.4", "score: 50", 'line 8: score: should be less than or equal to 1, not "50"'),
        ("for: 0.4", "cameras: [dor]", 'line 8: no camera is called "dor"; did you mean "door"?'),
        ("for: 0.4", "hours: 22-6", "line 8: hours: must be two different times of day"),
        ("for: 0.4", "zone: [[0, 0], [1, 0], [1, 1]]", "line 8: zone: a zone belongs to one view"),
        ("for: 0.4", "zone: [[0, 0], [640, 0], [1, 1]]", "line 8: zone: the zone's corner 640,0"),
        ("square", "[square, sqare]", 'line 7: no object is called "sqare"'),
        ("for: 0.4", "line: 0.5,0,0.5,1", "line 8: line: a line belongs to one view"),
        (
            "for: 0.4",
            "line: [[0, 0], [1, 0], [1, 1]]",
            "line 8: line: write a line as its two ends",
        ),
        ("for: 0.4", "for: 1\n    line: [0, 0, 1, 1]", "line 8: for: does not go with `line`"),
        ("for: 0.4", "direction: forward", "line 8: direction: needs a `line`"),
        ("for: 0.4", "direction: left", "line 8: direction: should be 'forward' or 'backward'"),
        ("for: 0.4", "count: 0", "line 8: count: should be greater than or equal to 1"),
        (
            "for: 0.4",
            "min_size: 40",
            'line 8: min_size: should be less than or equal to 1, not "40"',
        ),
        ("for: 0.4", "max_size: 0.1\n    min_size: 0.2", "line 8: max_size: must be more than 0.2"),
        ("for: 0.4", "activity: fall", "line 6: rules: needs either `object` or `activity`"),
        ("object: square", "activity: fight", "line 7: activity: needs a model"),
        ("name: red", "name: offline", 'line 6: name: "offline" is a camera\'s own event'),
        ("- name: red\n   ", "-", "line 6: name: is missing"),
        ("for: 0.4", "for: 1\n  - {name: red, object: square}", 'line 9: name: "red" is taken'),
        ("for: 0.4", "modes: [awya]", 'line 8: no mode is called "awya"; did you mean "away"?'),
        ("for: 0.4", "notify: anna", 'line 8: no receiver is called "anna"; name one under'),
        ("square", "Fall", "line 7: object: Fall is an activity; write `activity: Fall`"),
        ('1883"}', '1883", apprise: "ntfi://hunter2"}', "line 9: url: is no address that Apprise"),
        (
            '1883"}',
            '1883", webhook: {url: "http://127.0.0.1", headers: {X-Key: "hunter2\\nX: y"}}}',
            "line 9: headers: must be lines of ASCII",
        ),
        ("yard:", "door:", 'line 3: "door" is given twice'),
        ("FINDER", "nowhere", "line 4: objects: "),
        ("hunter2", "${UNSET}", "line 2: door: ${UNSET} is not set"),
        ("rtsp://viewer", "rstp://viewer", "line 2: door: must be a URL that starts with rtsp://"),
        ("rtsp://viewer", "viewer", "line 2: door: must be a URL that starts with rtsp://"),
        ("8554/door", "85x4/door", "line 2: door: needs a host and perhaps a port"),
        ("8554/door", "8554/door/a@b", "line 2: door: it is unclear which @ ends the password"),
        ("door: rtsp", "door:rtsp", "line 3: "),
        ("for: 0.4", "for: 1\n- {name: b, object: square}", "line 9: does not fit the lines above"),
        ("  door:", "\tdoor:", "indent with spaces"),
        ("rtsp://127.0.0.1:8554/yard", "yard.mp4", "line 3: yard: is neither a file that exists"),
        ('"mqtt://127.0.0.1:1883"', "mqtt://me:${X}@127.0.0.1", "line 9: expected ',' or '}'"),
        ("storage:", "web: {host: 0.0.0.0}\nstorage:", "line 10: host: is open to others, so add"),
        ("storage:", "web: {token: hunter2}\nstorage:", "line 10: token: needs 16 or more"),
        ("0.4", "[" * 5000, "nested more than 64 deep"),
        ("0.4", "1" * 5000, "line 8: a value is longer than 4,096 characters"),
        ("0.4", "0.4 " + "#" * (1 << 20), "past the limit of 1,048,576"),
        ("0.4", r'"\UFFFFFFFF"', "a bad escape"),
        ("for: 0.4", f"hours: {BOMB}", "line 8: hours: must be two different times of day"),
        ("storage:", f"faults: {{frozen: {BOMB}}}\nstorage:", "line 10: frozen: should be a valid"),
        (
            '"mqtt://127.0.0.1:1883"',
            '"mqtts://127.0.0.1", mqtt_ca: site.yaml',
            "not a file of cert",
        ),
        (SITE, "", "line 1: cameras: name at least one"),
        (SITE, "rtsp://viewer:hunter2@127.0.0.1/door", "line 1: must hold lines of"),
    ],
    ids=lambda text: text[:20],
)
def test_a_mistake_is_refused_with_its_line_and_without_the_password(read, old, new, message):
    with pytest.raises(InputError, match=re.escape(message)) as refusal:
        read(old, new)
    assert "hunter2" not in str(refusal.value)
    assert "\n" not in str(refusal.value)


@pytest.mark.parametrize("written", ["${SECRET}", "p@ss#w/rd%41", "p%40ss%23w%2Frd%2541"])
def test_a_password_may_come_from_the_environment_or_be_written_either_way(
    read, monkeypatch, written
):
    monkeypatch.setenv("SECRET", "p@ss#w/rd%41")
    site, _ = read("hunter2", written)
    url = urlsplit(site.cameras["door"].detect)
    assert (url.hostname, url.path, unquote(url.password)) == ("127.0.0.1", "/door", "p@ss#w/rd%41")
    assert "rd%" not in repr(site)


@pytest.mark.parametrize("path", ["a" * 400, "~nobody-at-all/door.mp4"])
def test_a_path_that_cannot_exist_is_refused(tmp_path, path):
    (file := tmp_path / "site.yaml").write_text(f"cameras:\n  door: {path}\n")
    with pytest.raises(InputError, match="line 2: door: is neither a file"):
        read_site(file)


def test_a_file_pasted_and_saved_on_windows_in_another_letter_case_means_the_same(read, tmp_path):
    site, models = read("object: square", "object:\xa0Square", encoding="utf-8-sig", newline="\r\n")
    assert models.rules == read()[1].rules
    assert site.storage.folder == tmp_path / "kept"


def test_a_number_is_a_webcam_and_a_variable_may_hold_a_whole_url(read, monkeypatch):
    monkeypatch.setenv("YARD", url := "rtsp://127.0.0.1:8554/yard")
    assert read(url, "${YARD}")[0].cameras["yard"].detect == url
    assert read(url, "2")[0].cameras["yard"].detect == Path("/dev/video2")
