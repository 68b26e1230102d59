"""When the network has to run."""

from whenwhere.objects.motion import View
from whenwhere.objects.tracking import Tracker

MOVING_GAP_SECONDS = 0.2
STILL_GAP_SECONDS = 1.0
# Bounds the frames that wait for a key frame, even where timestamps stand still.
MOVING_GAP_FRAMES = 24


def is_due(view: View, key: View, moved: bool, tracker: Tracker) -> bool:
    """Whether `view` must be a key frame, given the last one and whether anything moved since."""
    gap = MOVING_GAP_SECONDS if moved else STILL_GAP_SECONDS
    # Waiting for the next frame must not overrun the gap.
    late = view.picture.time + view.picture.duration - key.picture.time > gap + 1e-4
    late |= moved and view.picture.index - key.picture.index >= MOVING_GAP_FRAMES
    return late or tracker.unconfirmed or tracker.doubtful
