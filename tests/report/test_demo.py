import csv

import pytest

from rigs.squares import encode, ffprobe, scene
from whenwhere.report.demo import sample_video
from whenwhere.video.reader import probe


@pytest.mark.slow
def test_the_demo_leaves_a_video_a_table_and_a_report_and_says_where(command, finder, tmp_path):
    encode(tmp_path / "my door.mkv", [scene((20 + 3 * i, 60)) for i in range(10)])
    done = command("demo", "my door.mkv", "--model", finder, cwd=tmp_path)
    video, table, page = (
        tmp_path / line.split(": ")[1].strip() for line in done.stdout.splitlines()
    )
    assert {video, table, page} == set((tmp_path / "whenwhere-demo").glob("[!.]*"))
    assert ffprobe(video, "stream=codec_name,nb_frames")["streams"] == [
        {"codec_name": "h264", "nb_frames": "10"}
    ]
    assert [row["label"] for row in csv.DictReader(table.read_text().splitlines())] == [
        "square"
    ] * 10
    assert '"video":"#' in page.read_text()
    assert not done.stderr


def test_the_sample_is_a_short_clip():
    assert 5 < probe(sample_video()).duration < 15
