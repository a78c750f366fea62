"""Parakeet's three networks as ONNX graphs, written from the publisher's weights.

NVIDIA publishes no ONNX files, and exporting them would take PyTorch. The layers are those of
Rekesh et al., "Fast Conformer" (2023), and the weights have their names in `transformers`.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from pento_nlu.errors import needs_extra

with needs_extra("speech"):
    import onnx
    from onnx import helper, numpy_helper

Weights = Callable[[str], NDArray[np.float32]]
"""Gives a tensor of the model by its name."""

_FLOAT, _INT = onnx.TensorProto.FLOAT, onnx.TensorProto.INT64
_RUNTIME = "com.microsoft"  # the domain of ONNX Runtime's own operators
_LEVELS = 63  # of a weight; with more, products overflow on x86 processors that lack VNNI
_EPSILON = 1e-5  # of batch normalisation


class _Graph:
    """Collects nodes. A value is known by its name, and any other operand becomes a constant."""

    def __init__(self, weights: Weights, **inputs: int) -> None:
        self.weights = weights
        opsets = [helper.make_opsetid("", 17), helper.make_opsetid(_RUNTIME, 1)]
        declared = [
            helper.make_tensor_value_info(name, kind, None) for name, kind in inputs.items()
        ]
        graph = helper.make_graph([], "parakeet", declared, [])
        self._model = helper.make_model(graph, opset_imports=opsets, ir_version=8)

    def __call__(self, operator: str, *operands: str | ArrayLike, **attributes: Any) -> str:
        names = [each if isinstance(each, str) else self._constant(each) for each in operands]
        result = f"value{len(self._model.graph.node)}"
        self._model.graph.node.append(helper.make_node(operator, names, [result], **attributes))
        return result

    def _constant(self, value: ArrayLike) -> str:
        array, name = np.asarray(value), f"constant{len(self._model.graph.initializer)}"
        array = array.astype(np.float32) if array.dtype == np.float64 else array
        self._model.graph.initializer.append(numpy_helper.from_array(array, name))
        return name

    def finish(self, *outputs: str) -> bytes:
        declared = (helper.make_tensor_value_info(name, _FLOAT, None) for name in outputs)
        self._model.graph.output.extend(declared)
        return bytes(self._model.SerializeToString())

    def product(self, rows: str, matrix: NDArray[np.float32]) -> str:
        """Multiply by a matrix that has a row for each output, in 8 bits."""
        matrix = matrix.reshape(len(matrix), -1)
        scales = np.abs(matrix).max(axis=1) / _LEVELS + np.float32(1e-12)
        levels = np.rint(matrix / scales[:, None]).astype(np.int8).T
        # The runtime rounds all rows on one scale, on which a loud frame would drown the others.
        peaks = self("Add", self("ReduceMax", self("Abs", rows), axes=[-1]), 1e-12)
        operands = self("Div", rows, peaks), levels, scales
        return self("Mul", self("DynamicQuantizeMatMul", *operands, domain=_RUNTIME), peaks)

    def project(self, rows: str, layer: str) -> str:
        return self.product(rows, self.weights(f"{layer}.weight"))

    def affine(self, rows: str, layer: str) -> str:
        return self("Add", self.project(rows, layer), self.weights(f"{layer}.bias"))

    def normalise(self, rows: str, layer: str) -> str:
        return self("LayerNormalization", rows, *self.parameters(layer))

    def parameters(self, layer: str, names: Sequence[str] = ("weight", "bias")) -> list[Any]:
        return [self.weights(f"{layer}.{name}") for name in names]

    def swish(self, rows: str) -> str:
        return self("Mul", rows, self("Sigmoid", rows))

    def columns(self, rows: str, start: int, end: int) -> str:
        return self("Slice", rows, [start], [end], [-1])


def encoder(weights: Weights, layers: Iterable[int]) -> bytes:
    """Builds the graph from `features`, a row each 10 ms, to frames of 80 ms.

    `distances` has a row of sinusoids for each distance between two frames, and `pairs` says
    which row belongs to each pair of frames, once for each head of attention.
    """
    graph = _Graph(weights, features=_FLOAT, distances=_FLOAT, pairs=_INT)
    frames = _subsampled(graph, "encoder.subsampling")
    for number in layers:
        layer = f"encoder.layers.{number}"
        for part, norm, name in (
            (_feed_forward, "feed_forward1", "feed_forward1"),
            (_attention, "self_att", "self_attn"),
            (_convolution, "conv", "conv"),
            (_feed_forward, "feed_forward2", "feed_forward2"),
        ):
            normalised = graph.normalise(frames, f"{layer}.norm_{norm}")
            frames = graph("Add", frames, part(graph, normalised, f"{layer}.{name}"))
        frames = graph.normalise(frames, f"{layer}.norm_out")
    return graph.finish(graph.affine(frames, "encoder_projector"))


def _subsampled(graph: _Graph, part: str) -> str:
    def convolved(image: str, number: int, **options: Any) -> str:
        return graph("Conv", image, *graph.parameters(f"{part}.layers.{number}"), **options)

    halving = {"strides": [2, 2], "pads": [1, 1, 1, 1]}
    channels = len(graph.weights(f"{part}.layers.0.bias"))
    image = graph("Relu", convolved(graph("Unsqueeze", "features", [0, 1]), 0, **halving))
    for number in (2, 5):
        image = convolved(image, number, group=channels, **halving)
        image = graph("Relu", convolved(image, number + 1))
    rows = graph("Flatten", graph("Transpose", image, perm=[0, 2, 1, 3]), axis=2)
    weight, bias = graph.parameters(f"{part}.linear")
    return graph("Gemm", rows, weight, bias, transB=1)


def _feed_forward(graph: _Graph, frames: str, part: str) -> str:
    hidden = graph.swish(graph.project(frames, f"{part}.linear1"))
    return graph.product(hidden, graph.weights(f"{part}.linear2.weight") * np.float32(0.5))


def _attention(graph: _Graph, frames: str, part: str) -> str:
    content_bias, distance_bias = graph.parameters(part, ("bias_u", "bias_v"))
    heads, width = content_bias.shape

    def by_head(rows: str, name: str, order: Sequence[int] = (1, 0, 2)) -> str:
        split = graph("Reshape", graph.project(rows, f"{part}.{name}_proj"), [-1, heads, width])
        return graph("Transpose", split, perm=order)

    def matches(bias: NDArray[np.float32], rows: str, name: str) -> str:
        return graph("MatMul", graph("Add", queries, bias[:, None]), by_head(rows, name, (1, 2, 0)))

    queries = by_head(frames, "q")
    by_distance = matches(distance_bias, "distances", "relative_k")
    by_pair = graph("GatherElements", by_distance, "pairs", axis=2)
    scores = graph("Mul", graph("Add", matches(content_bias, frames, "k"), by_pair), width**-0.5)
    mixed = graph("MatMul", graph("Softmax", scores), by_head(frames, "v"))
    joined = graph("Flatten", graph("Transpose", mixed, perm=[1, 0, 2]), axis=1)
    return graph.project(joined, f"{part}.o_proj")


def _convolution(graph: _Graph, frames: str, part: str) -> str:
    kernel = graph.weights(f"{part}.depthwise_conv.weight")
    channels, _, taps = kernel.shape
    doubled = graph.project(frames, f"{part}.pointwise_conv1")
    gate = graph("Sigmoid", graph.columns(doubled, channels, 2 * channels))
    gated = graph("Mul", graph.columns(doubled, 0, channels), gate)
    names = "weight", "bias", "running_mean", "running_var"
    gain, bias, mean, variance = graph.parameters(f"{part}.norm", names)
    gain = gain / np.sqrt(variance + _EPSILON)
    # As an image one pixel high, for which the runtime has a faster routine.
    image = graph("Unsqueeze", graph("Transpose", gated), [0, 2])
    operands = image, (kernel * gain[:, None, None])[:, None], bias - mean * gain
    image = graph("Conv", *operands, group=channels, pads=[0, taps // 2, 0, taps // 2])
    hidden = graph.swish(graph("Transpose", graph("Squeeze", image, [0, 2])))
    return graph.project(hidden, f"{part}.pointwise_conv2")


def predictor(weights: Weights, layers: int) -> bytes:
    """Builds one step of the LSTM, from `pieces` and `states` to predictions and next states."""
    graph = _Graph(weights, pieces=_INT, states=_FLOAT)
    embedding = weights("decoder.embedding.weight")
    rows, width = graph("Gather", embedding, "pieces"), embedding.shape[1]

    def block(matrix: str, number: int) -> str:
        return graph.columns(matrix, number * width, (number + 1) * width)

    states = []
    for layer in range(layers):
        names = [f"{kind}_{side}_l{layer}" for kind in ("weight", "bias") for side in ("ih", "hh")]
        forward, recurrent, *biases = graph.parameters("decoder.lstm", names)
        hidden, cell = block("states", 2 * layer), block("states", 2 * layer + 1)
        sums = graph.product(rows, forward), graph.product(hidden, recurrent), sum(biases)
        gates = graph("Sum", *sums)
        admit, keep, emit = (graph("Sigmoid", block(gates, number)) for number in (0, 1, 3))
        fresh = graph("Mul", admit, graph("Tanh", block(gates, 2)))
        cell = graph("Add", graph("Mul", keep, cell), fresh)
        rows = graph("Mul", emit, graph("Tanh", cell))
        states += [rows, cell]
    predictions = graph.affine(rows, "decoder.decoder_projector")
    return graph.finish(predictions, graph("Concat", *states, axis=1))


def joint(weights: Weights, pieces: int) -> bytes:
    """Builds the graph that scores pieces and durations by `sums` of a frame and a prediction."""
    graph = _Graph(weights, sums=_FLOAT)
    logits = graph.affine(graph("Relu", "sums"), "joint.head")
    spans = (0, pieces), (pieces, len(weights("joint.head.bias")))
    return graph.finish(*(graph("LogSoftmax", graph.columns(logits, *span)) for span in spans))
