import csv
import socket
from fractions import Fraction

import av
import cv2
import numpy as np
import pytest

from rigs.squares import backdrop, encode, ffmpeg, ffprobe, number_of, numbered, scene
from whenwhere.errors import IncompleteError, InputError
from whenwhere.video.reader import probe, read_frames


def read_damaged(path):
    pictures = []
    with pytest.raises(IncompleteError, match=f"{path.name}: damaged") as raised:
        pictures.extend(read_frames(path))
    return pictures, str(raised.value)


def as_ffmpeg_shows(path):
    png = ffmpeg("-i", path, "-frames:v", 1, "-c:v", "png", "-f", "image2pipe", "-")
    return cv2.imdecode(np.frombuffer(png, np.uint8), cv2.IMREAD_COLOR_RGB)


def test_awkward_files_give_their_expected_values(shared_data):
    folder = shared_data / "awkward-video"
    with (folder / "expected.csv").open() as table:
        rows = list(csv.DictReader(table))
    assert len(rows) == 36
    for row in rows:
        path, frames = folder / row["file"], int(row["frames"])
        if not frames:
            with pytest.raises(InputError, match="holds no picture"):
                next(read_frames(path))
            continue
        found = [(p.index, p.time, p.size) for p in read_frames(path)]
        assert [index for index, _, _ in found] == list(range(frames)), row
        assert found[0][1:] == (0, (int(row["width"]), int(row["height"]))), row
        assert found[-1][1] == pytest.approx(float(row["last_time"]), abs=0.002), row
        assert probe(path).frames == frames, row


@pytest.mark.parametrize("mirrored", [False, True])
@pytest.mark.parametrize("degrees", [0, 90, 180, 270])
def test_orientation_is_what_ffmpeg_shows(tmp_path, degrees, mirrored):
    plain, turned = encode(tmp_path / "a.mp4", [scene((8, 8))]), tmp_path / "b.mp4"
    with av.open(plain) as source, av.open(turned, "w") as target:
        stream = target.add_stream_from_template(source.streams.video[0])
        stream.set_display_rotation(degrees, hflip=mirrored)
        packet = next(source.demux())
        packet.stream = stream
        target.mux(packet)
    [picture], expected = read_frames(turned), as_ffmpeg_shows(turned)
    assert picture.size == expected.shape[1::-1] == ((192, 320) if degrees % 180 else (320, 192))
    assert cv2.absdiff(picture.rgb(), expected).mean() < 2
    half = cv2.resize(expected, None, fx=0.5, fy=0.5)
    assert cv2.absdiff(picture.rgb(half.shape[1::-1]), half).mean() < 3
    gray = picture.gray(half.shape[1::-1])
    assert np.corrcoef(gray.ravel(), cv2.cvtColor(half, cv2.COLOR_RGB2GRAY).ravel())[0, 1] > 0.99


def test_wide_pixels_still_show_a_circle(tmp_path):
    circle = cv2.circle(np.zeros((96, 192, 3), np.uint8), (96, 48), 30, (255,) * 3, -1)
    path = tmp_path / "wide.mp4"
    ffmpeg("-i", encode(tmp_path / "a.mp4", [circle]), "-vf", "scale=96:96,setsar=2", path)
    [picture] = read_frames(path)
    _, _, width, height = cv2.boundingRect((picture.rgb()[..., 0] > 128).astype(np.uint8))
    assert picture.size == (192, 96)
    assert (width, height) == pytest.approx((61, 61), abs=2)


@pytest.mark.parametrize("colours", ["bt709:out_range=tv", "bt601:out_range=pc"])
def test_colour_tags_are_honoured_when_scaling(tmp_path, colours):
    colour, path = (200, 60, 30), tmp_path / "tagged.mp4"
    flat = encode(tmp_path / "a.mkv", [np.full((64, 64, 3), colour, np.uint8)])
    tags = ["-colorspace", "bt709"] if "709" in colours else ["-color_range", "pc"]
    ffmpeg("-i", flat, "-vf", f"scale=out_color_matrix={colours}", *tags, path)
    [picture] = read_frames(path)
    assert picture.rgb((21, 21))[10, 10].tolist() == pytest.approx(colour, abs=5)


