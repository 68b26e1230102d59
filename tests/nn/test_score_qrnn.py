import pytest
import torch

from whenwhere.nn.score_qrnn import ScoreControl, ScoreQRNN2d


def as_logits(x):
    """A head whose input is already its output: one anchor and three classes."""
    return x.permute(0, 2, 3, 1)


def stirred(kind):
    torch.manual_seed(0)
    layer = kind(channels=8, anchors=1).requires_grad_(False)
    for parameter in layer.parameters():
        parameter.normal_(std=0.1)
    return layer


def scores(maps):
    return maps[..., 4:5].sigmoid() * maps[..., 5:].sigmoid()


@pytest.fixture
def x():
    return 2 * torch.randn(2, 6, 8, 5, 7, generator=torch.Generator().manual_seed(1))


def test_a_first_frame_and_the_other_classes_are_left_as_they_were(x):
    maps, _ = stirred(ScoreQRNN2d).maps(x, as_logits, None)
    plain = x.permute(0, 1, 3, 4, 2)
    torch.testing.assert_close(maps[:, 0], plain[:, 0])
    torch.testing.assert_close(scores(maps)[..., 1:], scores(plain)[..., 1:])
    assert (scores(maps) - scores(plain))[:, 1:, ..., 0].abs().mean() > 0.03


def test_a_fresh_step_ignores_the_state_it_is_given(x):
    layer = stirred(ScoreQRNN2d)
    _, stale = layer.maps(x, as_logits, None)
    maps, state = layer.maps(x[:, :1], as_logits, None)
    stepped = layer.step_map(x[:, 0], as_logits, stale, torch.ones(1))
    torch.testing.assert_close(stepped, (maps[:, 0], state))


@pytest.mark.parametrize("kind", [ScoreQRNN2d, ScoreControl])
def test_a_frame_reaches_later_frames_only_and_never_in_the_control(kind, x):
    layer, changed = stirred(kind), x.clone()
    changed[:, 2] += 1
    before, after = (layer.maps(clip, as_logits, None)[0] for clip in (x, changed))
    moved = (before - after).abs().amax((0, 2, 3, 4)) > 1e-6
    assert moved.tolist() == [False, False, True] + [kind is ScoreQRNN2d] * 3


def walker(frames, seen, axis):
    """Goes 0.3 cells a frame from 2.5, and the cells within one of it see it on `seen` frames."""
    chances = torch.full((1, frames, 8, 3, 12), 0.5)
    chances[:, :, 4:] = 1e-3
    for t in range(seen):
        centre = 2.5 + 0.3 * t
        for column in range(12):
            if abs(centre - column - 0.5) < 0.9:
                chances[0, t, axis, 1, column] = (centre - column + 0.5) / 2
                chances[0, t, 4:6, 1, column] = 0.9
    return (chances.transpose(3, 4) if axis else chances).logit()


@pytest.mark.parametrize("axis", [0, 1])
def test_a_box_that_is_lost_walks_on_and_fades(axis):
    layer = ScoreQRNN2d(channels=8, anchors=1).requires_grad_(False)
    layer.leave.weight.zero_()
    maps, _ = layer.maps(walker(40, 8, axis), as_logits, None)
    path = (maps.transpose(2, 3) if axis else maps)[0, :, 1]
    best, columns = scores(path)[..., 0].max(dim=1)
    centres = columns + 2 * path[range(40), columns, axis].sigmoid() - 0.5
    assert centres[:10].tolist() == pytest.approx([2.5 + 0.3 * t for t in range(10)], abs=0.2)
    assert best[8] > 0.4
    assert (best[8:].diff() < 0).all()
    assert best[-1] < 0.05


def test_a_faint_score_never_grows_however_long_it_lasts():
    layer = stirred(ScoreQRNN2d)
    layer.enter.bias.fill_(1)
    layer.leave.weight[1] = 1  # The correction to the score.
    maps, _ = layer.maps(torch.zeros(1, 50, 8, 3, 3), as_logits, None)
    assert scores(maps).max() == pytest.approx(0.25, abs=1e-3)


def test_the_state_stays_bounded_in_a_long_stream(x):
    _, state = stirred(ScoreQRNN2d).maps(x.repeat(1, 50, 1, 1, 1), as_logits, None)
    assert max(part.abs().max() for part in state) <= 2
