"""Ultralytics' side of `live_cameras.py`, which runs this with the peer's own Python and paho-mqtt.

It is the loop that a careful user would write. A thread for each camera keeps its newest frame,
and the model takes the cameras in turn, so it never falls behind. It alerts on three sightings
over 0.4 s, and has no tracker, store, clips or page. A line of input asks for its count of frames.
"""

import json
import os
import sys
import threading
import time

model_folder, work, port, score, *urls = sys.argv[1:]
# Offline also turns its usage reports off.
os.environ.update(YOLO_OFFLINE="true", YOLO_AUTOINSTALL="false", YOLO_CONFIG_DIR=work)
os.environ.update(OPENVINO_TELEMETRY_OPTOUT="1", OPENCV_FFMPEG_LOGLEVEL="0")
os.environ["OPENCV_FFMPEG_CAPTURE_OPTIONS"] = "rtsp_transport;tcp|fpsprobesize;0"
answers, sys.stdout = sys.stdout, sys.stderr

import cv2  # noqa: E402
import numpy as np  # noqa: E402
from paho.mqtt.client import CallbackAPIVersion, Client  # noqa: E402
from ultralytics import YOLO  # noqa: E402

newest, sightings, alerted, frames = {}, {}, set(), 0
connected = threading.Semaphore(0)


def read(camera, capture):
    connected.release()
    while (frame := capture.read()[1]) is not None:
        newest[camera] = time.monotonic(), frame


def answer():
    for _ in urls:
        connected.acquire()
    for _ in sys.stdin:
        print(frames, file=answers, flush=True)


def connect(camera, url):
    # More decoding threads would each hold a frame back.
    read(camera, cv2.VideoCapture(url, cv2.CAP_FFMPEG, [cv2.CAP_PROP_N_THREADS, 1]))


model = YOLO(model_folder, task="detect")
options = {"imgsz": (384, 640), "conf": float(score), "classes": [0], "verbose": False}
model.predict(np.zeros((720, 1280, 3), np.uint8), **options)
client = Client(CallbackAPIVersion.VERSION2)
client.connect("127.0.0.1", int(port))
client.loop_start()
names = [url.rpartition("/")[2] for url in urls]
for pair in zip(names, urls, strict=True):
    threading.Thread(target=connect, args=pair, daemon=True).start()
threading.Thread(target=answer, daemon=True).start()

while True:
    if not newest:
        time.sleep(0.002)
    for camera in filter(newest.__contains__, names):
        moment, frame = newest.pop(camera)
        frames += 1
        if not len(model.predict(frame, **options)[0].boxes):
            if camera in sightings and moment - sightings[camera][-1] > 3:
                del sightings[camera]
                alerted.discard(camera)
            continue
        seen = sightings.setdefault(camera, [])
        seen.append(moment)
        if camera not in alerted and len(seen) >= 3 and moment - seen[0] >= 0.38:
            alerted.add(camera)
            client.publish("peer/events", json.dumps({"camera": camera}), qos=1)
