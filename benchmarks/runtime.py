"""One pass of a detector's graph at 384x640, by runtime, precision and threads.

python benchmarks/runtime.py MODEL        (needs onnxruntime, and a model without memory)
"""

import os
import sys
import time
from functools import partial
from pathlib import Path

os.environ.update(OPENVINO_TELEMETRY_OPTOUT="1", ORT_DISABLE_TELEMETRY="1")

import numpy as np
import onnxruntime
import openvino

GRAPH = Path(sys.argv[1], "model.onnx")
IMAGE = np.random.default_rng(0).integers(0, 256, (1, 384, 640, 3), np.uint8)


def onnx_runtime(threads):
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    options.add_session_config_entry("session.force_spinning_stop", "1")
    return partial(onnxruntime.InferenceSession(GRAPH, options).run, None, {"image": IMAGE})


def open_vino(precision, fixed, threads):
    model = openvino.Core().read_model(GRAPH)
    if fixed:
        model.reshape(IMAGE.shape)
    options = {"INFERENCE_PRECISION_HINT": precision, "INFERENCE_NUM_THREADS": threads}
    request = openvino.Core().compile_model(model, "CPU", options).create_infer_request()
    return partial(request.infer, IMAGE, share_inputs=True, share_outputs=True)


MAKERS = {
    "ONNX Runtime, float32": onnx_runtime,
    "OpenVINO, float32": partial(open_vino, "f32", True),
    "OpenVINO, bfloat16, free shape": partial(open_vino, "bf16", False),
    "OpenVINO, bfloat16": partial(open_vino, "bf16", True),
}
runs = {(name, threads): make(threads) for name, make in MAKERS.items() for threads in (1, 2)}
taken = {case: [] for case in runs}
for _ in range(10):
    for case, run in runs.items():
        for _ in range(5):
            began = time.perf_counter()
            run()
            taken[case].append(1000 * (time.perf_counter() - began))
print("| Runtime | ms, 1 thread | ms, 2 threads |\n|---|--:|--:|")
for name in MAKERS:
    print(f"| {name} | {np.median(taken[name, 1]):.1f} | {np.median(taken[name, 2]):.1f} |")
