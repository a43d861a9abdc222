import math

import pytest

import opsmith


@pytest.mark.parametrize("order", [0.5, 1, 2, 3, math.inf, -1])
def test_the_gradient_at_zero_is_zero(order):
    x = opsmith.zeros(3, requires_grad=True)
    x.norm(order).backward()
    assert x.grad.tolist() == [0, 0, 0]


def test_half_squares_do_not_overflow():
    assert opsmith.tensor([3000, 4000], dtype=opsmith.float16).norm().item() == 5000


def test_norms_without_a_value_are_errors():
    assert opsmith.ones(0).norm().item() == 0
    with pytest.raises(RuntimeError, match="empty"):
        opsmith.linalg.vector_norm(opsmith.ones(0), math.inf)
    with pytest.raises(RuntimeError, match="narrowing"):
        opsmith.linalg.vector_norm(opsmith.ones(2), dtype=opsmith.float16)
    with pytest.raises((RuntimeError, ValueError), match="nuc"):
        opsmith.ones(2, 2).norm("nuc")
