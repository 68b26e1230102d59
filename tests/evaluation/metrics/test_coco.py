import json

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pycocotools.coco import COCO
from pycocotools.cocoeval import COCOeval

from whenwhere import evaluate_objects

CATEGORIES = {9: "hand", 2: "gun", 40: "phone"}


def made_up(seed, coarse, crowded):
    """Coarse boxes and scores tie often, and put overlaps exactly on thresholds."""
    random = np.random.default_rng(seed)
    ids = random.permutation(50)[:6].tolist()

    divisor = random.choice([1, 10])

    def box():
        values = [*random.uniform(0, 8, 2), *random.uniform(2, 12, 2)]
        return ((np.round(values) / divisor) if coarse else np.array(values)).tolist()

    def entry(classes):
        image, category = random.choice(ids[:1] if crowded else ids), random.choice(classes)
        return {"image_id": int(image), "category_id": int(category), "bbox": box()}

    annotations = [entry([9, 2]) | {"iscrowd": int(random.random() < 0.2)} for _ in range(30)]
    annotations[0]["iscrowd"] = 0
    for number, annotation in enumerate(annotations, 1):
        annotation |= {"id": number, "area": annotation["bbox"][2] * annotation["bbox"][3]}
    results = [entry([9, 2, 40]) for _ in range(400 if crowded else 60)]
    results += [{k: a[k] for k in results[0]} for a in annotations if random.random() < 0.5]
    results = [r | {"score": round(random.random(), 1 if coarse else 9)} for r in results]
    truth = {
        "info": {},
        "images": [{"id": i, "file_name": f"p{i}.jpg", "width": 20, "height": 20} for i in ids],
        "categories": [{"id": key, "name": name} for key, name in CATEGORIES.items()],
        "annotations": annotations,
    }
    return truth, results


@pytest.mark.slow
@given(st.integers(0, 2**32), st.booleans(), st.booleans(), st.booleans())
def test_ap_equals_pycocotools(tmp_path_factory, seed, coarse, crowded, as_video):
    truth, results = made_up(seed, coarse, crowded)
    if as_video:
        truth["videos"] = [{"id": 1, "name": "a"}, {"id": 2, "name": "b"}]
        for number, image in enumerate(truth["images"]):
            image |= {"video_id": number % 2 + 1, "frame_id": number // 2}
    folder = tmp_path_factory.mktemp("coco")
    (folder / "truth.json").write_text(json.dumps(truth))
    (folder / "found.json").write_text(json.dumps(results))
    ours = evaluate_objects(folder / "truth.json", predictions=folder / "found.json")

    reference = COCO(folder / "truth.json")
    official = COCOeval(reference, reference.loadRes(results), "bbox")
    official.evaluate()
    official.accumulate()
    official.summarize()
    assert [ours.ap, ours.ap50, ours.ap75] == pytest.approx(official.stats[:3], abs=1e-9)
    for column, key in enumerate(sorted(CATEGORIES)):
        expected = official.eval["precision"][:, :, column, 0, -1].mean()
        own = ours.classes[CATEGORIES[key]]
        assert (own.ap if own else -1) == pytest.approx(expected, abs=1e-9)
