"""Finding the videos and images that box labels describe, and checking that the two agree."""

import logging
import math
import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache, cached_property
from pathlib import Path, PurePosixPath

import numpy as np

from whenwhere.datasets.boxes import VideoBoxes
from whenwhere.errors import InputError
from whenwhere.files import VIDEO_SUFFIXES, files_below, find_named, is_image
from whenwhere.names import FOOTAGE_SUFFIXES, VideoNames, match_videos, split_frame, split_suffix
from whenwhere.records import Floats, VideoInfo

log = logging.getLogger(__name__)

UNNAMED = "gt"  # A lone `gt.txt` does not say which video it is for.


def probe(path: Path) -> VideoInfo:
    """The decoder takes long to load, and many labels never need it."""
    from whenwhere.video import reader

    return reader.probe(path)


class MediaIndex:
    """The footage in `sources` or, without any, around `labels`."""

    def __init__(self, labels: Path, sources: Sequence[Path] = ()) -> None:
        self.labels, self.sources, self.probe = labels, sources, cache(probe)

    def times(self, video: Path) -> Floats:
        from whenwhere.video.reader import read_frames

        return np.array([frame.time for frame in read_frames(video)])

    @cached_property
    def files(self) -> dict[str, Path]:
        """Each file by its path from the folder searched, suffix included."""
        if self.sources:
            given = find_named(self.sources, FOOTAGE_SUFFIXES).items()
            return {name.removesuffix(path.suffix) + path.suffix: path for name, path in given}
        root = self.labels if self.labels.is_dir() else self.labels.parent
        has_footage = (root / "videos").is_dir() or (root / "images").is_dir()
        if root.name.lower() in ("annotations", "gt", "det", "labels") and not has_footage:
            root, paths = root.parent, files_below(root.parent, FOOTAGE_SUFFIXES)
        elif self.labels.is_dir():
            paths = files_below(root, FOOTAGE_SUFFIXES)
        else:
            # A lone file may lie in a home folder, which is no place to search.
            paths = [p for p in sorted(root.iterdir()) if p.suffix.lower() in FOOTAGE_SUFFIXES]
            for folder in ("videos", "images"):
                paths += files_below(root / folder, FOOTAGE_SUFFIXES)
        # Pascal VOC keeps masks under the names of its images.
        named = {path.relative_to(root).as_posix(): path for path in paths}
        return {
            name: path
            for name, path in named.items()
            if not re.search("Segmentation(Class|Object)/", name)
        }

    @cached_property
    def videos(self) -> VideoNames:
        return VideoNames(name for name in self.files if split_suffix(name)[1] in VIDEO_SUFFIXES)

    @cached_property
    def _all(self) -> VideoNames:
        return VideoNames(self.files)

    @cached_property
    def _stems(self) -> Counter[str]:
        return Counter(split_suffix(video)[0] for video in self.videos)

    @cached_property
    def _in_folders(self) -> dict[tuple[Path, str | None], list[str]]:
        found = defaultdict(list)
        for video in self.videos:
            for name in (None, self.files[video].name):
                found[self.files[video].absolute().parent, name].append(video)
        return found

    def choose(self, *names: str | None) -> str:
        """The `video` name from the first of `names` with one file, or else from the first."""
        given = [name for name in names if name] or [""]
        for name in given:
            with suppress(InputError):
                if self._all.match([name]):
                    break
        else:
            name = given[0]
        stem = split_suffix(name)[0]
        return name if self._stems[stem] > 1 else stem

    def beside(self, folder: Path, name: str | None) -> str | None:
        """The video in `folder` that is called `name` or, without a name, is alone there."""
        found = self._in_folders[folder.absolute(), name]
        return found[0] if len(found) == 1 else None

    def locate(self, clips: dict[str, VideoBoxes]) -> None:
        """Give each clip that has no footage its images, or else its video or folder of frames."""
        lost = {name: clip for name, clip in clips.items() if not (clip.video or clip.images)}
        if not lost:
            return
        wanted = (image for clip in lost.values() for image in clip.image_names.values())
        images = self._all.match(wanted)
        for name, clip in list(lost.items()):
            if clip.image_names and all(image in images for image in clip.image_names.values()):
                clip.images = {i: self.files[images[n]] for i, n in clip.image_names.items()}
                del lost[name]

        if list(lost) == [UNNAMED] and len(self.videos) == 1:
            lost.pop(UNNAMED).video = self.files[min(self.videos)]
        for name, match in self.videos.match(lost).items():
            lost.pop(name).video = self.files[match]

        for name, match in match_videos(lost, self._sequences if lost else ()).items():
            # A poster beside a missing video is not its footage.
            if not lost[name].image_names and (match not in self.files or lost[name].still):
                lost[name].images = dict(self._sequences[match])

    @cached_property
    def _sequences(self) -> dict[str, dict[int, Path]]:
        """Each image by itself, among its folder's, and among those that name the same video."""
        found: dict[str, dict[int, Path]] = defaultdict(dict)
        for name, path in self.files.items():
            if is_image(path):
                video, frame = split_frame(name)
                found[video][frame] = path
                folder = found[str(PurePosixPath(name).parent).removesuffix("/img1")]
                folder[len(folder)] = path
        return found

    def fit(self, clips: dict[str, VideoBoxes]) -> None:
        """Check the sizes and lengths that labels state, and scale boxes to their footage."""
        scaled = []
        for name, clip in clips.items():
            if clip.size and (size := self._shown_size(clip)) and size != clip.size:
                scaled.append(self._resize(name, clip, size))
            if clip.video and (clip.size or clip.length):
                self.measure(name, clip)
        if scaled:
            more = f", and so are those of {len(scaled) - 1:,} more" if scaled[1:] else ""
            log.warning("%s: %s; its boxes are scaled%s", self.labels, scaled[0], more)

    def _shown_size(self, clip: VideoBoxes) -> tuple[int, int] | None:
        # A file that cannot be read is named by whatever goes on to decode it.
        with suppress(InputError):
            if file := clip.video or next(iter(clip.images.values()), None):
                info = self.probe(file)
                return info.width, info.height
        return None

    def measure(self, name: str, clip: VideoBoxes) -> None:
        """Take a clip's size, length and rate from its footage, if the labels fit that."""
        if clip.video:
            info = self.probe(clip.video)
            clip.size = clip.size or (info.width, info.height)
            length, clip.rate = info.frames, info.rate
        elif clip.images:
            if not clip.size:
                info = self.probe(next(iter(clip.images.values())))
                clip.size = (info.width, info.height)
            length = max(clip.images) + 1
            if clip.whole and len(clip.images) < length:
                clip.whole, clip.listed = False, clip.listed | clip.images.keys()
            for frame in sorted(clip.listed - clip.images.keys())[:1]:
                raise InputError(
                    f'{self.labels}: frame {frame} of "{name}" has labels and no image'
                )
        else:
            return
        reach = max(clip.listed, default=0) + 1
        # Programs differ by one in how they count a video's last frame.
        if reach > length or (clip.whole and clip.length and abs(clip.length - length) > 1):
            raise self.mismatch(name, max(reach, clip.length or 0), length)
        clip.length = length

    def mismatch(self, name: str, labelled: int, length: int) -> InputError:
        return InputError(
            f'{self.labels}: "{name}" is labelled over {labelled} frames, but its footage has '
            f"{length}; use the footage that was labelled, at the same frame rate"
        )

    def _resize(self, name: str, clip: VideoBoxes, size: tuple[int, int]) -> str:
        (width, height), (across, down) = clip.known_size(name), size
        change = f'"{name}" was labelled at {width}x{height}, but is shown at {across}x{down}'
        swapped = math.isclose(width / height, down / across, rel_tol=0.02)
        if swapped and (width - height) * (across - down) < 0:
            raise InputError(f"{self.labels}: {change}; label it the way up that it is shown")
        scale = np.tile((across / width, down / height), 2)
        clip.objects, clip.size = replace(clip.objects, boxes=clip.objects.boxes * scale), size
        clip.scenery = clip.scenery * (1, *scale)
        return change
