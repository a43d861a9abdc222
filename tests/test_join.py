"""Edges and errors of joining and splitting."""

import numpy as np
import pytest

import opsmith


@pytest.mark.parametrize("widths", [(1, 1, 1), (2, 0, 1), (1,) * 9, (3, 5)])
def test_joining_long_columns(widths):
    rng = np.random.default_rng(0)
    arrays = [rng.random((50_000, width)) for width in widths]
    joined = opsmith.column_stack([opsmith.from_numpy(array) for array in arrays])
    np.testing.assert_array_equal(joined.numpy(), np.column_stack(arrays))


@pytest.mark.parametrize("cuts", [4, 9, [], [5, 2], [-(2**63), 2**63 - 1], [-2, 6]])
def test_tensor_split_cuts_as_numpy_does(cuts):
    parts = opsmith.arange(7).tensor_split(cuts)
    assert [x.tolist() for x in parts] == [x.tolist() for x in np.array_split(np.arange(7), cuts)]


@pytest.mark.parametrize(
    "call",
    [
        lambda x: x.hsplit(0),
        lambda x: x.hsplit(2),
        lambda x: x.dsplit(1),
        lambda x: x.tensor_split(0),
        lambda x: x.tensor_split(opsmith.ones(2)),
        lambda x: opsmith.cartesian_prod(x),
        lambda _: opsmith.hstack([]),
    ],
)
def test_bad_arguments_are_refused(call):
    with pytest.raises(RuntimeError):
        call(opsmith.ones(2, 3))
