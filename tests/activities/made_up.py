"""Features with the answer drawn into them: each activity raises a column of its own."""

import numpy as np

LABELS = ("$sit$", "=wave", "jump")


def write_set(folder, videos=6, steps=120, rate=4, overlap=False, width=8, seed=0):
    """Write features/v<i>.npy and labels.csv, and return the label rows."""
    rng, rows = np.random.default_rng(seed), []
    (folder / "features").mkdir(parents=True)
    for video in range(videos):
        x = rng.normal(0, 0.2, (steps, width))
        for turn, start in enumerate(range(2, steps - 12, 14)):
            start += int(rng.integers(3))
            spans = [((turn + video) % 3, start, start + int(rng.integers(5, 9)))]
            if overlap and turn % 2:
                spans.append(((turn + video + 1) % 3, start + 2, start + 8))
            for k, first, last in spans:
                x[first:last, k] += 3
                rows.append((f"v{video}", LABELS[k], first / rate, last / rate))
        np.save(folder / "features" / f"v{video}.npy", x.astype("f2"))
    write_labels(folder, rows)
    return rows


def write_labels(folder, rows, header="video,label,start,end"):
    lines = [header, *(",".join(map(str, row)) for row in rows)]
    (folder / "labels.csv").write_text("\n".join(lines) + "\n")
