import io

import pytest
from hypothesis import given
from hypothesis import strategies as st
from label_files import segment_rows, write

from whenwhere.datasets.activity_formats import read_activities
from whenwhere.datasets.cells import to_cell
from whenwhere.datasets.table import read_table, write_table
from whenwhere.errors import InputError

HEADER = "video,label,start,end\n"


@pytest.mark.parametrize(
    "text",
    [
        "\ufeffvideo,label,start,end\r\n\r\na,fall,1.5,62\r\n,,,\r\n",
        "sep=;\nVideo;Label;Start (s);End (s)\na;fall;1,5;62\n",
        "Ward 3, night shift\n\nlabel\tvideo\tend\tstart\tnote\n fall \ta\t62\t1.5\tquick\n",
        'video, label, start, end,\n"a", "fall", 0:01.5, 00:01:02,\n',
        HEADER + "a,fall,1.5,62\nTotal,,1.5,62\n",
        "video,label,start,end,duration\na,fall,1.5,62,60.5\n",
        HEADER + "# checked twice\na,fall,1.5,62\n" + HEADER,
    ],
)
def test_table_as_people_save_it_reads_as_the_clean_one(tmp_path, text):
    labels = read_activities(write(tmp_path, {"labels.csv": text}))
    assert segment_rows(labels) == [("a", "fall", 1.5, 62)]
    assert list(labels.videos) == ["a"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("video,label,start\na,fall,1\n", "labels.csv: no column called end"),
        (HEADER + "a,fall,8,3.2\n", 'line 2: "fall" ends at 3.2 s, before it starts at 8 s'),
        (HEADER + "a,fall,1,2\n\na,fall,nan,3\n", 'line 4: start "nan" is not a number'),
        (HEADER + "a,fall,1,\n", "line 2: end is empty"),
        (HEADER + ",fall,1,2\n", "line 2: the video has no name"),
        (HEADER + "a,fall,1,5,2,5\n", "line 2: 6 cells where 4 are expected"),
        (HEADER + 'a,fall,1,"1,234"\n', 'end "1,234" may have a decimal or a thousands separator'),
        ("video,label,start,end,End\na,fall,1,2,3\n", "two columns are called end"),
        (HEADER + "a,fall,1,2\nExported on Monday\n", "line 3: 1 cells where 4 are expected"),
    ],
)
def test_doubtful_table_is_refused_by_line_and_value(tmp_path, text, message):
    with pytest.raises(InputError, match=message):
        read_activities(write(tmp_path, {"labels.csv": text}))


@pytest.mark.parametrize("encoding", ["utf-16", "cp1252"])
def test_other_encoding_is_named_as_the_cause(tmp_path, encoding):
    (tmp_path / "labels.csv").write_text(HEADER + "café,fall,1,2\n", encoding)
    with pytest.raises(InputError, match="save it as UTF-8"):
        read_activities(tmp_path / "labels.csv")


def test_grouped_digits_are_read_where_they_can_mean_only_one_thing(tmp_path):
    path = write(tmp_path, {"a.csv": "video;x\na;1,200.25\nb;1.200,25\nc;1 200,25\n"})
    assert read_table(path, ["video", "x"]).numbers("x").tolist() == [1200.25] * 3


def test_optional_column_keeps_its_fractions(tmp_path):
    path = write(tmp_path, {"a.csv": "video,score\na,0.25\nb,\n"})
    assert read_table(path, ["video"]).numbers("score", 1).tolist() == [0.25, 1]


@given(st.text("='+-@1a,\"#;", min_size=1))
def test_formula_stays_text_and_reads_back_unchanged(tmp_path_factory, text):
    assert to_cell(text)[0] not in "=+-@"
    write_table(stream := io.StringIO(), [("label", "x"), (text, -1)])
    table = read_table(
        write(tmp_path_factory.mktemp("t"), {"a.csv": stream.getvalue()}), ["label", "x"]
    )
    assert (table.texts("label"), table.texts("x")) == ([text], ["-1"])
