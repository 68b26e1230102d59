"""Graphs, executed by OpenVINO."""

import os
import threading
import time
from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path
from queue import SimpleQueue
from typing import Any

import numpy as np
import openvino
from numpy.typing import NDArray

from whenwhere.errors import InputError

Tensors = dict[str, NDArray[Any]]

# After a call has waited this long for its turn, a runtime counts as busy for that long.
LONG_WAIT_SECONDS, BUSY_SECONDS = 0.02, 3.0

# It must outlive every graph. The CPU plugin gives its first thread a stack for signals, and if
# another thread then frees the plugin, the next Ctrl-C is a segmentation fault.
_CORE = openvino.Core()


def describe(path: Path) -> tuple[dict[str, str], dict[str, list[int]]]:
    """An ONNX file's metadata, and the shapes of its inputs, with 0 for a side that is free."""
    try:
        model = _CORE.read_model(path)
    except RuntimeError as error:
        raise InputError(f"{path}: is damaged, or not an ONNX graph that OpenVINO reads") from error
    notes = model.get_rt_info()["framework"] if model.has_rt_info("framework") else {}
    shapes = {
        port.any_name: [side.get_length() if side.is_static else 0 for side in port.partial_shape]
        for port in model.inputs
        if port.partial_shape.rank.is_static
    }
    return {key: value.astype(str) for key, value in notes.items()}, shapes


class Graph:
    """A compiled graph, which any number of threads may call.

    `shapes` fixes the inputs' sizes, which is faster. Unless `exact`, arithmetic is bfloat16 on
    a CPU that has it. The cores are divided among `streams` calls that can run at once.
    """

    def __init__(
        self,
        path: Path,
        shapes: Mapping[str, tuple[int, ...]] | None = None,
        *,
        exact: bool = True,
        streams: int = 1,
    ) -> None:
        # A pinned thread cannot step aside for the decoder, and the others would wait for it.
        options = {"NUM_STREAMS": str(streams), "ENABLE_CPU_PINNING": "NO"}
        if exact:
            options["INFERENCE_PRECISION_HINT"] = "f32"
        if threads := os.environ.get("WHENWHERE_THREADS"):
            options["INFERENCE_NUM_THREADS"] = threads
        try:
            # Given a path, OpenVINO keeps a graph's external data to its folder; given bytes, not.
            model = _CORE.read_model(path)
            self.inputs = {port.any_name for port in model.inputs}
            # Compiling gives an output the further names of the steps that it fuses into it.
            self._outputs = [port.any_name for port in model.outputs]
            if shapes:
                model.reshape({name: list(shape) for name, shape in shapes.items()})
            compiled = _CORE.compile_model(model, "CPU", options)
        except RuntimeError as error:
            raise InputError(
                f"{path}: missing, damaged, or not a graph that fits its config"
            ) from error
        self._path, ports = path, compiled.outputs
        known = shapes and all(
            port.partial_shape.is_static and port.element_type == openvino.Type.f32
            for port in ports
        )
        named = zip(self._outputs, ports, strict=True)
        self._fixed = {name: tuple(port.shape) for name, port in named if known}
        self._idle: SimpleQueue[openvino.InferRequest] = SimpleQueue()
        for _ in range(streams):
            self._idle.put(compiled.create_infer_request())

    def __call__(self, inputs: Mapping[str, NDArray[Any]]) -> Tensors:
        # Outputs of a known size go straight into new arrays, which spares copying them.
        outputs = {name: np.empty(shape, np.float32) for name, shape in self._fixed.items()}
        request = self._idle.get()
        try:
            for name, array in outputs.items():
                request.set_tensor(name, openvino.Tensor(array, shared_memory=True))
            found = request.infer(dict(inputs), share_inputs=True, share_outputs=bool(outputs))
        except RuntimeError as error:
            shapes = ", ".join(f"{name} {x.shape}" for name, x in inputs.items())
            raise InputError(f"{self._path}: the graph cannot run on {shapes}") from error
        finally:
            self._idle.put(request)
        return outputs or dict(zip(self._outputs, found.to_tuple(), strict=True))


class Runtime:
    """Divides the cores among `streams` calls of detectors' graphs. Further callers take turns.

    One frame to a core does more in a second than each frame spread over all the cores.
    """

    def __init__(self, streams: int = 1) -> None:
        self._streams, self._turns = streams, threading.Semaphore(streams)
        self._callers, self._busy_until = set[int](), 0.0
        self._graph = lru_cache(maxsize=16)(self._compile)
        # One lock for each shape, so that a new one holds up no stream of another.
        self._compiling: dict[object, threading.Lock] = {}

    @property
    def busy(self) -> bool:
        """Whether another call would have to wait, or one lately had to."""
        return len(self._callers) >= self._streams or time.monotonic() < self._busy_until

    def run(self, path: Path, inputs: Tensors, fixed: bool, exact: bool = False) -> Tensors:
        """With `fixed`, the graph is compiled for these shapes. Other inputs give no outputs."""
        shapes = tuple((name, x.shape) for name, x in inputs.items()) if fixed else ()
        with self._compiling.setdefault((path, shapes), threading.Lock()):
            graph = self._graph(path, shapes, exact)
        self._callers.add(threading.get_ident())
        asked = time.monotonic()
        try:
            with self._turns:
                if (now := time.monotonic()) - asked > LONG_WAIT_SECONDS:
                    self._busy_until = now + BUSY_SECONDS
                return graph(inputs) if graph.inputs == inputs.keys() else {}
        finally:
            self._callers.discard(threading.get_ident())

    def _compile(
        self, path: Path, shapes: tuple[tuple[str, tuple[int, ...]], ...], exact: bool
    ) -> Graph:
        return Graph(path, dict(shapes), exact=exact, streams=self._streams)
