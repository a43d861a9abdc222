import math

import numpy as np
import pytest

import opsmith


def lines(dtype, length):
    """Spread out, tied, already in order, and with the values that keys treat specially."""
    rng = np.random.default_rng(length)
    if np.dtype(dtype).kind == "f":
        spread = rng.standard_normal(length).astype(dtype)
        special = np.array([0.0, -0.0, np.inf, -np.inf, np.nan, -np.nan], dtype)
    else:
        limits = np.iinfo(dtype)
        spread = rng.integers(limits.min, limits.max, length, dtype)
        special = np.array([0, limits.min, limits.max], dtype)
    mixed = np.where(rng.random(length) < 0.1, rng.choice(special, length), spread)
    return np.stack([spread, rng.integers(0, 5, length).astype(dtype), np.sort(spread), mixed])


@pytest.mark.parametrize("dtype", ["float32", "float64", "float16", "int64", "int32", "uint8"])
@pytest.mark.parametrize("length", [24, 25, 100, 5000, 70_000])
def test_ranks_agree_with_a_stable_sort(dtype, length):
    values = lines(dtype, length)
    x = opsmith.from_numpy(values)
    rising = np.argsort(values, kind="stable")
    falling = length - 1 - np.argsort(values[:, ::-1], kind="stable")[:, ::-1]
    np.testing.assert_array_equal(x.sort().values, np.take_along_axis(values, rising, 1))
    np.testing.assert_array_equal(x.t().argsort(0), rising.T)
    np.testing.assert_array_equal(x.argsort(descending=True), falling)
    for k in (1, 9, length // 3):
        np.testing.assert_array_equal(x.topk(k).indices, falling[:, :k])
        np.testing.assert_array_equal(x.kthvalue(k).indices, rising[:, k - 1])


def test_bfloat16_sorts_nan_last():
    x = opsmith.tensor([math.nan, math.inf, 3e38, -1], dtype=opsmith.bfloat16)
    assert x.argsort().tolist() == [3, 2, 1, 0]


def test_medians_and_nan():
    x = opsmith.tensor([[3, math.nan, 1, math.nan], [math.nan] * 4, [4, 2, 3, 1]])
    assert x.median(1).indices.tolist() == [1, 0, 1]
    np.testing.assert_array_equal(x.nanmedian(1).values, [1, math.nan, 2])
    np.testing.assert_array_equal(x.quantile(0.5, 1), [math.nan, math.nan, 2.5])
    np.testing.assert_array_equal(x.nanquantile(0.5, 1), [2, math.nan, 2.5])


def test_ranks_out_of_range_are_errors():
    x = opsmith.ones(3)
    for method, wrong in [(x.topk, (-1, 4)), (x.kthvalue, (0, 4)), (x.quantile, (1.5, math.nan))]:
        for value in wrong:
            with pytest.raises(RuntimeError, match=str(value)):
                method(value)
    with pytest.raises(IndexError):
        opsmith.ones(0).mode()
