"""A PyTorch module as one ONNX file that stands alone."""

import copy
import warnings
from collections.abc import Mapping, Sequence
from pathlib import Path

import onnx
import torch
from torch import Tensor, nn

from whenwhere.files import atomic
from whenwhere.models.folder import CONFIG, Settings


def export_graph(
    module: nn.Module,
    inputs: Mapping[str, Tensor],
    outputs: Sequence[str],
    dynamic: Mapping[str, Mapping[int, str]],
    path: Path,
    config: Settings,
    half: bool = False,
) -> None:
    """Trace `module` on `inputs`, in their order. Batch norm is folded into the convolutions.

    `dynamic` names the axes of inputs and outputs that may change. The config is stored in the
    metadata, under the name of its file. With `half`, kernels are stored in float16.
    """
    module = copy.deepcopy(module).cpu().eval()
    # The tracing exporter warns that it is old, but it is much quicker than its successor,
    # which also writes the paths of source files into the graph.
    with atomic(path) as scratch, warnings.catch_warnings(action="ignore"):
        torch.onnx.export(
            module,
            tuple(inputs.values()),
            scratch,
            input_names=list(inputs),
            output_names=list(outputs),
            dynamic_axes=dynamic,
            opset_version=17,
            dynamo=False,
        )
        graph = onnx.load(scratch)
        if half:
            _store_in_half(graph.graph)
        onnx.helper.set_model_props(graph, {CONFIG: config.model_dump_json()})
        onnx.save(graph, scratch)


def _store_in_half(graph: onnx.GraphProto) -> None:
    """The arithmetic stays float32, since a runtime folds the casts as it loads the graph."""
    for stored in graph.initializer:
        if stored.data_type == onnx.TensorProto.FLOAT and len(stored.dims) == 4:
            name, values = stored.name, onnx.numpy_helper.to_array(stored)
            stored.CopyFrom(onnx.numpy_helper.from_array(values.astype("float16"), f"{name}.half"))
            cast = onnx.helper.make_node("Cast", [stored.name], [name], to=onnx.TensorProto.FLOAT)
            graph.node.insert(0, cast)
