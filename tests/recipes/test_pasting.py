import cv2
import numpy as np
import pasting
from samples import Box, Sample


def drawn(path, pixels, boxes, split="train"):
    cv2.imwrite(str(path), pixels)
    thumbnail = cv2.resize(pixels[..., 0], (24, 24), interpolation=cv2.INTER_AREA)
    return Sample(
        source="drawn",
        origin=path.name,
        split=split,
        path=path,
        size=pixels.shape[1::-1],
        boxes=[Box(*box) for box in boxes],
        thumbnail=thumbnail.tobytes().hex(),
    )


def test_handgun_is_pasted_only_in_training_where_it_shows_and_is_boxed_there(
    tmp_path, monkeypatch
):
    monkeypatch.setattr(pasting, "KINDS", {"handgun": (12, 1.75)})
    gun = np.full((200, 200, 3), 255, np.uint8)
    gun[30:75, 20:180] = gun[30:170, 135:180] = 0
    holder = [("person", (0.1, 0.0, 0.5, 1.0)), ("hand", (0.4, 0.25, 0.5, 0.35))]
    walls = {"lit": (200, "train"), "dark": (0, "train"), "unseen": (120, "test")}
    samples = [drawn(tmp_path / "gun.png", gun, [("handgun", (0.1, 0.15, 0.9, 0.85))])]
    for name, (light, split) in walls.items():
        wall = np.full((300, 300, 3), light, np.uint8)
        wall[:, :20] = 0
        samples.append(drawn(tmp_path / f"{name}.png", wall, holder, split))

    made = list(pasting.pasted(samples, set(), tmp_path / "pasted"))
    assert {sample.origin for sample in made} == {"lit.png"}
    for sample in made:
        label, corners, masked, _ = sample.boxes[-1]
        x1, y1, x2, y2 = np.multiply(corners, 300).round().astype(int)
        dark = cv2.imread(str(sample.path))[..., 0] < 100
        dark[:, :24] = False
        assert (label, masked) == ("handgun", False)
        assert dark[y1:y2, x1:x2].sum() == dark.sum() > 0.1 * (x2 - x1) * (y2 - y1)
        # It points away from its holder.
        assert x2 > 150
