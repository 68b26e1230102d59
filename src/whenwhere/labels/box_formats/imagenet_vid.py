"""ImageNet-VID, which is read along with Pascal VOC."""

from whenwhere.labels.box_formats import voc
from whenwhere.labels.boxes import BoxLabels
from whenwhere.labels.output import Output

KEEPS = ("tracks", "ignored boxes")


def write(labels: BoxLabels, out: Output) -> None:
    voc.write(labels, out, by_video=True)
