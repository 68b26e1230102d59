import av
import numpy as np
import pytest

from rigs.squares import encode, ffmpeg, ffprobe, number_of, numbered, scene
from whenwhere.errors import InputError
from whenwhere.video.clips import cut_clip


def frames(path):
    with av.open(str(path)) as clip:
        return [(f.time, f.to_ndarray(format="rgb24")) for f in clip.decode(video=0)]


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    path = tmp_path_factory.mktemp("clips") / "source.mp4"
    return encode(path, numbered(60), rate=10, g="20", sc_threshold="0")


@pytest.mark.parametrize("suffix", [".mp4", ".mkv", ".flv"])
def test_h264_is_copied_from_the_key_frame_before(tmp_path, source, suffix):
    ffmpeg("-i", source, "-c", "copy", "-output_ts_offset", 10, given := tmp_path / f"a{suffix}")
    out = tmp_path / "clip.mp4"
    assert cut_clip(given, out, 2.5, 3.5) == pytest.approx(2)
    cut, whole = frames(out), frames(source)
    assert 15 <= len(cut) < 20
    for (time, rgb), (original_time, original) in zip(cut[:15], whole[20:], strict=False):
        assert time == pytest.approx(original_time - 2, abs=0.002)
        np.testing.assert_array_equal(rgb, original)
    assert out.read_bytes().index(b"moov") < out.read_bytes().index(b"mdat")


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("a.mkv", "-c:v libx265 -x265-params log-level=none:keyint=20"),
        ("a.mp4", "-vf scale=65:49 -pix_fmt yuv444p"),
        ("a.avi", "-c copy -bsf:v h264_mp4toannexb"),
        ("a.ts", "-c copy"),
        ("a.h264", "-c copy"),
    ],
)
@pytest.mark.slow
def test_all_else_is_encoded_from_the_very_frame(tmp_path, source, name, options):
    ffmpeg("-i", source, *options.split(), tmp_path / name)
    out = tmp_path / "clip.mp4"
    assert cut_clip(tmp_path / name, out, 2.52, 3.48) == pytest.approx(2.5)
    np.testing.assert_allclose([number_of(rgb) for _, rgb in frames(out)], range(25, 35), atol=1)
    assert ffprobe(out, "stream=codec_name,pix_fmt")["streams"] == [
        {"codec_name": "h264", "pix_fmt": "yuv420p"}
    ]


@pytest.mark.parametrize("codec", ["libx264", "libx265"])
def test_spans_sought_in_any_order_are_those_read_in_turn_despite_uneven_b_frames(tmp_path, codec):
    times = np.cumsum([0, *np.tile([0.01, 0.09, 0.03, 0.07], 14)])
    options = {"bf": "3", "g": "12", "x265-params": "log-level=none"}
    video = encode(tmp_path / "a.mp4", numbered(len(times)), times, codec=codec, **options)
    for first in np.random.default_rng(0).permutation(50)[:6]:
        began = cut_clip(video, tmp_path / "clip.mp4", times[first] + 1e-3, times[first + 5] - 1e-3)
        cut = frames(tmp_path / "clip.mp4")
        shown = {abs(times - began - time).argmin(): number_of(rgb) for time, rgb in cut}
        for number in range(first, first + 5):
            assert shown[number] == number


def test_a_copy_is_shown_as_its_source_is(tmp_path):
    plain, turned = encode(tmp_path / "a.mp4", [scene((20, 20))] * 3), tmp_path / "b.mp4"
    ffmpeg("-i", plain, "-c", "copy", "-metadata:s:v", "rotate=90", "-aspect", "10:3", turned)
    cut_clip(turned, tmp_path / "clip.mp4")
    entries = "stream=sample_aspect_ratio:stream_side_data=rotation"
    assert ffprobe(tmp_path / "clip.mp4", entries) == ffprobe(turned, entries)


def test_a_span_past_the_end_is_refused(tmp_path, source):
    with pytest.raises(InputError, match="has no frame from 7 s to 9 s"):
        cut_clip(source, tmp_path / "clip.mp4", 7, 9)
    assert not list(tmp_path.iterdir())
