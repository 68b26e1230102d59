import numpy as np
import pytest
from activities.made_up import write_labels, write_set

from whenwhere.errors import InputError
from whenwhere.train.activities.batches import Windows
from whenwhere.train.activities.data import Split, read_corpus
from whenwhere.train.activities.method import WholeView, fit_to_labels
from whenwhere.train.activities.noise import Shifts
from whenwhere.train.activities.presets import PRESETS
from whenwhere.train.activities.statistics import measure


def read(folder, rate=4):
    return read_corpus(folder / "features", rate, folder / "labels.csv")


def test_labels_land_on_their_steps_and_a_brief_one_is_not_lost(tmp_path):
    write_set(tmp_path, videos=1)
    write_labels(tmp_path, [("v0.mp4", "a", 1, 2), ("v0.mp4", "b", 1.51, 1.52)])
    corpus = read(tmp_path)
    assert [np.flatnonzero(k).tolist() for k in corpus.clips[0].targets.T] == [[4, 5, 6, 7], [6]]
    assert not corpus.exclusive


def test_empty_videos_count_and_unlabelled_and_test_videos_do_not(tmp_path, caplog):
    write_set(tmp_path, videos=5)
    rows = [("v0", "a", 1, 29, "train"), ("v1", "", "", "", "train"), ("v2", "a", 1, 2, "val")]
    write_labels(tmp_path, [*rows, ("v3", "b", 1, 2, "test")], "video,label,start,end,split")
    corpus = read(tmp_path)
    assert [[clip.video for clip in side] for side in corpus.split(0, 0)[:2]] == [
        ["v0", "v1"],
        ["v2"],
    ]
    assert corpus.labels == ("a",)
    assert "no labels: v4" in caplog.text


def test_a_lone_video_validates_on_its_own_distant_end(tmp_path):
    write_set(tmp_path, videos=1, steps=400)
    [head], [tail], _ = read(tmp_path).split(0, gap=50)
    assert tail.steps.start - head.steps.stop == 50
    assert tail.features.read(tail.steps)[:, :3][tail.targets].min() > 2


def test_a_wrong_rate_width_or_folder_is_refused(tmp_path):
    write_set(tmp_path)
    with pytest.raises(InputError, match="check the rate"):
        read(tmp_path, rate=25)
    np.save(tmp_path / "features" / "v3.npy", np.zeros((120, 9)))
    with pytest.raises(InputError, match=r"v3.npy: has 9 features.*v0.npy has 8"):
        read(tmp_path)
    write_labels(tmp_path, [("other", "a", 1, 2)])
    with pytest.raises(InputError, match=r"other.*v0"):
        read(tmp_path)


def test_filter_lengths_follow_the_durations_in_the_labels(tmp_path):
    write_set(tmp_path, videos=2, steps=4000)
    dilations = []
    for seconds in (3, 30):
        write_labels(tmp_path, [(video, "a", 0, seconds) for video in ("v0", "v1")])
        dilations.append(fit_to_labels(PRESETS["default"], read(tmp_path)).dilation)
    assert dilations[1] == 10 * dilations[0]


def test_easy_features_get_more_noise_than_hard_ones(tmp_path):
    write_set(tmp_path)
    noises = []
    for _ in range(2):
        corpus = read(tmp_path)
        held, *rest = corpus.clips
        noises.append(WholeView(corpus, Split(rest, [held], ""), PRESETS["default"]).design.noise)
        np.save(tmp_path / "features" / "v0.npy", np.random.default_rng(0).normal(size=(120, 8)))
    assert noises == [1, 0.3]


def test_a_recipes_features_shift_for_a_whole_window_and_more_in_the_wider_stream(tmp_path):
    write_set(tmp_path, width=160)
    statistics = measure(read(tmp_path).clips)
    spoil, rng = Shifts(1, statistics, (144, 16)), np.random.default_rng(0)
    lasting = [spoil(np.zeros((400, 160), "f4"), rng).mean(0) for _ in range(200)]
    wide, narrow = np.split(np.square(lasting / statistics.deviation), [144], axis=1)
    # The level's square is uniform, so its mean is a half.
    assert (wide.mean(), narrow.mean()) == pytest.approx((1 / 2, 1 / 18), rel=0.2)


def test_stretched_windows_keep_their_labels_in_step(tmp_path):
    write_set(tmp_path)
    clips = read(tmp_path).clips
    batch = Windows(clips, 100, None).batch(np.arange(12), np.random.default_rng(0))
    assert len(set(batch.mask.sum(1).tolist())) > 1
    assert (batch.features[..., :3] > 1.5).equal(batch.targets)


def test_a_few_clips_of_one_class_each_are_validated_on_every_class(tmp_path):
    write_set(tmp_path, videos=8, steps=8)
    write_labels(tmp_path, [(f"v{i}", "ab"[i % 2], 0, 2) for i in range(8)])
    held = read_corpus(tmp_path / "features", 4, tmp_path / "labels.csv").split(0, 0)[1]
    assert sorted(clip.targets[0].tolist() for clip in held) == [[False, True], [True, False]]
