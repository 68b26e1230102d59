"""Inputs for `commands.py`. Each function fills a folder, at a `scale` of 1 or 10."""

import json
import shutil

import numpy as np
from scenes import ffmpeg

import whenwhere

RATE, FRAMES, PHOTOS, LARGE_PHOTOS, CLIPS, MINUTES = 25, 30, 4, 1, 1, 3
LABELLED_FRAMES, TRACKS = 125, 12
STEPS, ACTIVITIES = 600, 65


def nothing(folder, scale, data):
    """For a job that has no input to scale."""


def _room(video, frames, data):
    """Someone who goes about a room, at 720p."""
    source = "-stream_loop", -1, "-i", data / "falls/videos/s3_adl_07.mp4"
    ffmpeg(*source, "-vf", "scale=1280:720", "-r", RATE, "-frames:v", frames, "-an", video)


def footage(folder, scale, data):
    _room(folder / "video.mp4", scale * FRAMES, data)
    for name in ("photos", "large", "archive"):
        (folder / name).mkdir()
    first = "-i", folder / "video.mp4", "-frames:v"
    ffmpeg(*first, scale * PHOTOS, "-q:v", 3, folder / "photos/%d.jpg")
    large = "-vf", "scale=4032:3024,noise=alls=6", "-q:v", 3, folder / "large/%d.jpg"
    ffmpeg(*first, scale * LARGE_PHOTOS, *large)
    for number in range(scale * CLIPS):
        ffmpeg(*first, FRAMES, "-c", "copy", folder / f"archive/{number}.mp4")
    (folder / "site.yaml").write_text("rules: [{name: person, object: person, for: 0.4}]")


def index(folder, scale, data):
    _room(folder / "video.mp4", scale * FRAMES, data)
    whenwhere.index(folder / "video.mp4", folder / "index")


def results(folder, scale, data):
    """A busy street and what `detect` finds in it, again and again."""
    lap, frames = data / "people/TUD-Stadtmitte.mp4", scale * MINUTES * 60 * RATE
    ffmpeg("-stream_loop", -1, "-i", lap, "-frames:v", frames, "-c", "copy", folder / "long.mp4")
    whenwhere.detect(lap, out=folder / "lap.jsonl")
    found = [json.loads(line) for line in (folder / "lap.jsonl").read_text().splitlines()]
    del found[0]["fingerprint"]
    with (folder / "long.jsonl").open("w") as stream:
        for frame in range(frames):
            laps, line = frame // len(found), found[frame % len(found)]
            tracked = (each for each in line["objects"] if each["track"])
            objects = [each | {"track": each["track"] + 100 * laps} for each in tracked]
            place = {"source": "long.mp4", "video": "long", "frame": frame, "time": frame / RATE}
            print(json.dumps(line | place | {"objects": objects}), file=stream)


