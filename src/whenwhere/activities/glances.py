"""The detector on only the pictures that features need, where there is no whole pass to share."""

from dataclasses import replace
from itertools import count

from whenwhere.models.runtime import Tensors
from whenwhere.objects.key_frames import MOVING_GAP_SECONDS
from whenwhere.objects.motion import View
from whenwhere.objects.network import Network
from whenwhere.objects.scene import Scene
from whenwhere.records import Frame, Pixels
from whenwhere.video.picture import Picture

# A small network spread over all cores only waits for those that are busy decoding.
STREAMS = 2


class Sparing(Network):
    """A network that takes half of the cores."""

    def run(
        self, picture: Picture, image: Pixels, previous: Tensors | None, streams: int = 1
    ) -> Tensors:
        return super().run(picture, image, previous, STREAMS)


class Glances:
    """One stream's memory and tracks."""

    def __init__(self, network: Network) -> None:
        self._network, self._ids = network, count(1)
        self._latest: tuple[View, Scene, Frame] | None = None

    def at(self, picture: Picture) -> Frame:
        network, outputs = self._network, None
        view, scene, frame = self._latest or (None, None, None)
        if view and frame and view.picture.stored is picture.stored:
            return frame
        # With a picture this long, the scene runs the network on any motion and holds nothing back.
        picture = replace(picture, duration=MOVING_GAP_SECONDS)
        before, view = view, View.of(picture, network.letterbox(picture).inner)
        if not (scene and before and view.continues(before)):
            scene = Scene(network, network.config.min_score, view, self._ids)
            outputs = network.run(picture, network.image(picture), None)
        frame = (scene.take(view, outputs) or scene.release())[-1][1]
        self._latest = view, scene, frame
        return frame
