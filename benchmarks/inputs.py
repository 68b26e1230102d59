"""Inputs for `commands.py`. Each function fills a folder, at a `scale` of 1 or 10."""

import json
import shutil

import numpy as np
from scenes import ffmpeg

import whenwhere

RATE, FRAMES, PHOTOS, LARGE_PHOTOS, CLIPS, MINUTES = 25, 40, 15, 3, 3, 6
LABELLED_FRAMES, TRACKS = 250, 12
STEPS, ACTIVITIES = 600, 65


def footage(folder, scale, data):
    """A shop and a workshop at 720p. The long results are `detect`'s own, again and again."""
    clips = [
        data / f"clips/{name}-detection-preview.mp4" for name in ("store-aisle", "worker-zone")
    ]
    lap, joined = folder / "lap.mp4", "concat,scale=1280:720,setsar=1,setpts=N/25/TB"
    ffmpeg("-i", clips[0], "-i", clips[1], "-filter_complex", joined, "-r", RATE, "-crf", 26, lap)
    for name in ("photos", "large", "archive"):
        (folder / name).mkdir()
    loop, frames = ("-stream_loop", -1, "-i", lap, "-frames:v"), scale * MINUTES * 60 * RATE
    ffmpeg(*loop, scale * FRAMES, "-c", "copy", folder / "video.mp4")
    ffmpeg(*loop, scale * PHOTOS, "-q:v", 3, folder / "photos/%d.jpg")
    large = "-vf", "scale=4032:3024,noise=alls=6", "-q:v", 3, folder / "large/%d.jpg"
    ffmpeg(*loop, scale * LARGE_PHOTOS, *large)
    for number in range(scale * CLIPS):
        ffmpeg(*loop, FRAMES, "-c", "copy", folder / f"archive/{number}.mp4")
    ffmpeg(*loop, frames, "-c", "copy", folder / "long.mp4")
    (folder / "site.yaml").write_text("rules: [{name: person, object: person, for: 0.4}]")

    whenwhere.detect(lap, out=folder / "lap.jsonl")
    found = [json.loads(line) for line in (folder / "lap.jsonl").read_text().splitlines()]
    with (folder / "long.jsonl").open("w") as stream:
        for frame in range(frames):
            laps, line = frame // len(found), found[frame % len(found)]
            objects = [each | {"track": each["track"] + 100 * laps} for each in line["objects"]]
            place = {"source": "long.mp4", "video": "long", "frame": frame, "time": frame / RATE}
            print(json.dumps(line | place | {"objects": objects}), file=stream)


def salads(folder, scale, data):
    """The features of a 50 Salads fold, and the labels of its first training videos."""
    fold = data / "50salads" / "fold1"
    shutil.copytree(fold / "features", folder / "features")
    header, *rows = (fold / "train.csv").read_text().splitlines()
    kept = sorted({row.split(",")[0] for row in rows})[: 4 * scale]
    rows = [row for row in rows if row.split(",")[0] in kept]
    (folder / "train.csv").write_text("\n".join([header, *rows]))


def boxes(folder, scale, data):
    """Tracks that wander through short videos, and detections of three times as many boxes."""
    random, videos = np.random.default_rng(1), folder / "truth/videos"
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
                    for box in boxes.tolist()
                ]
            lines.append(json.dumps({"video": str(video), "frame": frame, "objects": found}))
    (folder / "truth/boxes.csv").write_text("\n".join(rows))
    (folder / "found.jsonl").write_text("\n".join(lines))


def segments(folder, scale, data):
    """Videos of 200 s with 50 segments of 40 classes, and three guesses at each segment."""
    random = np.random.default_rng(1)
    true, found = ["video,label,start,end,video_duration"], ["video,label,start,end,score"]
    for video in range(100 * scale):
        for start in random.uniform(5, 180, 50).round(2).tolist():
            name, end = f"v{video},act{random.integers(40)}", start + random.uniform(3, 9)
            true.append(f"{name},{start},{end:.2f},200")
            for early, late in random.uniform(-1.4, 1.4, (3, 2)):
                found.append(f"{name},{start + early:.2f},{end + late:.2f},{random.random():.4f}")
    (folder / "truth.csv").write_text("\n".join(true))
    (folder / "found.csv").write_text("\n".join(found))


def coco(folder, scale, data):
    """Seven objects and a hundred detections to an image, a third of them near an object."""
    random, images, classes = np.random.default_rng(0), 500 * scale, 80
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
    random, rows = np.random.default_rng(0), ["video,label,start,end"]
    times, labels = (np.arange(STEPS) + 0.5) / 3, [f"class {i}" for i in range(ACTIVITIES)]
    for video in range(200 * scale):
        scores = random.random((STEPS, ACTIVITIES), np.float32)
        for kind, start in random.integers((ACTIVITIES, 195), size=(90, 2)):
            rows.append(f"{video},{labels[kind]},{start},{start + 3}")
            scores[3 * start : 3 * start + 9, kind] += 0.2
        np.savez(folder / f"{video}.npz", times=times, labels=labels, scores=scores**8 / 5)
    (folder / "truth.csv").write_text("\n".join(rows))
