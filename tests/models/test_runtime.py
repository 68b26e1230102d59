import numpy as np
import onnx
import onnx.parser
import pytest

from whenwhere.errors import InputError
from whenwhere.models.runtime import Graph

X = np.array([0, 5, 0, 7], np.float32)


def graph(folder, output, node):
    text = f'<ir_version: 8, opset_import: ["" : 17]> g (float[N] x) => ({output}) {{ {node} }}'
    onnx.save(onnx.parser.parse_model(text), folder / "model.onnx")
    return Graph(folder / "model.onnx", {"x": X.shape})


@pytest.mark.parametrize(
    ("output", "node", "expected"),
    [("int64[1] y", "y = ArgMax(x)", [3]), ("int64[1, M] y", "y = NonZero(x)", [[1, 3]])],
)
def test_a_fixed_graph_may_give_integers_and_any_number_of_them(tmp_path, output, node, expected):
    run = graph(tmp_path, output, node)
    first = run({"x": X})["y"]
    run({"x": -X[::-1]})
    assert (first.tolist(), first.dtype) == (expected, np.int64)


def test_a_graph_that_cannot_run_is_named(tmp_path):
    with pytest.raises(InputError, match=r"model\.onnx: the graph cannot run on x \(3,\)"):
        graph(tmp_path, "float[N] y", "y = Relu(x)")({"x": X[:3]})