def drones(folder, scale, data):
    """The first frames of thermal videos, with their boxes."""
    source = data / "drone-thermal"
    videos = sorted((source / "videos").iterdir())[:: 180 // scale][: 2 * scale]
    (folder / "videos").mkdir()
    for video in videos:
        ffmpeg("-i", video, "-frames:v", FRAMES, folder / "videos" / video.name)
    header, *rows = (row.split(",") for row in (source / "boxes.csv").read_text().splitlines())
    names = {video.stem for video in videos}
    rows = [row for row in rows if row[0] in names and int(row[1] or 0) < FRAMES]
    (folder / "boxes.csv").write_text("\n".join(map(",".join, [header, *rows])))


def salads(folder, scale, data):
    """The features and labels of the first training videos in a 50 Salads fold."""
    fold = data / "50salads" / "fold2"
    header, *rows = (fold / "train.csv").read_text().splitlines()
    kept = sorted({row.split(",")[0] for row in rows})[: 4 * scale]
    for video in kept:
        shutil.copy(fold / "features" / f"{video}.npy", folder)
    rows = [row for row in rows if row.split(",")[0] in kept]
    (folder / "a.csv").write_text("\n".join([header, *rows]))


def boxes(folder, scale, data):
    """Tracks that wander through short videos, and detections of three times as many boxes."""
    random, videos = np.random.default_rng(2), folder / "truth/videos"
    videos.mkdir(parents=True)
    rows, lines = ["video,frame,label,x,y,w,h,track"], []
    for video in range(2 * scale):
        grey = "-f", "lavfi", "-i", "color=gray:320x180"
        ffmpeg(*grey, "-frames:v", LABELLED_FRAMES, videos / f"{video}.mp4")
        walk = random.normal(0, 0.5, (LABELLED_FRAMES, TRACKS, 2)).cumsum(0)
        for frame, places in enumerate((random.uniform(30, 110, (TRACKS, 2)) + walk).round(2)):
            found = []
            for track, (x, y) in enumerate(places.tolist()):
                rows.append(f"{video},{frame},class {track % 5},{x},{y},30.5,40,{track}")
                boxes = (random.normal(0, 3, (3, 4)) + np.array([x, y, x + 30, y + 40])).round(2)
                found += [
                    {"label": f"class {track % 5}", "score": round(random.random(), 5), "box": box}
                    | {"track": 1 + track + TRACKS * guess}
                    for guess, box in enumerate(boxes.tolist())
                ]
            lines.append(json.dumps({"video": str(video), "frame": frame, "objects": found}))
    (folder / "truth/boxes.csv").write_text("\n".join(rows))
    (folder / "found.jsonl").write_text("\n".join(lines))


def segments(folder, scale, data):
    """Videos of 200 s with 50 segments of 40 classes, and three guesses and alerts for each."""
    random = np.random.default_rng(2)
    true, found = ["video,label,start,end,video_duration"], ["video,label,start,end,score"]
    for video in range(40 * scale):
        for start in random.uniform(5, 180, 50).round(2).tolist():
            name, end = f"v{video},act{random.integers(40)}", start + random.uniform(3, 9)
            true.append(f"{name},{start},{end:.2f},200")
            for early, late in random.uniform(-1.4, 1.4, (3, 2)):
                found.append(f"{name},{start + early:.2f},{end + late:.2f},{random.random():.4f}")
    (folder / "truth.csv").write_text("\n".join(true))
    (folder / "found.csv").write_text("\n".join(found))
    with (folder / "events.jsonl").open("w") as stream:
        for number, row in enumerate(found[1:]):
            video, rule, *numbers = row.split(",")
            event = dict(zip(("start", "end", "score"), map(float, numbers), strict=True))
            event |= {"id": str(number), "video": video, "camera": "door", "rule": rule}
            print(json.dumps(event | {"label": rule, "alerted": event["start"]}), file=stream)


def coco(folder, scale, data):
    """Seven objects and a hundred detections to an image, a third of them near an object."""
    random, images, classes = np.random.default_rng(3), 200 * scale, 80
    true = np.hstack(
        [random.uniform(0, 500, (images * 7, 2)), random.uniform(20, 140, (images * 7, 2))]
    )
    kinds = random.integers(classes, size=len(true))
    near = np.arange(images).repeat(100) * 7 + random.integers(7, size=images * 100)
    close = random.random(len(near)) < 1 / 3
    found = abs(true[near] + random.normal(size=(len(near), 4)) * np.where(close, 6, 80)[:, None])
    guesses = np.where(close, kinds[near], random.integers(classes, size=len(near)))
    scores = random.random(len(near)) ** np.where(close, 1, 4)

    annotations = [
        {"id": i + 1, "image_id": i // 7, "category_id": kind, "bbox": box}
        | {"area": box[2] * box[3], "iscrowd": int(i % 100 == 0)}
        for i, (kind, box) in enumerate(zip(kinds.tolist(), true.round(2).tolist(), strict=True))
    ]
    columns = (guesses.tolist(), found.round(2).tolist(), scores.round(5).tolist())
    results = [
        {"image_id": i // 100, "category_id": kind, "bbox": box, "score": score}
        for i, (kind, box, score) in enumerate(zip(*columns, strict=True))
    ]
    document = {
        "info": {},
        "images": [{"id": i, "file_name": f"{i}.jpg"} for i in range(images)],
        "categories": [{"id": i, "name": f"class {i}"} for i in range(classes)],
        "annotations": annotations,
    }
    (folder / "truth.json").write_text(json.dumps(document))
    (folder / "found.json").write_text(json.dumps(results))


def step_scores(folder, scale, data):
    """Videos of 200 s with 90 segments each, scored at 3 steps a second, like MultiTHUMOS."""
    random, rows = np.random.default_rng(3), ["video,label,start,end"]
    times, labels = (np.arange(STEPS) + 0.5) / 3, [f"class {i}" for i in range(ACTIVITIES)]
    for video in range(50 * scale):
        scores = random.random((STEPS, ACTIVITIES), np.float32)
        for kind, start in random.integers((ACTIVITIES, 195), size=(90, 2)):
            rows.append(f"{video},{labels[kind]},{start},{start + 3}")
            scores[3 * start : 3 * start + 9, kind] += 0.2
        np.savez(folder / f"{video}.npz", times=times, labels=labels, scores=scores**8 / 5)
    (folder / "truth.csv").write_text("\n".join(rows))
