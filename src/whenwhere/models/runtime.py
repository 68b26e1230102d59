"""ONNX graphs, executed by OpenVINO."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import openvino
from numpy.typing import NDArray

from whenwhere.errors import InputError

Tensors = dict[str, NDArray[Any]]


class Graph:
    """A compiled graph. Calls from several threads may overlap.

    `shapes` fixes the inputs' sizes, which is faster. With `exact`, arithmetic is float32 even
    where the CPU has a quicker, coarser type.
    """

    def __init__(
        self, path: Path, shapes: Mapping[str, tuple[int, ...]] | None = None, *, exact: bool = True
    ) -> None:
        core = openvino.Core()
        try:
            model = core.read_model(path.read_bytes())
            if shapes:
                model.reshape({name: list(shape) for name, shape in shapes.items()})
            options = {"INFERENCE_PRECISION_HINT": "f32"} if exact else {}
            self._compiled = core.compile_model(model, "CPU", options)
        except RuntimeError as error:
            raise InputError(f"{path}: not a graph that can be run") from error

    def __call__(self, inputs: Mapping[str, NDArray[Any]]) -> Tensors:
        outputs = self._compiled.create_infer_request().infer(dict(inputs), share_inputs=True)
        return {port.any_name: value for port, value in outputs.items()}
