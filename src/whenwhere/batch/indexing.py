"""What `index` does with each of its videos."""

from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, Any

from whenwhere.batch.jobs import Job, Outputs
from whenwhere.batch.one_pass import one_pass
from whenwhere.batch.workers import Files
from whenwhere.errors import ErrorCollector, InputError
from whenwhere.models.embeddings import EmbeddingConfig
from whenwhere.models.folder import locate
from whenwhere.records import Frame, ProgressCallback
from whenwhere.results.index import FORMAT_VERSION, SCENE, About, writing_views
from whenwhere.results.writing import writing_boxes
from whenwhere.tracking.key_frames import KeyFramePolicy
from whenwhere.video.frame import VideoFrame

if TYPE_CHECKING:
    from whenwhere.features.embedder import Embedder
    from whenwhere.tracking.tracker import VideoTracker

# The detector would take most of the time, so it works less than for `detect`.
MOVING_GAP, STILL_GAP, LOOKS = 0.6, 2.0, 0.7
# Hands come and go all the time, and their owners' views show them.
UNVIEWED = "hand"


@dataclass(frozen=True, kw_only=True)
class IndexJob(Job):
    """Its outputs are views, and then boxes. If `thorough`, those are just as `detect` finds."""

    embedder: str
    embedder_folder: Path
    checksum: str
    thorough: bool = False

    @property
    def command(self) -> str:
        return "index"

    def settings(self) -> dict[str, Any]:
        own = {"embedder": self.checksum, "thorough": self.thorough, "views": FORMAT_VERSION}
        return super().settings() | own

    def save(
        self,
        video: str,
        files: Files,
        outputs: Outputs,
        errors: ErrorCollector,
        progress: ProgressCallback,
    ) -> float:
        from whenwhere.features.views import SceneViews, TrackViews

        [path], boxes = outputs
        assert path is not None
        embedder, tracker, labels = self._embedder, self._tracker(), self._labels["boxes"]
        if not self.label:
            labels = [label for label in labels if label != UNVIEWED] or labels
        size, width = embedder.config.size, embedder.config.width
        about = About(video, str(files[0]), [*labels, SCENE], self.embedder, self.checksum, width)
        scenes, tracks = SceneViews(size), TrackViews(size, labels)
        frames = errors.readable(self.between.frames(video, files[0]))
        with (
            writing_views(path, about) as write,
            writing_boxes(boxes, tracker.labels, tracker.classes.reported) as write_boxes,
        ):

            def embed(image: VideoFrame, frame: Frame) -> None:
                for view, pixels in chain(scenes.see(image, frame), tracks.see(image, frame)):
                    write(view, embedder.picture(pixels))

            seconds = one_pass(frames, tracker, [write_boxes, embed], progress=progress)
            for view, pixels in chain(scenes.finish(), tracks.finish()):
                write(view, embedder.picture(pixels))
        return seconds

    def _tracker(self) -> "VideoTracker":
        objects = self._objects
        assert objects is not None
        options = self.label, self.min_score, self.size
        if self.thorough:
            return objects.tracker(*options)
        own = objects.policy
        policy = KeyFramePolicy(max(own.moving_gap, MOVING_GAP), max(own.still_gap, STILL_GAP))
        return objects.tracker(*options, policy=policy, looks=LOOKS)

    @cached_property
    def _embedder(self) -> "Embedder":
        from whenwhere.features.embedder import Embedder

        folder = self.embedder_folder if self.embedder_folder.is_dir() else locate(self.embedder)
        if EmbeddingConfig.read(folder).checksum != self.checksum:
            raise InputError(f"{folder}: is no longer the model that this run began with")
        return Embedder(folder)