@pytest.mark.parametrize(
    "times",
    [
        np.arange(40) * 1001 / 24000,
        np.cumsum(np.tile([0.01, 0.09, 0.03, 0.07], 10)),
        10 + np.arange(40) / 25,
    ],
)
@pytest.mark.parametrize("suffix", [".mp4", ".mkv", ".ts"])
def test_times_come_from_timestamps(tmp_path, times, suffix):
    pictures = list(read_frames(encode(tmp_path / f"a{suffix}", numbered(40), times, bf="3")))
    assert [number_of(p.rgb()) for p in pictures] == list(range(40))
    assert [p.time for p in pictures] == pytest.approx(times - times[0], abs=0.001)


def test_frames_that_share_a_timestamp_each_come_once_and_in_order(tmp_path):
    times = np.arange(40) // 2 * 0.08 + np.arange(40) % 2 * 0.0002  # Matroska keeps milliseconds.
    pictures = list(read_frames(encode(tmp_path / "a.mkv", numbered(40), times, bf="3")))
    assert [(p.index, number_of(p.rgb())) for p in pictures] == [(i, i) for i in range(40)]
    assert [p.time for p in pictures] == pytest.approx(times, abs=0.001)


@pytest.mark.parametrize("suffix", [".avi", ".h264"])
def test_b_frames_without_presentation_times_stay_evenly_spaced(tmp_path, suffix):
    path = encode(tmp_path / f"a{suffix}", numbered(30), rate=10, bf="3", b_strategy="0")
    assert [p.time for p in read_frames(path)] == pytest.approx(np.arange(30) / 10)


def test_time_runs_on_where_joined_recordings_start_again(tmp_path):
    part = encode(tmp_path / "part.ts", numbered(30)).read_bytes()
    (tmp_path / "joined.ts").write_bytes(part * 2)
    times = [p.time for p in read_frames(tmp_path / "joined.ts")]
    assert times == pytest.approx(np.arange(60) / 25)


def test_a_cut_between_keyframes_gives_each_visible_frame_once(tmp_path):
    whole, cut = encode(tmp_path / "a.mp4", numbered(50), sc_threshold="0"), tmp_path / "cut.mp4"
    ffmpeg("-ss", 0.8, "-i", whole, "-c", "copy", cut)
    assert int(ffprobe(cut, "stream=nb_frames")["streams"][0]["nb_frames"]) > 30
    assert [number_of(p.rgb()) for p in read_frames(cut)] == list(range(20, 50))
    assert probe(cut).frames == 30


