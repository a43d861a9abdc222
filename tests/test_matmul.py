"""Edges and errors of the matrix products."""

import numpy as np
import pytest

import opsmith


@pytest.mark.parametrize(
    ("left", "right"),
    [
        ((9, 1, 7, 8), (1, 11, 8, 1)),
        ((20, 30), (40, 30, 2)),
        ((3, 9, 1, 16), (3, 1, 16, 16)),
        ((8, 0, 16), (1, 16, 16)),
    ],
)
def test_broadcast_operands(left, right):
    rng = np.random.default_rng(0)
    a, b = rng.random(left), rng.random(right)
    product = opsmith.from_numpy(a) @ opsmith.from_numpy(b)
    assert product.is_contiguous()
    np.testing.assert_allclose(product.numpy(), a @ b)


def test_broadcast_operands_are_not_expanded():
    # Expanded, either operand would have more elements than an int64 can count.
    a = opsmith.empty(2**20, 1, 1, 2**30, device="meta")
    b = opsmith.empty(1, 2**20, 2**30, 1, device="meta")
    assert (a @ b).shape == (2**20, 2**20, 1, 1)


def test_a_beta_of_zero_hides_nan():
    nan, ones = opsmith.tensor(float("nan")), opsmith.ones(2, 2)
    assert opsmith.addmv(nan, ones, ones[0], beta=0).tolist() == [2, 2]
    assert opsmith.addr(nan, ones[0], ones[0], beta=0).tolist() == [[1, 1]] * 2
    assert opsmith.addbmm(nan, ones[None], ones[None], beta=0).tolist() == [[2, 2]] * 2


def test_addr_of_integers_refuses_a_float_factor():
    x = opsmith.arange(2)
    with pytest.raises(RuntimeError, match="does not suit"):
        opsmith.addr(x, x, x, alpha=0.5)
