"""Activations at their corners and far out, and their errors."""

import math

import pytest
from samples import assert_same

import opsmith
from opsmith.nn import functional as F

NAMES = [
    "celu", "elu", "gelu", "hardshrink", "hardsigmoid", "hardswish", "hardtanh", "leaky_relu",
    "logsigmoid", "mish", "relu", "relu6", "selu", "silu", "softplus", "softshrink", "softsign",
    "tanhshrink",
]  # fmt: skip


@pytest.mark.parametrize("name", NAMES)
def test_corners_and_extremes_match_pytorch(torch, name):
    def run(lib):
        points = [0.0, 0.5, 1.0, 3.0, 6.0, 20.0, 21.0, 100.0, 1e10]
        x = lib.tensor([*points, *(-point for point in points)], requires_grad=True)
        y = getattr(lib.nn.functional, name)(x)
        return y, *lib.autograd.grad(y.sum(), x)

    assert_same(run(opsmith), run(torch), 1e-5)


@pytest.mark.parametrize("name", NAMES)
def test_nan_passes_through(name):
    assert math.isnan(getattr(F, name)(opsmith.tensor(math.nan)).item())


def test_softplus_does_not_overflow_below_a_high_threshold():
    assert F.softplus(opsmith.tensor(500.0), threshold=1000).item() == 500


@pytest.mark.parametrize(
    ("error", "message", "call"),
    [
        (RuntimeError, "even size", F.glu),
        (RuntimeError, "alpha", lambda x: F.celu(x, 0)),
        (RuntimeError, "approximate", lambda x: F.gelu(x, approximate="fast")),
        (RuntimeError, "lambd", lambda x: F.softshrink(x, -1)),
        (RuntimeError, "3 channels", lambda x: F.prelu(x, opsmith.ones(2))),
        (RuntimeError, "negative limit", lambda x: F.hardtanh(x.to(opsmith.uint8))),
        (RuntimeError, "300", lambda x: F.threshold(x.to(opsmith.int8), 0, 300)),
        (ValueError, "min_val", lambda x: F.hardtanh(x, 2, 1)),
    ],
)
def test_bad_arguments_are_errors(error, message, call):
    with pytest.raises(error, match=message):
        call(opsmith.ones(2, 3))
