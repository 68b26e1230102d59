import resource

import pytest
from activities.made_up import write_set

import whenwhere
from whenwhere.errors import InputError


@pytest.mark.slow
def test_a_full_disk_is_one_line_and_leaves_a_training_to_resume(tmp_path):
    write_set(tmp_path, videos=3, steps=60)
    out, data = (
        tmp_path / "out",
        {"features": tmp_path / "features", "labels": tmp_path / "labels.csv"},
    )
    room = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (500_000, room[1]))
    try:
        with pytest.raises(OSError, match=r"File too large.*offline\.safetensors"):
            whenwhere.train_activities(out=out, rate=4, epochs=1, **data)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, room)
    with pytest.raises(InputError, match="run the same training again to resume"):
        whenwhere.load(out)
