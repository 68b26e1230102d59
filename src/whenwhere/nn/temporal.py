"""What all temporal modules share: state goes in and comes out as a value."""

from collections.abc import Callable

from torch import Tensor, nn

State = tuple[Tensor, ...]


class Temporal(nn.Module):
    """A module that keeps nothing from frame to frame, and the interface of those that do.

    `state_channels` lists the channels of each tensor in the state, which is as high and wide as
    the input.
    """

    state_channels: tuple[int, ...] = ()

    def forward(self, x: Tensor, state: State | None = None) -> tuple[Tensor, State]:
        """Run clips (B, T, C, H, W). Without `state`, they start afresh."""
        return x, ()

    def step(self, x: Tensor, state: State, fresh: Tensor) -> tuple[Tensor, State]:
        """Run one frame (B, C, H, W), as an exported graph does.

        A graph has no `None`, so `fresh` is 1 where `state` is to be ignored, and else 0.
        """
        return x, ()

    def maps(
        self, x: Tensor, head: Callable[[Tensor], Tensor], state: State | None
    ) -> tuple[Tensor, State]:
        """`forward` together with a detector's head, which most modules come before."""
        y, state = self(x, state)
        return per_frame(head, y), state

    def step_map(
        self, x: Tensor, head: Callable[[Tensor], Tensor], state: State, fresh: Tensor
    ) -> tuple[Tensor, State]:
        """`step` together with a detector's head."""
        y, state = self.step(x, state, fresh)
        return head(y), state


def same_conv(inputs: int, outputs: int, kernel_size: int) -> nn.Conv2d:
    """A convolution that keeps the height and width, as a state must."""
    if kernel_size < 1 or kernel_size % 2 == 0:
        raise ValueError(
            f"`kernel_size` must be odd and positive, not {kernel_size}; "
            "the output has as many channels as the input"
        )
    return nn.Conv2d(inputs, outputs, kernel_size, padding=kernel_size // 2)


def per_frame(layer: Callable[[Tensor], Tensor], x: Tensor) -> Tensor:
    """Apply a layer for (N, C, H, W) to all frames of clips (B, T, C, H, W) at once."""
    y: Tensor = layer(x.flatten(0, 1)).unflatten(0, x.shape[:2])
    return y
