"""Webcams, snapshots, certificates and UDP."""

import os
import ssl
import subprocess
import sys
import threading
import time
from contextlib import closing, contextmanager
from http.server import BaseHTTPRequestHandler, SimpleHTTPRequestHandler, ThreadingHTTPServer
from itertools import count, islice
from pathlib import Path
from urllib.parse import quote

import av
import cv2
import pytest

from rigs import web
from rigs.live import PASSWORD, Camera, MediaMtx, free_port, until, write_site
from rigs.squares import encode, ffmpeg, number_of, numbered, scene
from whenwhere.errors import IncompleteError, InputError
from whenwhere.live.check import check_site
from whenwhere.live.connection import receive
from whenwhere.live.stream import CameraStream
from whenwhere.video.container import open_video
from whenwhere.video.packets import Packets
from whenwhere.video.sources import read_source

JPEGS = [cv2.imencode(".jpg", image)[1].tobytes() for image in numbered(60)]


class Pictures(BaseHTTPRequestHandler):
    """The next picture, or under /video five of them."""

    def do_GET(self):
        self.send_response(200)
        if self.path != "/video":
            jpeg = JPEGS[next(self.server.numbers)]
            self.send_header("Content-Length", len(jpeg))
            self.end_headers()
            self.wfile.write(jpeg)
            return
        self.send_header("Content-Type", "multipart/x-mixed-replace;boundary=frame")
        self.end_headers()
        for jpeg in JPEGS[:5]:
            head = f"--frame\r\nContent-Type: image/jpeg\r\nContent-Length: {len(jpeg)}\r\n\r\n"
            self.wfile.write(head.encode() + jpeg + b"\r\n")


@contextmanager
def serving(certificate=None):
    with ThreadingHTTPServer(("127.0.0.1", 0), Pictures) as server:
        server.numbers = count()
        if certificate:
            context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
            context.load_cert_chain(certificate, certificate.with_suffix(".key"))
            server.socket = context.wrap_socket(server.socket, server_side=True)
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield f"http{'s' * bool(certificate)}://127.0.0.1:{server.server_port}"
        server.shutdown()


def certify(path, name="camera", by=None):
    call = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes"
    more = ["-addext", f"subjectAltName={'IP' if name[0].isdigit() else 'DNS'}:{name}"]
    more += ["-subj", f"/CN={path.stem}"]
    more += ["-CA", by, "-CAkey", by.with_suffix(".key")] if by else []
    files = "-out", path, "-keyout", path.with_suffix(".key")
    subprocess.run([*call.split(), *more, *files], check=True, capture_output=True)
    return path


def check(folder, url, certificate=None):
    trusted = {"door": certificate} if certificate else {}
    return next(check_site(write_site(folder, cameras={"door": url}, certificates=trusted)))


def refused(folder, url, certificate=None):
    trusted = {"door": certificate} if certificate else {}
    with pytest.raises(IncompleteError, match="door: no connection with a trusted certificate"):
        list(check_site(write_site(folder, cameras={"door": url}, certificates=trusted)))


def test_a_cameras_own_certificate_is_refused_until_it_is_trusted(tmp_path, monkeypatch):
    with serving(own := certify(tmp_path / "own.pem")) as url:
        refused(tmp_path, url)
        refused(tmp_path, url, certify(tmp_path / "other.pem"))
        assert "64x48" in check(tmp_path, url, own)
        with pytest.raises(InputError, match="trusted certificate"):
            list(read_source(url))
        monkeypatch.setenv("SSL_CERT_FILE", str(own))
        assert len(list(read_source(url))) == 1


def test_a_trusted_authority_vouches_only_for_the_name_that_it_signed(tmp_path):
    authority = certify(tmp_path / "authority.pem")
    with serving(certify(tmp_path / "right.pem", "127.0.0.1", authority)) as url:
        assert "64x48" in check(tmp_path, url, authority)
    with serving(certify(tmp_path / "wrong.pem", "elsewhere", authority)) as url:
        refused(tmp_path, url, authority)


def test_a_snapshot_camera_is_one_connection_timed_by_its_arrivals():
    with serving() as url, closing(receive(f"{url}/snap.jpg")) as received:
        stream, seen, packets = CameraStream("door", url), [], []
        for packet in islice(received, 4):
            packets.append(packet)
            seen += [(each.index, number_of(each.rgb())) for each in stream.decode([packet])]
    assert seen == [(i, i) for i in range(4)]
    first, *_, last = packets
    assert last.time - first.time == pytest.approx(last.arrival - first.arrival)


def test_a_live_stream_without_timestamps_is_read_by_its_arrivals(monkeypatch):
    monkeypatch.setattr(time, "monotonic_ns", count(step=7 * 10**9).__next__)
    with serving() as url, closing(read_source(f"{url}/video")) as frames:
        assert [frame.time for frame in islice(frames, 5)] == [0, 7, 14, 21, 28]


class Moved(SimpleHTTPRequestHandler):
    """A playlist behind a redirect and a password."""

    def do_GET(self):
        if self.headers["Authorization"] != "Basic YTpi":
            self.send_response(401)
            self.send_header("WWW-Authenticate", 'Basic realm="door"')
        elif self.path == "/door.m3u8":
            self.send_response(302)
            self.send_header("Location", "/hls/a.m3u8")
        else:
            super().do_GET()
            return
        self.end_headers()


