import json

import pytest

from whenwhere import evaluate_alerts
from whenwhere.errors import InputError

TRUTH = """video,label,start,end,video_duration,ambiguous
ward,fall,10,20,1800,
ward,fall,21,30,1800,
ward,fall,100,110,1800,
ward,armed,500,505,1800,
ward,,900,1800,1800,1
lookalikes,,,,900,
"""


def score(folder, alerts, **options):
    (folder / "truth.csv").write_text(TRUTH)
    keys = "video", "rule", "alerted", "score"
    lines = (json.dumps(dict(zip(keys, alert, strict=False))) + "\r\n\n" for alert in alerts)
    (folder / "events.jsonl").write_text("".join(lines))
    return evaluate_alerts(folder / "truth.csv", predictions=folder / "events.jsonl", **options)


def test_the_figures_are_those_counted_by_hand(tmp_path):
    alerts = [
        ("ward", "fall", 9.9, 0.3),  # early, so false
        ("ward", "fall", 11, 0.9),  # catches the first
        ("ward", "fall", 15, 0.9),  # repeats it
        ("ward", "fall", 21.5, 0.6),  # catches the second
        ("ward", "fall", 111.5, 0.4),  # catches the third, within the grace
        ("ward", "fall", 502, 0.7),  # the wrong rule
        ("ward", "fall", 1000, 0.9),  # where nobody knows
        ("lookalikes.mp4", "Fall", 5, 0.55),
    ]
    report = score(tmp_path, alerts)
    counts = "events", "caught", "false_alerts", "repeats", "false_alerts_per_hour", "time_to_alert"
    assert [getattr(report, key) for key in counts] == [4, 3, 3, 1, 6, 1]
    assert (report.hours, report.rules["armed"].recall) == (0.5, 0)
    curve = {score: (point.caught, point.false_alerts) for score, point in report.curve.items()}
    assert [curve[t] for t in (0.3, 0.5, 0.6, 0.8, 0.95)] == [
        (3, 3),
        (2, 2),
        (2, 1),
        (1, 0),
        (0, 0),
    ]
    assert score(tmp_path, alerts, rule="fall").recall == 1


def test_a_rate_is_unmeasured_where_a_videos_length_is_unknown(tmp_path):
    score(tmp_path, [("lookalikes", "fall", 5)])
    (tmp_path / "truth.csv").write_text(TRUTH.replace(",,,,900", ",,,,"))
    report = evaluate_alerts(tmp_path / "truth.csv", predictions=tmp_path / "events.jsonl")
    assert (report.false_alerts, report.false_alerts_per_hour) == (1, None)


def test_no_alerts_is_a_result_and_not_an_error(tmp_path):
    report = score(tmp_path, [])
    assert (report.recall, report.false_alerts_per_hour, report.time_to_alert) == (0, 0, None)


@pytest.mark.parametrize(
    ("alerts", "options", "message"),
    [
        ([("ward", "fall", "2026-03-01T10:00:00Z")], {}, "line 1, alerted: .*valid number"),
        ([("attic", "fall", 1)], {}, "no video has the same name"),
        ([], {"rule": ["fal"]}, 'did you mean "fall"'),
    ],
)
def test_what_cannot_be_scored_is_refused(tmp_path, alerts, options, message):
    with pytest.raises(InputError, match=message):
        score(tmp_path, alerts, **options)
