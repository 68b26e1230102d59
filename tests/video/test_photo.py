import struct
import tracemalloc
import zlib

import cv2
import numpy as np
import pytest
from PIL import Image, ImageOps

from rigs.squares import backdrop, scene
from whenwhere.errors import InputError
from whenwhere.video.reader import probe, read_frames


@pytest.mark.parametrize("orientation", [1, 3, 6])
@pytest.mark.parametrize("size", [(320, 192), (4001, 2403)])
@pytest.mark.slow
def test_a_photo_is_what_pillow_shows_at_every_size(tmp_path, size, orientation):
    path, exif = tmp_path / "photo %d.jpg", Image.Exif()
    exif[0x112] = orientation
    Image.fromarray(cv2.resize(scene((8, 8)), size)).save(path, exif=exif)
    expected = np.array(ImageOps.exif_transpose(Image.open(path)))
    [picture] = read_frames(path)
    assert picture.size == expected.shape[1::-1]
    assert cv2.absdiff(picture.rgb(), expected).mean() < 0.5
    for divisor in (2, 7):
        part = picture.size[0] // divisor, picture.size[1] // divisor
        small = cv2.resize(expected, part, interpolation=cv2.INTER_AREA)
        assert cv2.absdiff(picture.rgb(part), small).mean() < 3


@pytest.mark.parametrize("orientation", [1, 6])
@pytest.mark.parametrize("suffix", [".jpg", ".png", ".webp", ".tif", ".bmp"])
def test_an_image_is_measured_as_it_is_read(tmp_path, suffix, orientation):
    path, exif = tmp_path / f"a{suffix}", Image.Exif()
    exif[0x112] = orientation
    Image.fromarray(scene()).save(path, exif=exif)
    assert (probe(path).width, probe(path).height) == next(read_frames(path)).size


def test_a_large_photo_is_not_decoded_whole_for_a_small_network(tmp_path):
    cv2.imwrite(tmp_path / "a.jpg", backdrop(size=(4000, 3000)))
    tracemalloc.start()
    next(read_frames(tmp_path / "a.jpg")).rgb((640, 480))
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert 640 * 480 * 3 < peak < 4000 * 3000


@pytest.mark.parametrize(("suffix", "width"), [(".jpg", 320), (".jpg", 2000), (".png", 320)])
def test_half_an_image_is_refused(tmp_path, suffix, width):
    data = cv2.imencode(suffix, backdrop(size=(width, 192)))[1].tobytes()
    (path := tmp_path / f"half{suffix}").write_bytes(data[: len(data) // 2])
    with pytest.raises(InputError, match="damaged"):
        next(read_frames(path))


@pytest.mark.parametrize("suffix", [".png", ".jpg", ".bmp"])
def test_an_image_past_the_size_limit_is_refused_by_its_header(tmp_path, suffix):
    data = bytearray(cv2.imencode(suffix, backdrop())[1])
    if suffix == ".png":
        data[16:24] = struct.pack(">II", 20_000, 20_000)
        data[29:33] = struct.pack(">I", zlib.crc32(data[12:29]))
    elif suffix == ".jpg":
        struct.pack_into(">HH", data, data.index(b"\xff\xc0") + 5, 20_000, 20_000)
    else:
        struct.pack_into("<ii", data, 18, 20_000, -20_000)
    (path := tmp_path / f"huge{suffix}").write_bytes(data)
    with pytest.raises(InputError, match="20000x20000 is over 268,435,456 pixels"):
        next(read_frames(path))
