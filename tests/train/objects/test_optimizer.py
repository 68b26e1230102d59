import copy

import torch

from whenwhere.train.objects.optimizer import MOMENTUM, WEIGHT_DECAY, Muon


def test_steps_equal_pytorchs_muon_for_kernels_and_its_adamw_for_biases():
    torch.manual_seed(0)
    conv = torch.nn.Conv2d(4, 48, 3).to(memory_format=torch.channels_last)
    before = copy.deepcopy(conv).requires_grad_(False)
    weight, bias = before.weight.flatten(1).clone(), before.bias.clone()
    optimizers = [
        Muon([(conv, 0.01)], torch.float32),
        torch.optim.Muon([weight], 0.01, WEIGHT_DECAY, MOMENTUM, adjust_lr_fn="match_rms_adamw"),
        torch.optim.AdamW([bias], 0.01, weight_decay=0),
    ]
    for _ in range(3):
        conv.weight.grad, conv.bias.grad = torch.randn_like(conv.weight), torch.randn(48)
        weight.grad, bias.grad = conv.weight.grad.flatten(1).clone(), conv.bias.grad.clone()
        for optimizer in optimizers:
            optimizer.step()
    torch.testing.assert_close(conv.bias, bias)
    # PyTorch orthogonalises in bfloat16.
    moved = (weight - before.weight.flatten(1)).norm()
    assert (conv.weight.flatten(1) - weight).norm() < 0.03 * moved


def test_a_large_kernel_that_waits_gets_as_far_as_with_pytorchs_muon():
    torch.manual_seed(0)
    conv = torch.nn.Conv2d(256, 256, 1, bias=False)
    before = conv.weight.detach().flatten(1).clone()
    weight, slope, changes = before.clone(), torch.randn_like(before), 0
    ours = Muon([(conv, 0.001)], torch.float32)
    theirs = torch.optim.Muon(
        [weight], 0.001, WEIGHT_DECAY, MOMENTUM, adjust_lr_fn="match_rms_adamw"
    )
    for _ in range(8):
        weight.grad, last = slope + 0.1 * torch.randn_like(slope), conv.weight.clone()
        conv.weight.grad = weight.grad.view_as(last).clone()
        ours.step()
        theirs.step()
        changes += not torch.equal(conv.weight, last)
    assert changes == 2
    assert (conv.weight.flatten(1) - weight).norm() < 0.2 * (weight - before).norm()
