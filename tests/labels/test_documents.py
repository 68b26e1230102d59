import pytest
from label_files import read, write

from whenwhere.errors import InputError
from whenwhere.labels.documents import MAX_BYTES

LAUGHS = "".join(f'<!ENTITY e{i + 1} "{f"&e{i};" * 10}">' for i in range(10))
ALIASES = "".join(f"a{i + 1}: &a{i + 1} [{f'*a{i},' * 10}]\n" for i in range(10))


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("a.xml", "<annotations>" + "<a>" * 100_000, "nested more than 64 deep"),
        (
            "a.xml",
            f'<!DOCTYPE a [<!ENTITY e0 "ha">{LAUGHS}]><annotations>&e10;</annotations>',
            "not valid XML",
        ),
        (
            "a.xml",
            '<!DOCTYPE a [<!ENTITY e SYSTEM "a.xml">]><annotations>&e;</annotations>',
            "not valid XML",
        ),
        ("a.yaml", "names: " + "[" * 100_000, "nested more than 64 deep"),
        ("a.yaml", f"a0: &a0 x\n{ALIASES}names: *a10", "names"),
        ("a.json", '{"images": ' + "[" * 100_000, "recursion limit"),
        (
            "a.json",
            '{"images": [{"id": 1}], "categories": [{"id": "x"}]}',
            r"categories\[0\].id.*'x'",
        ),
        (
            "a.csv",
            "video,frame,label,x,y,w,h\na,99999999999,b,1,1,2,2",
            "line 2: the frame is past the limit",
        ),
    ],
    ids=range(8),
)
def test_document_past_a_limit_is_refused(tmp_path, name, text, message):
    with pytest.raises(InputError, match=message):
        read(write(tmp_path, {name: text}))


def test_huge_file_is_refused_unread(tmp_path):
    path = write(tmp_path, {"a.csv": "video,frame,label,x,y,w,h\n"})
    with path.open("ab") as stream:
        stream.truncate(MAX_BYTES + 1)
    with pytest.raises(InputError, match="past the limit"):
        read(path)
