import pytest

from whenwhere.errors import InputError
from whenwhere.train.split import split_blocks, split_neighbours, split_videos


def test_no_video_feeds_both_sides_and_the_seed_repeats_the_split():
    classes = {f"v{i}": {"a"} for i in range(6)}
    training, validation = split_videos(classes, 0)
    assert sorted(training + validation) == sorted(classes)
    assert len(validation) == 1
    assert split_videos(dict(reversed(classes.items())), 0) == (training, validation)
    assert len({split_videos(classes, seed)[1][0] for seed in range(20)}) > 1


@pytest.mark.parametrize("seed", range(8))
def test_both_sides_get_labels_and_a_rare_class_stays_in_training(seed):
    classes = {"both": {"a", "rare"}, "one": {"a"}, "x": set(), "y": set(), "z": set()}
    assert split_videos(classes, seed)[1] == ["one"]


def test_a_lone_video_is_cut_into_distant_blocks_with_a_warning(caplog):
    assert split_blocks(110, gap=10) == (range(80), range(90, 110))
    assert "flatter" in caplog.text
    with pytest.raises(InputError, match="second video"):
        split_blocks(10, gap=10)


def test_many_videos_are_held_out_in_runs_of_neighbours():
    held = split_neighbours({f"v{i}": {"a"} for i in range(300)}, 0, 0.15)
    assert len(held) == 45
    assert len({int(name[1:]) // 5 for name in held}) == 9
