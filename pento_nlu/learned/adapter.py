"""Adds the bundled low-rank changes to MiniLM's weights, so that it tells requests apart."""

from pathlib import Path

import numpy as np

from pento_nlu.learned.tables import read_table, unrounded

_LARGEST = 64  # of a weight. With all eight bits, onnxruntime's products overflow on AVX2.


def adapted(model_file: Path) -> bytes:
    """Returns a quantised ONNX model of MiniLM with the changes. It is as fast as before."""
    import onnx
    from onnx.numpy_helper import from_array, to_array

    table = read_table("adapter", "en")
    assert table
    changes, model = unrounded(table[1]), onnx.load(model_file)
    stored = {tensor.name: tensor for tensor in model.graph.initializer}
    inputs = {node.name: node.input for node in model.graph.node}
    for layer in {name.rpartition(".")[0] for name in changes}:
        path = layer.replace(".", "/").replace("layer/", "layer.")
        name = inputs[f"/{path}/MatMul_quant"][1]
        levels, scales = stored[name], stored[name.replace("_quantized", "_scale")]
        weights = to_array(levels) * to_array(scales)
        weights += changes[f"{layer}.down"].T @ changes[f"{layer}.up"]
        steps = np.abs(weights).max(axis=0) / _LARGEST
        levels.CopyFrom(from_array(np.round(weights / steps).astype(np.int8), levels.name))
        scales.CopyFrom(from_array(steps, scales.name))
    return bytes(model.SerializeToString())