@pytest.mark.slow
@pytest.mark.parametrize(
    "options", ["", f"-hls_enc 1 -hls_enc_key {'k' * 16}", "-hls_segment_type fmp4"]
)
def test_every_server_of_an_hls_stream_is_verified(tmp_path, monkeypatch, options):
    monkeypatch.chdir(tmp_path)
    encode(Path("hls/a.mp4"), numbered(50), g="25")
    own, other = certify(tmp_path / "own.pem"), certify(tmp_path / "other.pem", "127.0.0.1")
    monkeypatch.setenv("SSL_CERT_FILE", str(own))
    monkeypatch.chdir("hls")
    ffmpeg("-i", "a.mp4", "-c", "copy", "-hls_time", 1, *options.split(), "a.m3u8")
    with web.serving(tmp_path, own, Moved) as first, web.serving(Path.cwd(), other) as second:
        url = first.replace("//", "//a:b@") + "/door.m3u8"
        assert [number_of(frame.rgb()) for frame in read_source(url)] == list(range(50))
        Path("a.m3u8").write_text(Path("a.m3u8").read_text().replace("\na", f"\n{second}/a"))
        with pytest.raises(InputError, match="trusted certificate"):
            list(read_source(url))


def test_a_malformed_address_in_a_playlist_is_named(tmp_path):
    (tmp_path / "a.m3u8").write_text("#EXTM3U\n#EXTINF:2,\nhttp://[oops/a.ts\n")
    with web.serving(tmp_path) as url, pytest.raises(InputError, match="malformed"):
        list(read_source(f"{url}/a.m3u8"))


def test_missing_segments_are_named_in_one_line(tmp_path, capfd):
    video = encode(tmp_path / "a.mp4", numbered(60), rate=10, g="10")
    ffmpeg("-i", video, "-c", "copy", "-hls_time", 1, "-hls_list_size", 0, tmp_path / "a.m3u8")
    for name in "a2.ts", "a3.ts":
        (tmp_path / name).unlink()
    with web.serving(tmp_path) as url, pytest.raises(IncompleteError, match="breaks off"):
        list(read_source(f"{url}/a.m3u8"))
    assert "Traceback" not in capfd.readouterr().err


@pytest.mark.slow
def test_a_slow_stream_is_waited_for_and_a_silent_one_is_given_up():
    hang_up = threading.Event()

    class Slow(SimpleHTTPRequestHandler):
        def do_GET(self):
            self.send_response(200)
            self.send_header("Content-Type", "multipart/x-mixed-replace;boundary=frame")
            self.end_headers()
            for jpeg in JPEGS[:3]:
                head = "--frame\r\nContent-Type: image/jpeg\r\nContent-Length: 9000\r\n\r\n"
                self.wfile.write(head.encode() + jpeg.ljust(9000, b"\0") + b"\r\n")
                time.sleep(0.8)
            hang_up.wait()

    with web.serving(".", handler=Slow) as url, open_video(url, silence=0.5) as opened:
        packets = Packets(*opened)
        assert (len(list(packets)), packets.broke_off) == (3, True)
        hang_up.set()


def connects(*arguments):
    try:
        return check(*arguments).startswith("camera door: 320x192")
    except IncompleteError:
        return False


@pytest.mark.slow
def test_an_rtsp_camera_may_speak_only_udp(tmp_path):
    port = free_port() & ~1
    ports = {"rtpAddress": f"127.0.0.1:{port}", "rtcpAddress": f"127.0.0.1:{port + 1}"}
    with MediaMtx(tmp_path, rtspTransports=["udp"], **ports) as server:
        server.publish = lambda path: av.open(f"rtsp://127.0.0.1:{server.port}/{path}", "w", "rtsp")
        with Camera(server, "door", scene()):
            until(lambda: connects(tmp_path, server.url("door", quote(PASSWORD, safe=""))))


@pytest.mark.slow
def test_rtsps_verifies_its_certificate(tmp_path):
    own, port = certify(tmp_path / "own.pem"), free_port()
    settings = {"rtspEncryption": "optional", "rtspsAddress": f"127.0.0.1:{port}"}
    settings |= {"rtspServerCert": str(own), "rtspServerKey": str(own.with_suffix(".key"))}
    url = f"rtsps://viewer:{PASSWORD}@127.0.0.1:{port}/door"
    with MediaMtx(tmp_path, **settings) as server, Camera(server, "door", scene()):
        until(lambda: connects(tmp_path, url, own))
        refused(tmp_path, url)


WEBCAM = """
import pathlib
from whenwhere.live.connection import receive
from whenwhere.live.stream import CameraStream
camera = pathlib.Path("/dev/zero")
packets = receive(camera)
kept = [next(packets)]
packets.close()
kept += receive(camera)  # Until it is unplugged.
stream = CameraStream("", camera)
print(len([each.rgb() for packet in kept for each in stream.decode([packet])]))
"""


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="webcams are read on Linux")
def test_a_webcams_pictures_outlive_its_closing_and_unplugging(tmp_path):
    driver = Path(__file__).parents[2] / "rigs" / "webcam.c"
    subprocess.run(["cc", "-shared", "-fPIC", driver, "-o", tmp_path / "webcam.so"], check=True)
    environment = os.environ | {"LD_PRELOAD": str(tmp_path / "webcam.so")}
    done = subprocess.run([sys.executable, "-c", WEBCAM], env=environment, capture_output=True)
    assert (done.returncode, done.stdout) == (0, b"6\n"), done.stderr
