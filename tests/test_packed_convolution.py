"""The packed convolution against the ordinary one in float64, and its checks."""

import math

import numpy as np
import pytest

import opsmith
from opsmith.nn import functional as F
from opsmith.registry import invoke

# Input shape, output channels, kernel size, stride, padding, dilation and groups.
LAYERS = {
    "stem": ((2, 3, 45, 38), 24, (7, 7), (2, 2), (3, 3), (1, 1), 1),
    "3x3": ((3, 37, 13, 18), 83, (3, 3), (1, 1), (1, 1), (1, 1), 1),
    "3x3-unpadded": ((2, 64, 9, 7), 64, (3, 3), (1, 1), (0, 0), (1, 1), 2),
    "3x3-narrow": ((5, 16, 1, 3), 9, (3, 3), (1, 1), (1, 1), (1, 1), 1),
    "3x3-long-rows": ((1, 8, 5, 1100), 16, (3, 3), (1, 1), (2, 1), (1, 1), 1),
    "strided": ((2, 20, 17, 16), 33, (3, 2), (2, 3), (1, 0), (1, 1), 1),
    "dilated": ((1, 12, 9, 9), 18, (3, 3), (1, 1), (12, 20), (12, 20), 3),
    "pointwise": ((2, 48, 11, 5), 100, (1, 1), (1, 1), (0, 0), (1, 1), 1),
    "pointwise-strided": ((2, 9, 14, 15), 40, (1, 1), (2, 2), (0, 1), (1, 1), 1),
    "one-pixel": ((1, 96, 1, 1), 24, (1, 1), (1, 1), (0, 0), (1, 1), 1),
    "one-filter": ((2, 5, 6, 7), 1, (2, 3), (1, 1), (1, 1), (1, 1), 1),
    "depthwise": ((2, 75, 14, 11), 75, (3, 3), (1, 1), (1, 1), (1, 1), 75),
    "depthwise-strided": ((1, 32, 40, 41), 32, (5, 5), (2, 2), (0, 0), (1, 2), 32),
    "depthwise-doubled": ((1, 6, 8, 8), 12, (3, 3), (1, 1), (1, 1), (1, 1), 6),
}
CASES = [(name, 0) for name in LAYERS]
CASES += [(name, 2) for name in LAYERS if name.startswith("3x3")]
ACTIVATIONS = [
    lambda x: x,
    lambda x: x.clamp(-1, 2),
    F.hardswish,
    F.silu,
    F.gelu,
    lambda x: F.gelu(x, approximate="tanh"),
]


