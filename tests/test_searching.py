import math

import numpy as np
import pytest

import opsmith


@pytest.mark.parametrize("side", ["left", "right"])
@pytest.mark.parametrize("length", [0, 1, 2, 7, 1000])
def test_searchsorted_matches_numpy(side, length):
    rng = np.random.default_rng(0)
    sequence, values = np.sort(rng.integers(0, 50, length)), rng.integers(-2, 53, 101)
    got = opsmith.searchsorted(opsmith.tensor(sequence), opsmith.tensor(values), side=side)
    np.testing.assert_array_equal(got, sequence.searchsorted(values, side))


def test_a_nan_in_the_sequence_is_above_every_number():
    sequence = opsmith.tensor([1, math.nan, math.nan])
    assert opsmith.searchsorted(sequence, opsmith.tensor([0, 2, math.nan])).tolist() == [0, 1, 3]


def test_numbers_do_not_wrap_to_a_narrow_dtype():
    x = opsmith.tensor([1, 44], dtype=opsmith.uint8)
    assert opsmith.bucketize(257, x).item() == 2
    assert opsmith.isin(x, 300).tolist() == [False, False]


def test_a_sorter_out_of_range_is_an_error():
    with pytest.raises((RuntimeError, IndexError), match="2"):
        opsmith.searchsorted(opsmith.ones(2), 1.0, sorter=opsmith.tensor([0, 2]))


@pytest.mark.parametrize("element", [-1, 2**62, 2**63 - 1])
def test_bincount_refuses_impossible_bins(element):
    with pytest.raises((RuntimeError, MemoryError)):
        opsmith.tensor([0, element]).bincount()


def test_histc_at_the_limits_of_float32():
    assert opsmith.tensor([-3e38, 1e38, 3e38]).histc(2).tolist() == [1, 2]
    assert opsmith.tensor([1e30, 1e30]).histc(3).tolist() == [0, 2, 0]
    assert opsmith.tensor([math.nan, 0.5]).histc(1, 0, 1).tolist() == [1]
    with pytest.raises(RuntimeError, match="not finite"):
        opsmith.tensor([math.inf, 0]).histc()


def test_unique_rows_match_numpy():
    values = np.random.default_rng(0).integers(-1, 2, (500, 4))
    got = opsmith.tensor(values).unique(return_inverse=True, return_counts=True, dim=0)
    want = np.unique(values, return_inverse=True, return_counts=True, axis=0)
    for actual, expected in zip(got, want, strict=True):
        np.testing.assert_array_equal(actual, expected.squeeze())


def test_unique_alone_is_a_tensor_and_keeps_each_nan():
    x = opsmith.tensor([math.nan, 1, 1, math.nan])
    np.testing.assert_array_equal(x.unique(return_counts=False), [1, math.nan, math.nan])


@pytest.mark.parametrize("flags", [[True, False, True], [True], [False, False], []])
def test_unique_counts_bools(flags):
    values, counts = opsmith.tensor(flags, dtype=opsmith.bool).unique(return_counts=True)
    assert values.tolist() == sorted(set(flags))
    assert counts.tolist() == [flags.count(value) for value in values.tolist()]
