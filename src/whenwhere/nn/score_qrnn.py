"""Memory after the head: f-pooling (TYolov5 eq. 2) of one class's scores and boxes.

A memory of features has to learn from video what a head reads, and that things move. This one is
told both, so minutes of video are enough to learn the rest: when to trust the past.
"""

from collections.abc import Callable

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from whenwhere.nn.qrnn import blend
from whenwhere.nn.temporal import State, Temporal, per_frame

FEATURES, HIDDEN, NOTES = 8, 16, 4
TINY = 1e-6


class ScoreQRNN2d(Temporal):
    """Remembers the first class. The others keep their scores, and a first frame all of its output.

    The state is each anchor's score, its box as the sigmoids of the head's four logits, the recent
    motion around each cell with its weight, and `NOTES` channels that are the gates' own.
    """

    def __init__(self, channels: int, anchors: int = 3) -> None:
        super().__init__()
        self.narrow = nn.Conv2d(channels, FEATURES, 1)
        self.enter = nn.Conv2d(FEATURES + NOTES + 3 * anchors + 3, HIDDEN, 3, padding=1)
        self.spread = nn.Conv2d(HIDDEN, HIDDEN, 3, padding=1)
        self.leave = nn.Conv2d(HIDDEN, 3 * anchors + NOTES, 1, bias=False)
        self.narrow.weight.data *= 3
        self.leave.weight.data *= 0.05
        self.anchors = anchors
        self.state_channels = (anchors, 4 * anchors, 3, NOTES)

    def maps(
        self, x: Tensor, head: Callable[[Tensor], Tensor], state: State | None
    ) -> tuple[Tensor, State]:
        fresh = x.new_tensor([state is None], dtype=torch.float32)
        state = state or tuple(
            fresh.new_zeros(len(x), c, *x.shape[3:]) for c in self.state_channels
        )
        outputs = []
        inputs = per_frame(self.narrow, x).unbind(1), per_frame(head, x).unbind(1)
        for u, raw in zip(*inputs, strict=True):
            output, state = self._cell(u, raw, state, fresh)
            outputs.append(output)
            fresh = torch.zeros_like(fresh)
        return torch.stack(outputs, dim=1), state

    def step_map(
        self, x: Tensor, head: Callable[[Tensor], Tensor], state: State, fresh: Tensor
    ) -> tuple[Tensor, State]:
        return self._cell(self.narrow(x), head(x), state, fresh)

    def _cell(self, u: Tensor, raw: Tensor, state: State, fresh: Tensor) -> tuple[Tensor, State]:
        kept = 1 - fresh
        logits = self._by_anchor(raw.float().permute(0, 3, 1, 2).contiguous())
        chances = logits.sigmoid()
        boxes, objectness = chances[:, :, :4], chances[:, :, 4]
        scores, others = objectness * chances[:, :, 5], objectness[:, :, None] * chances[:, :, 6:]
        held, held_boxes, motion, notes = self._past(scores, boxes, state, kept)

        keep, lift, trust, notes = self._gates(u, scores, held, notes)
        keep, lifted = keep * kept, (_logit(scores) + lift * kept).sigmoid().clamp(max=0.99)
        lifted = self._limit(lifted, scores, held)
        scores = blend(lifted, held, keep)
        # An anchor has one box for all classes, so whichever is surest has the most say in it.
        say = keep * held * trust
        share = say / (say + (1 - keep) * lifted + others.sum(dim=2) + TINY)
        boxes = blend(boxes, held_boxes, share[:, :, None])

        objectness = objectness.maximum((scores + TINY).sqrt())[:, :, None]
        classes = torch.cat([scores[:, :, None], others], dim=2) / objectness
        revised = _logit(torch.cat([boxes, objectness, classes], dim=2))
        output = blend(revised, logits, fresh).flatten(1, 2).permute(0, 2, 3, 1)
        return output, (scores, boxes.flatten(1, 2), motion, notes)

    def _past(self, scores: Tensor, boxes: Tensor, state: State, kept: Tensor) -> State:
        """The state, moved on by one frame, with its motion brought up to date by this one."""
        held, held_boxes, motion, notes = (part * kept for part in state)
        held_boxes = self._by_anchor(held_boxes)
        velocity = motion[:, :2] / (motion[:, 2:] + 1e-3)
        # An anchor that is sure in both frames has seen its object move.
        weight = (scores * held)[:, :, None]
        seen = torch.cat([weight * (boxes - held_boxes)[:, :, :2], weight], dim=2).sum(dim=1)
        motion = motion / 2 + F.avg_pool2d(seen.detach(), 5, stride=1, padding=2)
        centres = held_boxes[:, :, :2] + velocity[:, None]
        held_boxes = torch.cat([centres, held_boxes[:, :, 2:]], dim=2)
        return held, held_boxes.clamp(0.01, 0.99), motion, notes

    def _limit(self, lifted: Tensor, scores: Tensor, held: Tensor) -> Tensor:
        """Memory may restore a score, but not invent one: a faint mistake would feed on itself."""
        return lifted.minimum(_best_nearby(scores.maximum(held)))

    def _by_anchor(self, x: Tensor) -> Tensor:
        # `unflatten` would fix the map's size in an exported graph.
        return x.reshape(x.shape[0], self.anchors, -1, x.shape[2], x.shape[3])

    def _gates(self, u: Tensor, scores: Tensor, held: Tensor, notes: Tensor) -> State:
        """The forget gate, a change to the score's logit, the held box's weight, and new notes."""
        now, before = (scores + TINY).sqrt(), (held + TINY).sqrt()
        best, best_before = _best_nearby(now), _best_nearby(before)
        # What a neighbouring anchor has taken over is not lost, and must leave no trail.
        lost = (1 - best / best_before).clamp(min=-1)
        clues = [u.tanh(), notes, 3 * now, 3 * before, 1 + (scores + 1e-4).log() / 4]
        clues += [2 * best, 2 * best_before, 2 * lost * best_before]
        hidden = F.silu(self.enter(torch.cat(clues, dim=1)))
        gates = 3 * self.leave(hidden + F.silu(self.spread(hidden))).float()
        keep, lift, trust, notes = gates.split([self.anchors] * 3 + [NOTES], dim=1)
        return (keep + 4 * lost - 2).sigmoid(), lift, trust.clamp(-4, 4).exp(), notes.tanh()


class ScoreControl(ScoreQRNN2d):
    """The same weights, shown the present frame in place of the past: no memory."""

    def __init__(self, channels: int, anchors: int = 3) -> None:
        super().__init__(channels, anchors)
        self.state_channels = ()

    def _cell(self, u: Tensor, raw: Tensor, state: State, fresh: Tensor) -> tuple[Tensor, State]:
        return super()._cell(u, raw, (), torch.zeros_like(fresh))[0], ()

    def _past(self, scores: Tensor, boxes: Tensor, state: State, kept: Tensor) -> State:
        nothing = torch.zeros_like(scores[:, :1])
        return scores, boxes, nothing, nothing.expand(-1, NOTES, -1, -1)

    def _limit(self, lifted: Tensor, scores: Tensor, held: Tensor) -> Tensor:
        """It has no feedback to fear, and a limit would leave it little to learn."""
        return lifted


def _best_nearby(scores: Tensor) -> Tensor:
    """Over all anchors of 3 x 3 cells."""
    return F.max_pool2d(scores.detach().amax(dim=1, keepdim=True), 3, stride=1, padding=1)


def _logit(chances: Tensor) -> Tensor:
    return ((chances + 1e-9) / (1 + TINY - chances)).log()
