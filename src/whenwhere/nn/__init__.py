"""The papers' layers and networks as PyTorch modules, usable without the rest."""

from whenwhere.nn.baselines import (
    BiLSTM,
    ContextGating,
    ConvNetwork,
    Convolution,
    PerFrame,
    TemporalPyramid,
)
from whenwhere.nn.convlstm import ConvLSTM2d
from whenwhere.nn.i3d import I3D
from whenwhere.nn.multiscale import MultiScaleTGM
from whenwhere.nn.qrnn import LightQRNN2d, QRNN2d
from whenwhere.nn.score_qrnn import ScoreQRNN2d
from whenwhere.nn.super_events import SuperEvents, WithSuperEvents
from whenwhere.nn.tgm import TGM
from whenwhere.nn.tgm_network import TGMNetwork
from whenwhere.nn.two_stream import TwoStream
from whenwhere.nn.tyolov5 import TYolov5

__all__ = [
    "I3D",
    "TGM",
    "BiLSTM",
    "ContextGating",
    "ConvLSTM2d",
    "ConvNetwork",
    "Convolution",
    "LightQRNN2d",
    "MultiScaleTGM",
    "PerFrame",
    "QRNN2d",
    "ScoreQRNN2d",
    "SuperEvents",
    "TGMNetwork",
    "TYolov5",
    "TemporalPyramid",
    "TwoStream",
    "WithSuperEvents",
]
