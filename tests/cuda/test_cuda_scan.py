"""Scans: many lines to a tile, lines of many tiles, lines cut into spans, and columns."""

import pytest
from against_cpu import DTYPES, check, large, noise

import opsmith

LONG = large(3_000_001, 9001)
SHAPES = [(700, 1), (700, 3), (300, 8), (9, 301), (3, 2048), (2, 4099), (1, LONG)]
SHAPES += [(3, 5, 70), (2, 203, 5), (1, LONG // 4, 2)]


@pytest.mark.parametrize("shape", SHAPES, ids=str)
def test_shapes(shape):
    x = noise(*shape, dtype=opsmith.float64).requires_grad_()
    check(lambda x: (x.cumsum(1), (1 + x / 1000).cumprod(1), x.logcumsumexp(1)), x, tolerance=1e-8)
    ties = noise(*shape, dtype=opsmith.int64)
    check(lambda x: (x.cumsum(1), (x | 1).cumprod(1), *x.cummax(1), *x.cummin(1)), ties)
    check(
        lambda x: (x.cumsum(1, dtype=opsmith.uint8), (x | 1).cumprod(1, dtype=opsmith.int32)), ties
    )


def test_lines_that_cross_tiles():
    check(lambda x: x.cumsum(1), noise(large(9000, 70), 1001, dtype=opsmith.int64))


@pytest.mark.parametrize("dtype", DTYPES, ids=str)
def test_every_dtype(dtype):
    x = noise(4, 37, dtype=dtype)
    check(lambda x: (x.cumsum(0), x.t().cumsum(0), x.cumprod(0), *x.cummax(1), *x.cummin(0)), x)
    if dtype.is_floating_point:
        check(lambda x: (x.logcumsumexp(1), x[0, 0].cumsum(0), x[:0].cumsum(1)), x.requires_grad_())


@pytest.mark.parametrize("dim", [0, 1])
def test_infinities_and_nan_stay_in_their_line(dim):
    x = noise(5, 300)
    x[0, :40] = x[1] = -opsmith.inf
    x[2, 7] = x[2, 90] = opsmith.inf
    x[3, 20] = x[3, 270] = opsmith.nan
    x = x if dim else x.t().contiguous()
    check(lambda x: (x.cumsum(dim), x.logcumsumexp(dim), *x.cummax(dim), *x.cummin(dim)), x)


def test_product_gradients_at_zeros_and_past_an_overflow():
    x = noise(3, 40)
    x[0, 5] = x[1, 5] = x[1, 30] = 0
    check(lambda x: (x.cumprod(1), x.prod(1)), x.requires_grad_())
    check(lambda x: x.cumprod(0)[:2], opsmith.full((30,), 1e38).requires_grad_())


def test_a_long_float32_sum_does_not_stall():
    x = opsmith.ones(LONG)
    x[0] = 2**24
    assert x.cuda().cumsum(0)[-1].item() == 2**24 + LONG - 1