@pytest.mark.parametrize("suffix", [".mkv", ".mp4", ".avi"])
@pytest.mark.slow
def test_a_file_that_ends_early_keeps_what_is_there(tmp_path, suffix):
    whole = encode(tmp_path / "a.mp4", [backdrop(seed) for seed in range(60)])
    path = tmp_path / f"short{suffix}"
    ffmpeg("-i", whole, "-c:v", "libx264", "-movflags", "+faststart", path)
    path.write_bytes(path.read_bytes()[: path.stat().st_size * 9 // 10])
    pictures, message = read_damaged(path)
    assert 48 <= len(pictures) < 60
    assert "breaks off" in message
    assert probe(path).frames == pytest.approx(60, abs=2)
    assert pictures[-1].incomplete
    assert not pictures[40].incomplete


@pytest.mark.parametrize("lost", [20, 59])
def test_a_zeroed_packet_is_reported_and_shifts_nothing(tmp_path, lost):
    path = encode(tmp_path / "a.mp4", numbered(60), g="1")
    with av.open(path) as container:
        packet = list(container.demux())[lost]
    data = bytearray(path.read_bytes())
    data[packet.pos : packet.pos + packet.size] = bytes(packet.size)
    path.write_bytes(data)
    pictures, message = read_damaged(path)
    assert [p.index for p in pictures] == [i for i in range(60) if i != lost]
    assert all(number_of(p.rgb()) == p.index == round(p.time * 25) for p in pictures)
    assert [p.index for p in pictures if p.incomplete] == [lost - 1]
    assert f"at {(lost - 1) / 25:.2f} s" in message


@pytest.mark.parametrize(
    ("name", "codec"),
    [
        ("a.mp4", "libx264"),
        ("a.mkv", "libx264"),
        ("a.ts", "libx264"),
        ("a.flv", "libx264"),
        ("a.ts", "libx265"),
        ("a.webm", "libvpx"),
        ("a.avi", "mjpeg"),
        ("a.mpg", "mpeg2video"),
    ],
)
@pytest.mark.slow
def test_a_hole_in_the_middle_is_reported_and_shifts_nothing(tmp_path, name, codec):
    path, source = tmp_path / name, "testsrc2=s=160x120:r=25:d=4,noise=alls=20:allf=t"
    ffmpeg("-f", "lavfi", "-i", source, "-c:v", codec, "-g", 25, "-b:v", "400k", path)
    whole = list(read_frames(path))
    data = bytearray(path.read_bytes())
    start, end = len(data) * 4 // 10, len(data) * 6 // 10
    data[start:end] = bytes(end - start)
    path.write_bytes(data)
    pictures, _ = read_damaged(path)
    assert len(pictures) < len(whole) == probe(path).frames == 100
    assert (pictures[-1].index, pictures[-1].time) == (99, pytest.approx(3.96))
    assert np.array_equal(pictures[-1].rgb(), whole[-1].rgb())
    assert not pictures[-1].incomplete


@pytest.mark.parametrize("suffix", [".mkv", ".mp4", ".ts", ".flv"])
def test_a_pause_in_recording_is_no_damage(tmp_path, suffix):
    times = np.arange(20) / 25 + 3 * (np.arange(20) >= 10)
    path = encode(tmp_path / f"a{suffix}", [backdrop(i) for i in range(20)], times)
    assert [p.index for p in read_frames(path)] == list(range(20))


def test_pixel_aspect_may_change_within_a_stream(tmp_path):
    wide, square = tmp_path / "wide.ts", encode(tmp_path / "square.ts", numbered(10))
    ffmpeg("-i", square, "-vf", "scale=32:48,setsar=2", "-c:v", "libx264", wide)
    (tmp_path / "both.ts").write_bytes(wide.read_bytes() + square.read_bytes())
    assert [p.size for p in read_frames(tmp_path / "both.ts")] == [(64, 48)] * 20


@pytest.mark.parametrize("suffix", [".mkv", ".mp4", ".flv"])
def test_sound_that_outlasts_the_picture_is_no_damage(tmp_path, suffix):
    video, path = encode(tmp_path / "a.mp4", numbered(10)), tmp_path / f"long{suffix}"
    ffmpeg("-i", video, "-f", "lavfi", "-i", "sine=d=3", "-c:v", "copy", "-c:a", "aac", path)
    assert len(list(read_frames(path))) == 10


def test_one_frame_every_few_seconds_is_no_damage(tmp_path):
    path = encode(tmp_path / "lapse.mkv", numbered(5), rate=Fraction(1, 4))
    assert [p.time for p in read_frames(path)] == [0, 4, 8, 12, 16]


@pytest.mark.parametrize("name", ["list.mp4", "list.m3u8", "list.ffconcat"])
def test_a_playlist_opens_neither_a_file_nor_a_host(tmp_path, name):
    encode(tmp_path / "other.ts", numbered(5))
    with socket.create_server(("127.0.0.1", 0)) as server:
        server.setblocking(False)
        for target in ("other.ts", f"http://127.0.0.1:{server.getsockname()[1]}/other.ts"):
            for text in (
                f"#EXTM3U\n#EXT-X-TARGETDURATION:1\n#EXTINF:1,\n{target}\n#EXT-X-ENDLIST\n",
                f"ffconcat version 1.0\nfile {target}\n",
            ):
                (tmp_path / name).write_text(text)
                with pytest.raises(InputError, match=name):
                    next(read_frames(tmp_path / name))
        with pytest.raises(BlockingIOError):
            server.accept()


@pytest.mark.parametrize(
    ("header", "shown"),
    [
        ("W16000 H16000", "16000x16000"),
        ("W8000 H8000 A4:1", "32000x8000"),
    ],
)
def test_a_frame_past_the_size_limit_is_refused_by_its_header(tmp_path, header, shown):
    path = tmp_path / "huge.y4m"
    path.write_bytes(f"YUV4MPEG2 {header} F25:1 C420\nFRAME\n".encode() + bytes(100))
    with pytest.raises(InputError, match=f"huge.y4m: {shown} is over 134,217,728 pixels"):
        next(read_frames(path))
