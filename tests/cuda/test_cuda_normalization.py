"""The normalization layers: rows of every length, and channels in every layout."""

import pytest
from against_cpu import FLOATS, check, large, leaves, noise

import opsmith
import opsmith.nn.functional as F

LONG = large(1_000_000, 20_000)


def by_rows(x, weight=None, bias=None):
    return F.layer_norm(x, x.shape[-1:], weight, bias), F.rms_norm(x, x.shape[-1:], weight, 1e-3)


def by_channels(x, weight=None, bias=None):
    mean, var = x.new_zeros(x.shape[1]), x.new_ones(x.shape[1])
    trained = F.batch_norm(x, mean, var, weight, bias, training=True)
    evaluated = F.batch_norm(x, mean, var, weight, bias)
    return trained, evaluated, mean, var, F.group_norm(x, 2, weight, bias)


@pytest.mark.parametrize(
    "shape",
    [(70, 1), (large(70_000, 2100), 6), (70, 64), (40, 131), (30, 300), (2, 4100), (2, LONG + 1)],
    ids=str,
)
def test_rows(shape):
    check(by_rows, *leaves(shape, shape[1:], shape[1:]), tolerance=1e-9)


@pytest.mark.parametrize(
    "shape", [(9, 4), (LONG // 8, 34), (3, 4, 2), (140, 2, 7), (2, 6, 7, 7), (2, 2, LONG)], ids=str
)
def test_channels(shape):
    check(by_channels, *leaves(shape, shape[1:2], shape[1:2]), tolerance=1e-9)


@pytest.mark.parametrize("dtype", FLOATS, ids=str)
def test_every_dtype(dtype):
    for kept in {dtype, opsmith.promote_types(dtype, opsmith.float32)}:
        for width in (24, 37, 520):
            check(by_rows, *leaves((3, width), dtype=dtype), *leaves([width], [width], dtype=kept))
        for shape in [(9, 4), (3, 4, 8), (3, 4, 5)]:
            check(by_channels, *leaves(shape, dtype=dtype), *leaves([4], [4], dtype=kept))


@pytest.mark.parametrize("wanted", [(0,), (1,), (2,), (0, 2)], ids=str)
def test_some_of_the_gradients(wanted):
    for layers, shapes in [(by_rows, [(5, 40), [40], [40]]), (by_channels, [(3, 4, 5), [4], [4]])]:
        check(layers, *(noise(*s).requires_grad_(i in wanted) for i, s in enumerate(shapes)))


def test_layouts():
    x, weight = leaves((3, 4, 5, 2), [4])
    check(lambda x, w: F.instance_norm(x, weight=w), x, weight)
    check(lambda x, w: by_channels(x.contiguous(memory_format=opsmith.channels_last), w), x, weight)
    check(lambda x: (*by_channels(x), *by_rows(x.transpose(1, 3))), x)
    check(lambda x, w: by_rows(x[1:].view(2, 8), w[1:]), *leaves([17], [9]))
    check(by_rows, *leaves((0, 4), [4], [4]))


@pytest.mark.parametrize("length", [40, 1000, 2 * LONG])
def test_float32_far_from_zero_loses_nothing(length):
    x = (noise(2, 2, length) + 1e5).requires_grad_()
    check(lambda x: (F.layer_norm(x[0], [length]), F.batch_norm(x, None, None, training=True)), x)


def test_constant_rows_infinities_and_nan():
    x = noise(4, 50)
    x[0], x[1, 3], x[2, 49] = 0.1, opsmith.inf, opsmith.nan
    check(by_rows, x)
    check(lambda x: F.batch_norm(x.t(), None, None, training=True), x)
