"""Webcams, snapshots, certificates and UDP."""

import os
import ssl
import subprocess
import sys
import threading
import time
from contextlib import closing, contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import count, islice
from pathlib import Path
from urllib.parse import quote

import av
import cv2
import pytest

from rigs.live import PASSWORD, Camera, MediaMtx, free_port, until, write_site
from rigs.squares import number_of, numbered, scene
from whenwhere.errors import IncompleteError, InputError
from whenwhere.live.check import check_site
from whenwhere.live.stream import CameraStream, receive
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
from whenwhere.live.stream import CameraStream, receive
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
