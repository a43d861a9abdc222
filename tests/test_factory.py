"""Edges and errors of the factories."""

import numpy as np
import pytest

import opsmith


def test_out_supplies_the_dtype():
    out = opsmith.empty(0, dtype=opsmith.float64)
    assert opsmith.arange(0, 0.25, 0.1, out=out).tolist() == [0, 0.1, 0.2]
    assert opsmith.ones(2, out=opsmith.empty(2, dtype=opsmith.int8)).tolist() == [1, 1]


def test_linspace_is_symmetric_and_hits_both_ends():
    line = opsmith.linspace(-0.3, 0.3, 100_000, dtype=opsmith.float64).numpy()
    assert (line[0], line[-1]) == (-0.3, 0.3)
    np.testing.assert_array_equal(line, -line[::-1])
    np.testing.assert_allclose(line, np.linspace(-0.3, 0.3, 100_000), atol=1e-15)
    assert opsmith.linspace(1, 2**62 + 1, 2, dtype=opsmith.int64).tolist() == [1, 2**62 + 1]


def test_linspace_spans_more_than_the_largest_float():
    assert opsmith.linspace(-1e308, 1e308, 3, dtype=opsmith.float64).tolist() == [-1e308, 0, 1e308]


@pytest.mark.parametrize(
    "make",
    [
        lambda: opsmith.linspace(0, 1, -1),
        lambda: opsmith.linspace(0, 300, 2, dtype=opsmith.int8),
        lambda: opsmith.arange(0, float("inf")),
        lambda: opsmith.eye(-1),
        lambda: opsmith.eye(2**32),
        lambda: opsmith.empty_strided((3, 3), (2**62, 2**62)),
        lambda: opsmith.empty_strided((3,), (-1,)),
        lambda: opsmith.ones(1, dtype=opsmith.uint8).new_full((1,), 256),
    ],
)
def test_impossible_requests_are_refused(make):
    with pytest.raises(RuntimeError):
        make()
