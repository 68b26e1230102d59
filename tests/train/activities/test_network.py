"""What every preset promises."""

import numpy as np
import pytest
import torch

from whenwhere.activities import scoring
from whenwhere.errors import InputError
from whenwhere.features.arrays import Features
from whenwhere.models.activities import ActivityConfig, SegmentRule, Variant
from whenwhere.train.activities.batches import Batch
from whenwhere.train.activities.folder import load_networks, save_networks
from whenwhere.train.activities.network import ActivityNetwork
from whenwhere.train.activities.presets import PRESETS, choose_design

NAMES = [name for name in PRESETS if not name.endswith(("-inception", "-charades"))]
EXPORTED = ["default", "lstm", "pyramid", "context-gating", "conv-100k", "conv-gaussians"]
EXPORTED += ["tgm3-grouped", "tgm3-narrow", "tgm3-super-events"]


def build(name, causal=False, streams=(6,), exclusive=True, **changes):
    torch.manual_seed(0)
    design = PRESETS[name].model_copy(update={"channels": 8, "dilation": 3} | changes)
    design = design.model_copy(update={"weights": design.weights and 400})
    network = ActivityNetwork(design, streams, 3, exclusive, causal).eval()
    for parameter in network.parameters():
        parameter.data += 0.05 * torch.randn_like(parameter)
    return design, network


@pytest.mark.parametrize("name", NAMES)
def test_padding_in_a_batch_never_changes_a_videos_scores(name):
    _, network = build(name, streams=(4, 2))
    x, mask = torch.randn(2, 20, 6), torch.arange(20) < torch.tensor([[20], [7]])
    torch.testing.assert_close(network(x, mask)[1, :7], network(x[1:, :7])[0])


@pytest.mark.parametrize("name", NAMES)
def test_chunks_with_their_reach_equal_one_pass(name, monkeypatch):
    monkeypatch.setattr(scoring, "CHUNK_STEPS", 16)
    x = np.random.default_rng(0).normal(size=(200, 6)).astype("f4")
    for causal in [False] if "lstm" in name else [False, True]:
        _, network = build(name, causal)
        chunked = scoring.score_in_chunks(
            network.score, network.reach, Features.open(x), range(200)
        )
        np.testing.assert_allclose(chunked, network.score(x), atol=1e-5)
        if causal:
            np.testing.assert_allclose(network.score(x[:9]), chunked[:9], atol=1e-5)


@pytest.mark.parametrize("name", EXPORTED)
@pytest.mark.slow
def test_graphs_match_pytorch_at_any_length_and_step_by_step(name, tmp_path):
    kinds = ["offline"] if name == "lstm" else ["offline", "causal"]
    streams = (4, 2) if name == "tgm3-narrow" else (6,)
    # Long filters are what a runtime stumbles on when it does not know the length.
    long = {"dilation": 25} if name == "default" else {"length": 90}
    networks = {kind: build(name, kind == "causal", streams, **long)[1] for kind in kinds}
    rule = SegmentRule(thresholds=[0.5] * 3)
    config = ActivityConfig(
        labels=["a", "b", "c"],
        rate=1,
        streams=streams,
        exclusive=True,
        design=build(name, **long)[0],
        **{
            k: Variant(reach=n.reach, rule=rule, parameters=0, validation={})
            for k, n in networks.items()
        },
    )
    save_networks(networks, config, tmp_path)
    x = np.random.default_rng(0).normal(size=(400, 6)).astype("f4")
    for kind, network in load_networks(tmp_path)[0].items():
        scorer = scoring.Scorer(tmp_path, kind == "causal")
        for length in (1, 2, 400):
            whole = scorer.scores(Features.open(x[:length]))
            np.testing.assert_allclose(whole, networks[kind].score(x[:length]), atol=1e-5)
        np.testing.assert_array_equal(network.score(x), networks[kind].score(x))
        if kind == "causal":
            state, parts = None, []
            for rows in np.split(x, [1, 2, 3, 390, 391, 392]):
                scores, state = scorer.step(rows, state)
                parts.append(scores)
            np.testing.assert_allclose(np.concatenate(parts), whole, atol=1e-5)
            assert len(state) == network.reach[0]


@pytest.mark.parametrize("exclusive", [False, True])
def test_loss_is_cross_entropy_over_the_known_steps(exclusive):
    _, network = build("default", exclusive=exclusive)
    logits, classes = torch.randn(1, 9, 3), torch.arange(9)[None] % 4
    targets, known = torch.eye(4)[classes][..., :3], torch.arange(9)[None] < 6
    if exclusive:
        wanted = torch.nn.CrossEntropyLoss()(
            torch.cat([logits, 0 * logits[..., :1]], 2)[known], classes[known]
        )
    else:
        wanted = 3 * torch.nn.BCEWithLogitsLoss()(logits[known], targets[known])
    torch.testing.assert_close(network.loss(logits, Batch(None, targets, known, None)), wanted)


@pytest.mark.parametrize("name", ["lstm-100k", "conv-100k"])
def test_table_threes_baselines_have_about_100k_temporal_weights(name):
    network = ActivityNetwork(PRESETS[name], (1024,), 65, False, False)
    count = sum(p.numel() for key, p in network.named_parameters() if "classify" not in key)
    assert 90_000 < count < 110_000


def test_presets_hold_the_papers_lengths():
    names = ["tgm1", "tgm3", "tgm1-inception", "tgm3-inception", "tgm3-charades"]
    assert [PRESETS[name].length for name in names] == [15, 5, 30, 10, 30]


@pytest.mark.parametrize(
    ("preset", "changes", "message"),
    [
        ("tgm9", {}, "tgm3"),
        ("tgm3", {"size": 1}, "gaussians"),
        ("tgm3", {"length": 0}, "length=0"),
        ("tgm3", {"noise": 1}, "no effect"),
    ],
)
def test_a_wrong_preset_or_setting_is_refused_with_the_way_out(preset, changes, message):
    with pytest.raises(InputError, match=message):
        choose_design(preset, changes)
