import numpy as np
import pytest
from label_files import film, picture, write

from whenwhere.datasets.loading import read_box_labels
from whenwhere.errors import InputError

PLAIN = "video,frame,label,x,y,w,h\n"


def test_labels_get_their_footage_and_unlabelled_videos_are_named(tmp_path, caplog):
    name = "[cam 1]/입구 é 50%"
    write(
        tmp_path,
        {
            "boxes.csv": PLAIN + f"{name},,,,,,\n",
            "split.csv": f"video,split\n{name}.mp4,Validation",
        },
    )
    video = film(tmp_path / f"videos/{name}.mp4", 7)
    film(tmp_path / "videos/other.mp4", 2)
    [clip] = read_box_labels(tmp_path).clips.values()
    assert (clip.video, clip.size, clip.length, clip.split) == (video, (100, 50), 7, "val")
    assert "other.mp4" in caplog.text


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ("a/cam,9", "over 10 frames, but its footage has 3"),
        ("cam,0", "could be"),
        ("gone,0", "no footage was found for gone"),
    ],
)
def test_labels_that_do_not_fit_the_footage_are_refused(tmp_path, row, message):
    write(tmp_path, {"boxes.csv": PLAIN + f"{row},x,1,1,2,2\n"})
    for name in "ab":
        film(tmp_path / f"videos/{name}/cam.mp4", 3)
    with pytest.raises(InputError, match=message):
        read_box_labels(tmp_path)


def test_numbered_images_become_one_clip_for_each_scene(tmp_path):
    pictures = [np.roll(picture(scene), step, 1) for scene in (1, 2) for step in range(6)]
    pictures += [picture(seed) for seed in range(3, 8)]
    for number, pixels in enumerate(pictures, 1):
        write(
            tmp_path,
            {f"images/{number}.png": pixels, f"labels/{number}.txt": f"0 .5 .5 {number / 100} .2"},
        )
    clips = read_box_labels(tmp_path).clips
    assert sorted(clip.length for clip in clips.values()) == [1] * 5 + [6] * 2
    assert [(box.frame, box.w) for box in clips["7"].boxes()] == [(i, 7 + i) for i in range(6)]
    assert clips["7"].images[5].name == "12.png"