def operands(name):
    shape, out, kernel, *options = LAYERS[name]
    weight = opsmith.randn(out, shape[1] // options[-1], *kernel)
    return opsmith.randn(shape), weight / math.sqrt(weight[0].numel()), opsmith.randn(out), options


def packed(x, weight, bias, options, method, residual=None, activation=0):
    filters = invoke("_pack_convolution", weight, options[-1], method)
    arguments = (bias, residual, activation, -1.0, 2.0, weight.shape, *options, method)
    return invoke("_packed_convolution", x, filters, *arguments)


def channels_last(x):
    return x.contiguous(memory_format=opsmith.channels_last)


def strided(x):
    return opsmith.stack([x, x], -1)[..., 0]


@pytest.mark.parametrize("layout", [opsmith.clone, channels_last, strided])
@pytest.mark.parametrize(("name", "method"), CASES)
def test_layer_matches_the_plain_sum(name, method, layout):
    x, weight, bias, options = operands(name)
    sums = F.conv2d(x.double(), weight.double(), None, *options)
    residual = opsmith.randn(sums.shape)
    results = [(packed(layout(x), weight, None, options, method), sums)]
    for code, activation in enumerate(ACTIVATIONS):
        got = packed(layout(x), weight, bias, options, method, layout(residual), code)
        results.append((got, activation(sums + bias[:, None, None] + residual)))
    for got, want in results:
        assert got.is_contiguous(memory_format=opsmith.channels_last)
        tolerance = 4e-6 * sums.abs().max().item()
        np.testing.assert_allclose(got.numpy(), want.numpy(), rtol=0, atol=tolerance)


@pytest.mark.parametrize(("name", "method"), CASES)
def test_thread_count_does_not_change_the_bits(name, method, four_threads):
    layer = operands(name)
    several = packed(*layer, method, activation=3)
    opsmith.set_num_threads(1)
    assert opsmith.equal(packed(*layer, method, activation=3), several)


@pytest.mark.parametrize("outlier", [1e6, 3e38, math.inf, math.nan])
@pytest.mark.parametrize("name", ["3x3", "3x3-unpadded"])
def test_an_outlier_reaches_only_its_own_windows(name, outlier):
    x, weight, bias, options = operands(name)
    x[1, 5, 3, 4] = outlier
    want = F.conv2d(x.double(), weight.double(), bias.double(), *options)
    got = packed(x, weight, bias, options, 2)
    marks = opsmith.zeros_like(x)
    marks[1, 5, 3, 4] = 1
    reached = F.conv2d(marks, opsmith.ones_like(weight), None, *options) > 0
    np.testing.assert_allclose(got[~reached].numpy(), want[~reached].numpy(), rtol=0, atol=1e-5)
    scale = outlier if math.isfinite(outlier) else 1
    np.testing.assert_allclose(got[reached].numpy(), want[reached].numpy(), atol=1e-6 * scale)


def test_a_clamp_keeps_nan_and_a_residual_broadcasts():
    x, weight, bias, options = operands("pointwise")
    x[1, 0, 2, 3] = math.nan
    got = packed(x, weight, None, options, 0, bias[:, None, None], activation=1)
    assert got.isnan().sum().item() == got[1, :, 2, 3].isnan().sum().item() == 100
    want = F.conv2d(x.double(), weight.double(), bias.double()).clamp(-1, 2)
    np.testing.assert_allclose(got.numpy(), want.numpy(), rtol=0, atol=1e-5)


@pytest.mark.parametrize(
    ("shape", "weight", "stride", "groups", "method"),
    [
        ((1, 64, 56, 56), (64, 64, 3, 3), 1, 1, 2),
        ((1, 512, 2, 2), (512, 512, 3, 3), 1, 1, 0),  # Larger filters would cost more to fetch.
        ((1, 64, 56, 56), (64, 64, 3, 3), 2, 1, 0),
        ((1, 64, 56, 56), (64, 1, 3, 3), 1, 64, 0),
        ((1, 64, 56, 56), (1, 64, 3, 3), 1, 1, -1),
        ((0, 64, 56, 56), (64, 64, 3, 3), 1, 1, -1),
    ],
)
def test_the_method_follows_the_shape(shape, weight, stride, groups, method):
    options = ([stride] * 2, [1, 1], [1, 1], groups)
    assert invoke("_convolution_method", shape, weight, *options) == method


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"input": opsmith.ones(1, 7, 9, 9)}, "needs an input of 8 channels"),
        ({"input": opsmith.ones(8, 9, 9)}, "4 dims"),
        ({"input": opsmith.ones(1, 8, 9, 9).double()}, "float64"),
        ({"packed": opsmith.ones(1, 16, 72)}, r"packed weight of shape \[1, 16, 128\]"),
        ({"bias": opsmith.ones(3)}, r"bias of shape \[16\]"),
        ({"residual": opsmith.ones(2, 16, 9, 9)}, "residual that broadcasts"),
        ({"activation": 6}, "unknown activation"),
        ({"weight_size": [16, 8, 3]}, "4 dims"),
        ({"weight_size": [16, 8, 5, 5]}, "does not suit"),
        ({"method": 3}, "does not suit"),
        ({"stride": [2, 2]}, "no stride"),
        ({"padding": [1]}, "2 values"),
        ({"groups": 0}, "into 0 groups"),
    ],
)
def test_bad_arguments_are_named(change, message):
    arguments = {
        "input": opsmith.ones(1, 8, 9, 9), "packed": opsmith.ones(1, 16, 128), "bias": None,
        "residual": None, "activation": 0, "low": 0.0, "high": 0.0, "weight_size": [16, 8, 3, 3],
        "stride": [1, 1], "padding": [1, 1], "dilation": [1, 1], "groups": 1, "method": 2,
    }  # fmt: skip
    with pytest.raises((RuntimeError, ValueError), match=f"_packed_convolution: .*{message}"):
        invoke("_packed_convolution", **(arguments | change))
