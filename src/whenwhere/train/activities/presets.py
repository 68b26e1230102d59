"""Named designs: our default, and every model in the TGM paper."""

from collections.abc import Mapping
from typing import Any

from pydantic import ValidationError

from whenwhere.errors import InputError
from whenwhere.models.activities import Design

_TGM3: dict[str, Any] = {"kind": "tgm", "layers": 3}
_PAPER: dict[str, dict[str, Any]] = {
    "per-frame": {"kind": "frame"},
    "lstm": {"kind": "lstm"},
    "lstm-100k": {"kind": "lstm", "weights": 100_000},
    "pyramid": {"kind": "pyramid"},
    "context-gating": {"kind": "gating", "length": 30},
    "conv1": {"kind": "conv", "basis": "free"},
    "conv3": {"kind": "conv", "basis": "free", "layers": 3},
    "conv-100k": {"kind": "conv", "basis": "free", "weights": 100_000},
    "conv-shared-gaussians": {"kind": "conv", "combine": "shared"},
    "conv-gaussians": {"kind": "conv"},
    "super-events": {"kind": "frame", "super_events": True},
    "tgm1": {"kind": "tgm"},
    "tgm1-grouped": {"kind": "tgm", "combine": "grouped"},
    "tgm1-soft": {"kind": "tgm", "combine": "soft"},
    "tgm1-unconstrained": {"kind": "tgm", "basis": "free"},
    "tgm3": _TGM3,
    "tgm3-grouped": _TGM3 | {"combine": "grouped"},
    "tgm3-soft": _TGM3 | {"combine": "soft"},
    "tgm3-fixed": _TGM3 | {"basis": "fixed"},
    "tgm3-random": _TGM3 | {"basis": "random"},
    "tgm3-narrow": _TGM3 | {"channels": 8, "pooled": True},
    "tgm3-super-events": _TGM3 | {"super_events": True},
    "tgm5": {"kind": "tgm", "layers": 5},
}
# L for one layer and for a stack: on I3D features, on InceptionV3 features, and for Charades.
_LENGTHS = {"": (15, 5), "-inception": (30, 10), "-charades": (30, 30)}
# The kinds of network that read each setting, where not all do.
_MIXTURES = ("multiscale", "tgm", "conv")
_READERS: dict[str, tuple[str, ...]] = {
    **dict.fromkeys(["layers", "gaussians", "basis"], _MIXTURES),
    **dict.fromkeys(["stages", "dilation"], ("multiscale",)),
    "length": (*_MIXTURES, "pyramid", "gating"),
    "channels": (*_MIXTURES, "lstm"),
    "weights": ("lstm", "conv"),
    "combine": ("tgm", "conv"),
    "pooled": ("tgm",),
}

PRESETS = {
    "default": Design(
        kind="multiscale",
        layers=4,
        length=9,
        gaussians=8,
        stages=2,
        method="ours",
        learning_rate=0.003,
        noise=None,
        routine=True,
    ),
    **{
        name + suffix: Design(**{"length": lengths["layers" in settings], **settings})
        for name, settings in _PAPER.items()
        for suffix, lengths in _LENGTHS.items()
    },
}


def choose_design(preset: str, changes: Mapping[str, object]) -> Design:
    if preset not in PRESETS:
        raise InputError(
            f'no preset is called "{preset}"; choose default or, with -inception or -charades '
            f"added if you wish, {', '.join(_PAPER)}"
        )
    try:
        design = Design.model_validate({**PRESETS[preset].model_dump(), **changes})
    except ValidationError as error:
        first = error.errors()[0]
        if not first["loc"]:
            raise InputError(f"`set`: {first['msg']}") from None
        known = first["loc"][0] in Design.model_fields
        cause = first["msg"] if known else f"the settings are {', '.join(Design.model_fields)}"
        raise InputError(f"`set` {first['loc'][0]}={first['input']}: {cause}") from None
    readers = _READERS | dict.fromkeys(
        ["noise", "routine"], (design.kind,) if design.method == "ours" else ()
    )
    for name in changes:
        if design.kind not in readers.get(name, (design.kind,)):
            raise InputError(f"`set` {name}: has no effect on {preset}; leave it out")
    return design
