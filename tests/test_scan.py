import math

import numpy as np
import pytest

import opsmith


@pytest.mark.parametrize("dim", [0, 1, 2])
def test_running_totals_across_tiles(dim):
    values = np.random.default_rng(0).integers(-9, 10, (3, 40, 1025))
    x = opsmith.from_numpy(values)
    np.testing.assert_array_equal(x.cumsum(dim), values.cumsum(dim))
    np.testing.assert_array_equal(x.cummin(dim).values, np.minimum.accumulate(values, dim))


def test_a_float32_running_sum_does_not_stall():
    assert opsmith.tensor([2.0**24] + [1.0] * 100).cumsum(0)[-1].item() == 2**24 + 100


def test_cummax_keeps_a_nan_and_the_latest_tie():
    values, indices = opsmith.tensor([1, 1, 0, math.nan, 5]).cummax(0)
    np.testing.assert_array_equal(values, [1, 1, 1, math.nan, math.nan])
    assert indices.tolist() == [0, 1, 1, 3, 3]


def test_logcumsumexp_with_infinities():
    x = opsmith.tensor([-math.inf, -math.inf, 0, math.inf, math.inf])
    assert x.logcumsumexp(0).tolist() == x.tolist()


def test_logcumsumexp_gradient_after_a_huge_element():
    x = opsmith.tensor([1e4, 1.0, 2.0], requires_grad=True)
    x.logcumsumexp(0).backward(opsmith.tensor([0.3, -0.7, 1.1]))
    assert x.grad.tolist() == pytest.approx([0.7, 0, 0], abs=1e-6)


@pytest.mark.parametrize("name", ["uint8", "int8", "int16", "int32"])
def test_narrow_totals_wrap(name):
    values = np.random.default_rng(0).integers(-(2**31), 2**31, (40, 7)) | 1
    x, dtype = opsmith.tensor(values), getattr(opsmith, name)
    for dim in (0, 1):
        np.testing.assert_array_equal(x.cumsum(dim, dtype=dtype), values.cumsum(dim).astype(name))
        np.testing.assert_array_equal(x.cumprod(dim, dtype=dtype), values.cumprod(dim).astype(name))


def test_diff_of_a_huge_order_is_empty():
    assert opsmith.ones(2, 3).diff(2**62).shape == (2, 0)
    assert opsmith.ones(2**61 + 3, 0).diff(2**61, 0).shape == (3, 0)
    assert opsmith.empty(2, 2**40 + 3, device="meta").diff(2**40).shape == (2, 3)


def test_trapezoid_wants_a_point_per_sample():
    with pytest.raises(RuntimeError, match=r"\[2\] and \[2, 3\]"):
        opsmith.trapezoid(opsmith.ones(2, 3), opsmith.ones(2))
