"""The papers' layers and networks as PyTorch modules, usable without the rest."""

from whenwhere.nn.convlstm import ConvLSTM2d
from whenwhere.nn.qrnn import LightQRNN2d, QRNN2d
from whenwhere.nn.tyolov5 import TYolov5

__all__ = ["ConvLSTM2d", "LightQRNN2d", "QRNN2d", "TYolov5"]
